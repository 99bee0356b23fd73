"""Keeps a user's text from giving orders to a terminal."""

import re

_UNPRINTABLE = re.compile(
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]"  # colours and cursor moves
    r"|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # window titles and links
    r"|[\x00-\x09\x0b-\x1f\x7f-\x9f]"
    r"|[\u202a-\u202e\u2066-\u2069]"  # these reverse the rest of the line
    r"|[\ud800-\udfff]"  # undecodable bytes of a file name or flag, which cannot be written
)


def printable(text: str) -> str:
    """Remove control codes and escape sequences. Newlines stay, and a tab becomes a space."""
    # Not str.isprintable, which refuses no-break spaces and the joiners of Persian and Hindi.
    return _UNPRINTABLE.sub("", text.replace("\t", " "))
