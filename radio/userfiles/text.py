"""Decodes a text file, whichever editor saved it."""

import re
import stat
import unicodedata
from pathlib import Path

import charset_normalizer

from radio.userfiles.fault import Fault

MAX_BYTES = 10_000_000

_SAVE_AGAIN = "save it again as plain text in UTF-8."
# The encodings are ranked, since the library alone may take valid UTF-8 for cp1252, and "café" for
# Chinese in UTF-16.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_DOCUMENTS = (b"{\\rtf", b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_LINE_END = re.compile("\r{1,3}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_HARD_SPACE = re.compile("[\xa0\u2007\u202f]")
_INVISIBLE = re.compile("[\ufeff\u200b\xad]")
CONTROL_CODE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_DOUBLE_QUOTE = re.compile("[\u201c\u201d\u201e]")
_SINGLE_QUOTE = re.compile("[\u2018\u2019\u201a]")


def read_text(path: Path) -> str:
    """The file's text, with Unix line ends, composed accents and straight quotes."""
    return straighten(read_as_typed(path))


def straighten(text: str) -> str:
    """Undo a word processor's curly quotes."""
    return _SINGLE_QUOTE.sub("'", _DOUBLE_QUOTE.sub('"', text))


def read_as_typed(path: Path) -> str:
    """Like `read_text`, but curly quotes are kept."""
    text = _decode(path, _read_bytes(path)).rstrip("\x00\x1a")
    # A soft hyphen shows only at the end of a line, where it has split a word.
    text = _LINE_END.sub("\n", text).replace("\xad\n", "-\n")
    text = _HARD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    if control := CONTROL_CODE.search(text):
        problem = f"this is not text (it holds the control code {ord(control[0])}); {_SAVE_AGAIN}"
        raise Fault(path, text.count("\n", 0, control.start()) + 1, problem)
    return unicodedata.normalize("NFC", text)


def _read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Fault(path, None, "this is not an ordinary file; give the path of a text file.")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Fault(path, None, "there is no such file; check the name and the folder.") from None
    except OSError as error:
        problem = f"it cannot be read ({error.strerror}); check its name and permissions."
        raise Fault(path, None, problem) from None
    if len(content) > MAX_BYTES:
        problem = f"it is over the limit of {MAX_BYTES // 1_000_000} MB; split it into several."
        raise Fault(path, None, problem)
    return content


def _decode(path: Path, content: bytes) -> str:
    if content.startswith(_DOCUMENTS):
        raise Fault(path, None, f"this is a formatted document or an archive; {_SAVE_AGAIN}")
    # At the usual threshold, a short text with several accents fits nothing.
    fits = charset_normalizer.from_bytes(
        content, cp_isolation=list(_ENCODINGS), threshold=1, preemptive_behaviour=False
    )
    if not fits:
        raise Fault(path, None, f"it is cut off, not text, or in an old encoding; {_SAVE_AGAIN}")
    return str(min(fits, key=lambda fit: _ENCODINGS[fit.encoding]))
