"""What every part of the benchmark is given, and how it counts and prints."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.ears import Ears, GameEars, Live
from benchmarks.hearing.voices import Voices
from radio.hearing import Heard
from radio.sound.samples import Samples


@dataclass(frozen=True)
class Trial:
    name: str
    sound: Callable[[], Samples]
    live: Live
    wanted: str | None  # None where nothing should be accepted
    group: str = ""


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    heard: list[Heard]

    @property
    def accepted(self) -> list[str]:
        return [heard.phrase for heard in self.heard if heard.phrase]

    @property
    def right(self) -> bool:
        return self.accepted == [self.trial.wanted]

    @property
    def noticed(self) -> bool:
        """Whether what was wanted was obeyed, or at least asked about."""
        return any(self.trial.wanted in (heard.phrase, heard.guess) for heard in self.heard)

    @property
    def wrong(self) -> bool:
        return any(phrase != self.trial.wanted for phrase in self.accepted)


Results = dict[str, list[Outcome]]  # by the name of the ears


@dataclass(frozen=True)
class Bench:
    corpus: Corpus
    half: str
    voices: Voices
    ears: Sequence[Ears]
    cache: Path
    misses: bool  # name every trial that went wrong

    @property
    def game_ears(self) -> list[GameEars]:
        return [ears for ears in self.ears if isinstance(ears, GameEars)]

    def run(self, trials: Sequence[Trial]) -> Results:
        results: Results = {}
        for ears in self.ears:
            due = [trial for number, trial in enumerate(trials) if _is_due(number, ears.every)]
            heard = ears.hear_all((trial.sound(), trial.live) for trial in due)
            results[ears.name] = list(map(Outcome, due, heard))
            for one in results[ears.name]:
                if one.wrong or (one.trial.wanted and not one.right):
                    self.missed(f"{ears.name}: {one.trial.name}", one.heard)
        return results

    def missed(self, name: str, heard: Iterable[Heard]) -> None:
        if self.misses:
            print(
                f"    {name}:",
                [(h.start, h.end, h.phrase, h.guess, h.confidence, h.voice) for h in heard],
            )

    def heading(self, title: str) -> None:
        table(title, "", "target", *(ears.name for ears in self.ears))

    def row(
        self, label: str, target: str, results: Results, count: str, group: str | None = None
    ) -> None:
        """The share of outcomes for which `count`, such as "right" or "wrong", holds."""
        shares = (
            share([getattr(o, count) for o in outcomes if group in (None, o.trial.group)])
            for outcomes in results.values()
        )
        row(label, target, *shares)


def _is_due(number: int, every: int) -> bool:
    # By the golden ratio, as a fixed stride could fall in step with the order of the trials.
    return number * 0.6180339887 % 1 < 1 / every


def share(hits: Sequence[bool]) -> str:
    return f"{sum(hits) / len(hits):.1%} ({sum(hits)}/{len(hits)})" if hits else "-"


def table(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
