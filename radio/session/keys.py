"""A terminal's keys: a line being typed, or else the buttons of a presentation clicker."""

import math
from typing import Literal

from radio.session.events import Typed

LONGEST = 1000  # characters; in a line that is longer, only a safety stop counts
FORGOTTEN = 20.0  # seconds after which a half-typed line is taken for a key that was bumped
HELD = 0.75  # seconds. Keyboards wait up to 0.66 before they repeat a key that is held down.

FORWARD, BACK = ("pagedown", "right", "down"), ("pageup", "left", "up")


class Keys:
    def __init__(self) -> None:
        self.typed = ("", "")  # before the cursor, and after it
        self.forgotten = math.inf  # when that will be
        self._last = ("", -math.inf)

    def press(self, key: str, now: float) -> Typed | Literal["forward", "back"] | None:
        self.forget(now)
        (last, then), self._last = self._last, (key, now)
        before, after = self.typed
        if key in FORWARD + BACK and (key.startswith("page") or not before + after):
            if key == last and now - then < HELD:
                return None
            return "forward" if key in FORWARD else "back"
        self.typed = _edited(before, after, key)
        if self.typed != (before, after):
            self.forgotten = now + FORGOTTEN
        return Typed(before + after) if key in ("c-m", "c-j") and (before + after).strip() else None

    def forget(self, now: float) -> None:
        if now >= self.forgotten:
            self.typed, self.forgotten = ("", ""), math.inf


def _edited(before: str, after: str, key: str) -> tuple[str, str]:
    if len(key) == 1 and key.isprintable():
        return before + key, after
    return {
        "left": (before[:-1], before[-1:] + after),
        "right": (before + after[:1], after[1:]),
        "home": ("", before + after),
        "end": (before + after, ""),
        "c-h": (before[:-1], after),
        "delete": (before, after[1:]),
        **dict.fromkeys(("c-m", "c-j", "c-u"), ("", "")),
    }.get(key, (before, after))
