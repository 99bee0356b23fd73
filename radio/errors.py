"""The errors that a user can put right, and the advice that goes with them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_RUNTIME = "https://aka.ms/vs/17/release/vc_redist.x64.exe"


class RadioError(Exception):
    """An error whose text is one sentence that gives the cause and the cure."""


@contextmanager
def explained(failure: str, cure: str) -> Iterator[None]:
    """Turn an OSError into a RadioError: the failure, the system's reason, and the cure."""
    try:
        yield
    except OSError as error:
        raise RadioError(f"{failure} ({error.strerror}); {cure}.") from error


def library_cure(error: Exception, otherwise: str) -> str:
    """What to do about a library that cannot be imported."""
    if sys.platform == "win32" and "DLL load failed" in str(error):
        return f"install Microsoft's Visual C++ runtime from {_RUNTIME} and start again"
    return otherwise


def own_command() -> str:
    """What the user types to run the program. The launcher's users have no `radio` on the path."""
    return os.environ.get("RADIO_COMMAND", "radio")


def advice(text: str) -> str:
    return text.replace("`radio ", f"`{own_command()} ")
