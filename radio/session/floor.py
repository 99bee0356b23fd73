"""Who may say what, while the set runs the room and takes its answers from any voice."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from radio.session.events import Utterance
from radio.session.voices import OPERATOR

STOPS = ("cut", "stand_by", "resume")
# "Say again" and "what now" only repeat the question.
ALWAYS = (*STOPS, "correction", "say_again", "what_now")
_IN_A_STOP = ("resume", "cut", "what_now", "skip_story")


@dataclass(frozen=True)
class Floor:
    answers: tuple[str, ...]  # the verbs that have been asked for
    reworded: tuple[str, ...] = ()  # those that count in other words too; none while they perform
    # That he may say on his return, the one that needs no proof first.
    operators: tuple[str, ...] = ()
    by_name: tuple[str, ...] = ()  # reworded verbs whose taught phrase must be among the words

    def in_a_stop(self) -> "Floor":
        """Somebody who is being comforted may well say "go on", so only the very word resumes."""
        return Floor(_IN_A_STOP, ("what_now", "resume"), by_name=("resume",))

    def is_anybodys(self, verb: str) -> bool:
        return verb in (*self.answers, *self.reworded, *ALWAYS)

    def listened_for(self, verbs: Iterable[str]) -> tuple[str, ...]:
        return tuple(verb for verb in verbs if verb in (*self.answers, *ALWAYS, *self.operators))

    def understood(self, verbs: Iterable[str]) -> tuple[str, ...]:
        return tuple(verb for verb in verbs if verb in (*self.reworded, *self.operators))

    def admit(self, heard: Utterance, verb: str, *, shared: bool, known: bool) -> Utterance:
        """`shared` words are said in the fiction too. The operator's voice may be `known`."""
        words = heard.phrase or heard.withheld
        talk = replace(heard, phrase=None, guess=None, withheld=None)
        if verb in self.operators:
            if heard.voice == OPERATOR or (verb == self.operators[0] and not known):
                return heard
            if verb != self.operators[0]:
                return talk
            # He is never locked out, so an unknown voice is asked, and one that insists.
            return replace(talk, withheld=words, guess=None if heard.voice else words)
        if heard.loose:
            counts = verb in self.reworded and (verb in self.answers or not shared)
        else:
            counts = verb in (*self.answers, *ALWAYS)
        if counts and words and heard.loose and verb == "correction":
            # Many a "forget it" is meant for another player, so the set asks.
            return replace(talk, withheld=words, guess=words)
        if counts and words:
            return replace(talk, phrase=words)
        # A cue to say it again must not break into a story.
        worth_a_cue = counts and (verb in STOPS or bool(self.reworded))
        return replace(talk, guess=heard.guess) if worth_a_cue else talk
