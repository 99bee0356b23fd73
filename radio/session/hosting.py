"""What the set listens for while it runs the room, and takes its answers from any voice."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from radio.language.verbs import Trait


@dataclass(frozen=True)
class Hosting:
    answers: tuple[str, ...]  # the verbs that the set has asked for
    reworded: tuple[str, ...] = ()  # those that count in other words too; none while they perform
    operators: tuple[str, ...] = ()  # those that an operator who is away may say on his return
    # When the player who is performing last stopped talking.
    story_paused: float | None = field(default=None, compare=False)

    @property
    def awaits_a_sign_off(self) -> bool:
        """Whether the players are performing, until one of them says "over"."""
        return "over" in self.answers and not self.reworded

    def with_a_question(self) -> "Hosting":
        """The same, while the set also waits for a yes or a no."""
        answers, reworded = (*self.answers, *Trait.YES_OR_NO), (*self.reworded, *Trait.YES_OR_NO)
        return replace(self, answers=answers, reworded=reworded)

    def is_anybodys(self, verb: str) -> bool:
        return verb in (*self.answers, *self.reworded, *Trait.OPEN_TO_ALL)

    def taught(self, verbs: Iterable[str]) -> tuple[str, ...]:
        """Those of the verbs whose taught phrases are listened for."""
        wanted = (*self.answers, *Trait.OPEN_TO_ALL, *self.operators)
        return tuple(verb for verb in verbs if verb in wanted)

    def paraphrased(self, verbs: Iterable[str]) -> tuple[str, ...]:
        """Those of the verbs that are listened for in other words too."""
        return tuple(verb for verb in verbs if verb in (*self.reworded, *self.operators))


HOSTING_IN_A_STOP = Hosting(tuple(Trait.LIVE_IN_A_STOP), reworded=("what_now", "resume", "avoid"))
