"""The errors that a user can put right, and the advice that goes with them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from radio.screen_words import _

_RUNTIME = "https://aka.ms/vs/17/release/vc_redist.x64.exe"


class RadioError(Exception):
    """An error whose text is one sentence that gives the cause and the cure."""


@contextmanager
def explained(failure: str, cure: str) -> Iterator[None]:
    """Turn an OSError into a RadioError: the failure, the system's reason, and the cure."""
    try:
        yield
    except OSError as error:
        raise RadioError(f"{failure} ({reason(error)}); {cure}.") from error


def reason(error: OSError) -> str:
    """The system's reason. Python gives it in English, so the common ones are translated here."""
    return {
        "Permission denied": _("Permission denied"),
        "Operation not permitted": _("Operation not permitted"),
        "No such file or directory": _("No such file or directory"),
        "No space left on device": _("No space left on device"),
        "Read-only file system": _("Read-only file system"),
        "Is a directory": _("Is a directory"),
        "Not a directory": _("Not a directory"),
        "File exists": _("File exists"),
        "File name too long": _("File name too long"),
        "Input/output error": _("Input/output error"),
        "Connection refused": _("Connection refused"),
        "Network is unreachable": _("Network is unreachable"),
        "Name or service not known": _("Name or service not known"),
        "Temporary failure in name resolution": _("Temporary failure in name resolution"),
    }.get(said := error.strerror or str(error), said)


def library_cure(error: Exception, otherwise: str) -> str:
    """What to do about a library that cannot be imported."""
    if sys.platform == "win32" and "DLL load failed" in str(error):
        return _(
            "install Microsoft's Visual C++ runtime from {address} and start again",
            address=_RUNTIME,
        )
    return otherwise


def own_command() -> str:
    """What the user types to run the program. The launcher's users have no `radio` on the path."""
    return os.environ.get("RADIO_COMMAND", "radio")


def advice(text: str) -> str:
    return text.replace("`radio ", f"`{own_command()} ")
