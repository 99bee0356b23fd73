"""Downloads over HTTPS, with a certificate and a proxy of the test's own."""

import os
import select
import shutil
import socket
import ssl
import subprocess
import threading
import urllib.request
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import certifi
import pytest

from radio import models
from radio.errors import RadioError
from radio.models import download

pytestmark = pytest.mark.skipif(
    not shutil.which("openssl"), reason="needs openssl, to make a certificate"
)

WEIGHTS = bytes(range(256)) * 400


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """It is in a folder that is laid out as the system's store is, with its key beside it."""
    folder = tmp_path_factory.mktemp("store")
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=hub"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout key -out certificate"
    subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
    ask = ["openssl", "x509", "-hash", "-noout", "-in", "certificate"]
    name = subprocess.check_output(ask, cwd=folder, text=True).strip()
    return (folder / "certificate").rename(folder / f"{name}.0")


@pytest.fixture(autouse=True)
def secure(hub, certificate, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key"))

    def accept():
        connection, address = hub.socket.accept()
        return context.wrap_socket(connection, server_side=True), address

    hub.get_request, hub.url = accept, hub.url.replace("http:", "https:")
    hub.offer("voice", {"voice.onnx": WEIGHTS})
    for name in list(os.environ):
        if name.lower().endswith("_proxy") and name != "no_proxy":
            monkeypatch.delenv(name)
    download._ssl_context.cache_clear()
    yield
    download._ssl_context.cache_clear()


class Tunnel(BaseHTTPRequestHandler):
    """A proxy that leads only to the test's hub."""

    def do_CONNECT(self):
        self.server.logins.append(self.headers["Proxy-Authorization"])
        with socket.create_connection(self.server.hub.server_address) as hub:
            self.send_response(200)
            self.end_headers()
            other = {hub: self.connection, self.connection: hub}
            while ready := select.select(list(other), [], [], 60)[0]:
                if not (data := ready[0].recv(1 << 16)):
                    return
                other[ready[0]].sendall(data)

    def log_message(self, *words):
        pass


@pytest.fixture
def proxy(hub, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("no_proxy", "another.invalid")
    with HTTPServer(("127.0.0.1", 0), Tunnel) as server:
        server.hub, server.logins = hub, []
        server.url = f"http://me:a%40b@127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


def fetched():
    return (models.fetch("voice") / "voice.onnx").read_bytes()


def test_an_unknown_certificate_is_refused_at_once_with_its_own_cure(hub, waits):
    with pytest.raises(RadioError, match=r"certificate.*SSL_CERT_FILE"):
        fetched()
    assert hub.asked == waits == []


@pytest.mark.parametrize("where", ["SSL_CERT_FILE", "the system's store", "certifi"])
def test_a_certificate_is_trusted_from_each_place(certificate, monkeypatch, where):
    if where == "certifi":
        monkeypatch.setattr(certifi, "where", lambda: str(certificate))
    elif where == "SSL_CERT_FILE":
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    else:
        monkeypatch.setenv("SSL_CERT_DIR", str(certificate.parent))
    assert fetched() == WEIGHTS


@pytest.mark.parametrize("where", ["the environment", "the system's settings"])
def test_every_try_goes_through_the_proxy_with_its_password(hub, proxy, monkeypatch, where):
    if where == "the environment":
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
    else:  # which this function reads on macOS and Windows
        monkeypatch.setattr(urllib.request, "getproxies", lambda: {"https": proxy.url})
    hub.drops = [1000]
    assert fetched() == WEIGHTS
    assert proxy.logins == [f"Basic {b64encode(b'me:a@b').decode()}"] * 2


def test_no_proxy_is_obeyed(proxy, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", proxy.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert fetched() == WEIGHTS and proxy.logins == []
