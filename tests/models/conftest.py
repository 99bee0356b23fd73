import hashlib
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
import urllib3.util.retry

from radio import models, paths
from radio.models.catalogue import Download, Model


class Handler(BaseHTTPRequestHandler):
    timeout = 60  # seconds, so that a client that hangs cannot hold up the shutdown

    def do_GET(self):
        hub = self.server
        hub.asked.append(self.path)
        if mishap := hub.mishaps and hub.mishaps.pop(0):
            mishap(self)
            return
        if self.path not in hub.files:
            self.send_error(404)
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.ranges else 0
        whole = hub.files[self.path]
        body = whole[start:]
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        body = body[: hub.drops.pop(0)] if hub.drops else body
        hub.sent += len(body)
        self.wfile.write(body)

    def log_message(self, *words):
        pass


class Hub(HTTPServer):
    """A model hub on the loopback address. Its catalogue stands in for the real one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.catalogue, self.asked, self.sent = {}, {}, [], 0
        self.drops = []  # the next answers break off after so many bytes
        self.mishaps = []  # functions that give the next answers; None gives the usual one
        self.ranges = True

    def offer(self, name, files, finish=None):
        for file, content in files.items():
            self.files[f"/pinned/{file}"] = self.files[f"/main/{file}"] = content
        listed = tuple(Download(f, len(c), hashlib.sha256(c).hexdigest()) for f, c in files.items())
        sources = (f"{self.url}/pinned/", f"{self.url}/main/")
        self.catalogue[name] = Model(name, "a test", "MIT", sources, listed, finish)

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each wait between tries. No time passes, and the clock stays at 1970."""
    waited = []
    clock = SimpleNamespace(sleep=waited.append, time=lambda: 0)
    monkeypatch.setattr(urllib3.util.retry, "time", clock)
    return waited


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = Hub()
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(paths, "cache", lambda: tmp_path)
    for module in (models, sys.modules["radio.models.catalogue"]):
        monkeypatch.setattr(module, "catalogue", lambda: server.catalogue)
    yield server
    server.stop()
