"""Serves the page on loopback, behind a token, until Start is pressed."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Event, Thread

from flask import Flask, Response, abort, request
from werkzeug.serving import make_server

from radio.errors import RadioError, advice, explained
from radio.page.jobs import Jobs
from radio.page.routes import Routes
from radio.screen_words import _

LOOPBACK = "127.0.0.1"
LARGEST_REQUEST = 1_000_000  # bytes

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # the address holds the token
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Page:
    address: str
    jobs: Jobs
    started: Event  # Start has been pressed


@contextmanager
def serving() -> Iterator[Page]:
    """When it ends, the port is closed and any job has been stopped."""
    token, jobs, started = secrets.token_urlsafe(16), Jobs(), Event()
    app = Flask(__name__, static_url_path=f"/{token}/static")
    app.config |= {"MAX_CONTENT_LENGTH": LARGEST_REQUEST, "MAX_FORM_MEMORY_SIZE": LARGEST_REQUEST}
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals["_"] = _
    app.register_blueprint(Routes(jobs, started).blueprint(), url_prefix=f"/{token}")
    logging.getLogger("werkzeug").setLevel(logging.CRITICAL)  # it would log the token
    with explained(
        _("The page cannot be served"), _("check that no firewall forbids this program")
    ):
        server = make_server(LOOPBACK, 0, app, threaded=True)
    _guard(app, f"{LOOPBACK}:{server.port}")
    Thread(target=server.serve_forever, args=(0.1,), name="page", daemon=True).start()
    try:
        yield Page(f"http://{LOOPBACK}:{server.port}/{token}/", jobs, started)
    finally:
        server.shutdown()
        server.server_close()
        jobs.close()


def _guard(app: Flask, host: str) -> None:
    @app.before_request
    def refuse_other_sites() -> None:
        """Another Host is a name that was pointed at loopback. Another Origin is another page."""
        if request.host != host or request.origin not in (None, f"http://{host}"):
            abort(403)

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response

    @app.errorhandler(RadioError)
    def explain(error: RadioError) -> Response:
        return Response(advice(str(error)), 422, mimetype="text/plain")

    @app.errorhandler(413)
    def refuse_too_much(error: Exception) -> Response:
        return Response(_("That is far too long to save; shorten it."), 413, mimetype="text/plain")
