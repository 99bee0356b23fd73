"""Everything that the rules may know about one utterance, and what they can decide."""

from dataclasses import dataclass, field
from enum import Enum, auto

from radio.heard import OPERATOR, Heard, Sign
from radio.language.parser import Intent
from radio.language.verbs import Trait
from radio.session.admission.history import Doubt, History
from radio.session.hosting import Hosting

ONE_BREATH = 0.8  # seconds
LULL = 3.0  # seconds, which is longer than a pause in a story
CLEAR = 0.8  # the confidence that a scrap of talk seldom reaches


class Outcome(Enum):
    OBEY = auto()
    CONFIRM = auto()  # obey, as if the speaker had answered "yes" to the open question
    TAKE_BACK = auto()  # undo the last command, and obey what is left of it
    PASS_ON = auto()  # to the programme, which reads it as an answer
    ASK = auto()  # "Did you say...?"
    CUE = auto()  # the tone for "say again"; in a stop, a reminder of the way out
    SUGGEST = auto()  # name two things that could be said now
    IGNORE = auto()


@dataclass(frozen=True)
class Decision:
    outcome: Outcome
    why: str  # the name of the rule that decided


@dataclass(frozen=True)
class Case:
    heard: Heard
    now: float = 0.0
    history: History = field(default_factory=History)

    # What the words mean.
    words: str = ""  # without the call sign
    intent: Intent | None = None
    says_resume: bool = False  # the taught word "resume" is among them
    is_one_word: bool = False  # fillers and small words aside
    takes_back: bool = False  # they withdraw or mend the command that was just obeyed
    repeats_the_prompt: bool = False  # they are part of the line that the prompter has fed him
    claimed: bool = False  # the programme takes them as an answer to what it has asked

    # What is going on.
    live: tuple[str, ...] = ()  # the verbs that could be obeyed now
    stopped: bool = False
    in_character: bool = False  # the players are past the warm-up, and playing
    enrolling: bool = False  # this is the sound-off, where the players' voices are learnt
    prompting: bool = False  # the prompter is waiting for the operator to repeat a line
    set_is_speaking: bool = False  # in the room
    has_headset: bool = False

    # Who is in charge.
    hosting: Hosting | None = None  # None with an operator, or for whoever holds the key
    question_is_anybodys: bool = False  # while hosting, any voice may answer the open question
    guarded: bool = False  # a call sign or the push-to-talk key is in use, in place of voices
    lacks_the_key: bool = False  # push-to-talk is on, and the key was not pressed
    knows_the_operator: bool = False
    trusts_strangers: bool = False  # he no longer sounds like himself, and has twice said so

    @property
    def verb(self) -> str:
        return self.intent.command.verb if self.intent else ""

    @property
    def sign(self) -> Sign | None:
        """What showed that it was talk, if it sounded like a command at first."""
        return self.heard.lookalike.sign if self.heard.lookalike else None

    @property
    def question(self) -> Doubt | None:
        return self.history.open_question(self.now)

    @property
    def amid_talk(self) -> bool:
        """Whether it came with no lull after talk that was no command."""
        soon = self.heard.start - self.history.talk_at < LULL
        return soon and not (self.guarded or self.prompting)

    @property
    def verb_just_before(self) -> str:
        """That of a command in the same breath, if there was one."""
        in_one_breath = self.heard.start - self.history.last_verb_at < ONE_BREATH
        return self.history.last_verb if in_one_breath else ""

    @property
    def may_be_a_scrap(self) -> bool:
        """Whether it is the kind of command that a scrap of talk is often mistaken for.

        No voice is learnt from one, since no correction would undo that.
        """
        return self.amid_talk and self.verb in Trait.RARELY_MEANT

    @property
    def sure(self) -> bool:
        """Whether the words are certain enough to act on. A scrap needs a clearer match."""
        weak = self.may_be_a_scrap and self.heard.confidence < CLEAR
        return self.heard.sure and not (weak and not self.stopped and not self.speaker_in_doubt)

    @property
    def may_be_fiction(self) -> bool:
        """Whether these are words such as "stop" or "help", from anyone but the operator."""
        heard = self.heard
        if self.hosting or self.guarded or heard.voice == OPERATOR:
            return False
        shared = heard.sure and heard.loose and self.intent and self.intent.shared
        return bool(shared) and (self.in_character or heard.not_operator)

    @property
    def speaker_in_doubt(self) -> bool:
        """Whether only the operator may give this command, and it may not be he."""
        heard, verb = self.heard, self.verb
        if self.guarded or heard.voice == OPERATOR or verb == "cut":
            return False
        trusted = self.trusts_strangers and heard.voice is None
        if self.hosting:
            return verb in self.hosting.operators and self.knows_the_operator and not trusted
        if self.may_be_fiction:
            return True
        if verb in Trait.YES_OR_NO:
            return heard.not_operator and not (self.question and self.question.is_for(heard.voice))
        return heard.not_operator and not (trusted or verb == "new_operator")

    @property
    def insists(self) -> bool:
        """Whether a speaker who is in doubt is saying the same command for the second time."""
        return self.speaker_in_doubt and self.heard.sure and self.history.insists(self.heard)
