"""An error that knows where in a user's file it lies."""

from pathlib import Path

from radio.errors import RadioError


class Fault(RadioError):
    """A `problem`, with its cure, at a `line` counted from 1, or in the whole file if None."""

    def __init__(self, path: Path, line: int | None, problem: str) -> None:
        super().__init__(path, line, problem)
        self.path, self.line, self.problem = path, line, problem

    def __str__(self) -> str:
        place = f"{self.path}, line {self.line}" if self.line else str(self.path)
        return f"{place}: {self.problem}"


class OverLimit(Fault):
    """There is too much to read. Every later file would be refused for the same reason."""
