"""A command as the game takes it, whatever words the pack has for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Command:
    verb: str
    soldier: str = ""
    signal: str = ""
    signals: tuple[str, ...] = ()
    number: int = 0
    subject: str = ""  # a theme, or a story's id
    skips: bool = False  # the theme to avoid is one of the present story's
    last: bool = False  # the clock has run out, so the Transmission that this opens is the last
    timed: bool = False  # nobody said it: the set's wait ran out
    questioned: bool = False  # an "out" that the set holds back, to ask who got the Memento

    def recoded(self, codes: Mapping[str, str]) -> "Command":
        """The same command for another company. `codes` has the new Code for each old one."""
        soldier, signal = (codes.get(code, code) for code in (self.soldier, self.signal))
        signals = tuple(codes[code] for code in self.signals)
        return replace(self, soldier=soldier, signal=signal, signals=signals)
