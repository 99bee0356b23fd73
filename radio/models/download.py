"""Fetch a model's files, going on from whatever part of them has come already.

urllib makes the connections, because it finds the system's proxies and certificates. urllib3's
Retry decides whether to try again, and after how long.
"""

import http.client
import os
import re
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import cache
from pathlib import Path

import certifi
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn
from urllib3 import HTTPResponse, Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError

from radio.errors import RadioError, reason
from radio.models.catalogue import Download, Model
from radio.models.inventory import checksum
from radio.screen_words import _

HUB = "https://huggingface.co"
TIMEOUT = 60  # seconds without a byte
LONGEST_WAIT = 300  # seconds that a server may ask for with Retry-After

# The waits are 0, 2, 4, 8, 16 and 30 seconds. Any new byte starts them afresh.
_RETRY = Retry(
    total=6,
    backoff_factor=1,
    backoff_max=30,
    status_forcelist=(408, 429, 500, 502, 503, 504),
)
# A laptop with no network should not be kept waiting, since a game may be about to start.
_FIRST_CONTACT = _RETRY.new(total=2)


class _Failed(Exception):
    """The download cannot be finished now."""

    def __init__(self, cause: object, cure: str) -> None:
        super().__init__(cause)
        self.cure = cure  # with {command} where the command goes


class _NotThere(_Failed):
    """The server answered, but not with the file. Another source may have it."""

    def __init__(self, cause: str) -> None:
        cure = _(
            "run {command} later or on another network, and update this program if that fails too"
        )
        super().__init__(cause, cure)


class _Offline(_Failed):
    """The server could not be reached, and is not tried again."""

    def __init__(self, cause: object) -> None:
        super().__init__(cause, _("connect to the internet and run {command}"))


class _NoConnection(Exception):
    """The server did not answer, or it stopped answering."""


def download(model: Model, into: Path, advance: Callable[[float], None]) -> None:
    """Complete the files in `into`. A fault of the disk is left to the caller, as an OSError."""
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    if "://" not in hub:
        raise RadioError(
            _("HF_ENDPOINT is {hub}, which is not an address; begin it with https://.", hub=hub)
        )
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    # The bar is transient, so that a failure leaves only its sentence on the screen.
    progress = Progress(
        *columns, console=Console(stderr=True), redirect_stdout=False, transient=True
    )
    files = [into / file.name for file in model.files]
    transfer = _Transfer(model.name, progress, lambda: advance(sum(map(_size, files)) / model.size))
    try:
        with progress if progress.console.is_terminal else nullcontext():
            # The small files come first, so that a missing one is known before a long wait.
            for file in sorted(model.files, key=lambda file: file.size):
                (into / file.name).parent.mkdir(exist_ok=True)
                urls = [source.replace(HUB, hub) + file.name for source in model.sources]
                transfer.fetch(urls, file, into / file.name)
    except _Failed as error:
        cure = error.cure.replace("{command}", f"`radio models get {model.name}`")
        message = _(
            "Could not download {name} ({error}); {cure}.", name=model.name, error=error, cure=cure
        )
        if any(map(_size, files)):
            message += " " + _("It will go on from where it stopped.")
        raise RadioError(message) from error


class _Transfer:
    def __init__(self, name: str, progress: Progress, grown: Callable[[], None]) -> None:
        self._name, self._progress, self._grown = name, progress, grown
        self._bar = progress.add_task("")
        self._answered = False

    def fetch(self, urls: list[str], file: Download, path: Path) -> None:
        for url in urls:
            try:
                return self._fetch_from(url, file, path)
            except _NotThere:
                if url == urls[-1]:
                    raise
        return None

    def _fetch_from(self, url: str, file: Download, path: Path) -> None:
        resumed = _size(path) > 0
        self._complete(url, file, path)
        if checksum(path) == file.sha256:
            return
        path.unlink()
        if not resumed:
            raise _NotThere(_("what came does not match its checksum, and was thrown away"))
        self._fetch_from(url, file, path)  # the fault may have been in the part that was kept

    def _complete(self, url: str, file: Download, path: Path) -> None:
        retry = _RETRY if self._answered else _FIRST_CONTACT
        while (before := _size(path)) < file.size:
            answered = self._answered
            try:
                self._append(url, file, path)
            except (_NoConnection, urllib.error.HTTPError) as error:
                if _size(path) > before or self._answered != answered:
                    retry = _RETRY
                self._progress.update(
                    self._bar, description=_("Waiting to go on with {name}", name=self._name)
                )
                if isinstance(error, urllib.error.HTTPError):
                    retry = _wait_for_server(retry, error)
                else:
                    retry = _wait_for_connection(retry, error)

    def _append(self, url: str, file: Download, path: Path) -> None:
        """Add to the file whatever one connection brings."""
        with path.open("ab") as out:
            title = _("Downloading {name}", name=self._name)
            self._progress.update(self._bar, description=title, total=file.size)
            for block in self._blocks(url, out.tell(), file.size):
                out.write(block)
                self._progress.update(self._bar, completed=out.tell())
                self._grown()

    def _blocks(self, url: str, got: int, size: int) -> Iterator[bytes]:
        """Yield the file's bytes from offset `got` up to `size`."""
        headers = {"Range": f"bytes={got}-"} if got else {}
        try:
            request = urllib.request.Request(url, headers=headers)
            with urllib.request.urlopen(
                request, timeout=TIMEOUT, context=_ssl_context()
            ) as response:
                self._answered = True
                at = _start(response, got, size)
                # Unlike `read`, `read1` does not lose what it had when the connection breaks.
                while at < size and (block := response.read1(min(1 << 18, size - at))):
                    yield block[max(got - at, 0) :]
                    at += len(block)
        except urllib.error.HTTPError as error:
            self._answered = True
            error.close()
            raise
        except (OSError, http.client.HTTPException) as error:
            cause = error.reason if isinstance(error, urllib.error.URLError) else error
            if isinstance(cause, ssl.SSLCertVerificationError):
                cure = _(
                    "check the clock, log in to the network or set SSL_CERT_FILE, and run {command}"
                )
                raise _Failed(
                    _("certificate refused: {reason}", reason=cause.verify_message), cure
                ) from error
            if isinstance(cause, TimeoutError) and not self._answered:
                raise _Offline(cause) from error
            raise _NoConnection(reason(cause) if isinstance(cause, OSError) else cause) from error
        if at < size:
            raise _NoConnection(_("the connection kept breaking"))


def _start(response: http.client.HTTPResponse, got: int, size: int) -> int:
    """Where in the file this answer begins, since a server may ignore the range asked for."""
    start = got if response.status == 206 else 0
    if span := re.fullmatch(r"bytes (\d+)-\d+/(\d+)", response.headers.get("Content-Range", "")):
        start = int(span[1])
        fits = start <= got and int(span[2]) == size
    elif response.length is None:
        fits = response.headers.get_content_type() != "text/html"  # as a hotel's log-in page is
    else:
        fits = start + response.length == size
    if not fits:
        raise _NotThere(_("the server offers a different file"))
    return start


def _wait_for_connection(retry: Retry, error: _NoConnection) -> Retry:
    try:
        retry = retry.increment(error=error)
    except MaxRetryError:
        raise _Offline(error) from error
    retry.sleep()
    return retry


def _wait_for_server(retry: Retry, error: urllib.error.HTTPError) -> Retry:
    cause = _("the server answered {code} {reason}", code=error.code, reason=error.reason)
    if not retry.is_retry("GET", error.code):
        raise _NotThere(cause) from error
    answer = HTTPResponse(headers=dict(error.headers), status=error.code)
    try:
        asked = retry.get_retry_after(answer)
    except InvalidHeader:
        asked = None
    if asked and asked > LONGEST_WAIT:
        raise _Failed(
            cause,
            _(
                "wait {minutes} minutes, as it asks, and run {command}",
                minutes=format(asked / 60, ".0f"),
            ),
        ) from error
    try:
        retry = retry.increment(response=answer)
    except MaxRetryError:
        if asked:  # the next source is usually the same server, which has asked for a rest
            raise _Failed(cause, _("run {command} later")) from error
        raise _NotThere(cause) from error
    retry.sleep(answer if asked else None)
    return retry


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


@cache
def _ssl_context() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Python from python.org comes to macOS with no root certificates.
    context.load_verify_locations(certifi.where())
    return context
