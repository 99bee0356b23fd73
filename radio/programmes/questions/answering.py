"""The players' questions after a story: the last one asked, and the answer that it gets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import NamedTuple, Protocol

from radio.game import Audience
from radio.heard import Heard
from radio.packs import Question, Story
from radio.programmes.questions.asking import ClassifiedSentence, QuestionDetector, SentenceType
from radio.programmes.questions.matching import QuestionMatcher
from radio.session.actions import Report, Work
from radio.session.events import Typed
from radio.session.lines import Equipment, Line
from radio.session.programme import Aside, Requests
from radio.session.script import Script

RECENT = 30.0  # seconds before "answer that" in which the question was asked
HESITATION = 1.0  # seconds of quiet that do not end a turn
LONGEST = 12.0  # seconds of a turn that are transcribed at once
MOST = 30  # utterances and typed lines that are looked through

Talk = Heard | Typed


class Asked(NamedTuple):
    text: str = ""  # what was heard
    prepared: Question | None = None  # the question that it means
    kind: SentenceType = SentenceType.AGREEMENT
    last_turn: str = ""  # all of it, where no plain question was found

    @property
    def is_question(self) -> bool:
        """Whether a question was found, and not only the likeliest of some remarks."""
        return self.prepared is not None or self.kind >= SentenceType.SHORT_QUESTION


class Transcribe(Protocol):
    def __call__(self, talk: Sequence[Heard], likely: str = "", last: float = 0.0) -> str:
        """The words in some talk, or in its `last` seconds. They may resemble the `likely` text."""


def no_ears(talk: Sequence[Heard], likely: str = "", last: float = 0.0) -> str:
    return ""


class Questions:
    """Collects the players' talk, and answers from it. It is held in memory and never stored."""

    def __init__(self, script: Script, transcribe: Transcribe) -> None:
        self._script, self._transcribe, self._detector = (
            script,
            transcribe,
            QuestionDetector(script),
        )
        self._talk: list[Talk] = []
        self._given: Counter[Question] = Counter()
        self._waiting = 0

    def overhear(self, talk: Talk) -> None:
        if isinstance(talk, Heard):
            self._forget_stale(talk.end)
        self._talk = [*self._talk, talk][-MOST:]

    @property
    def overheard(self) -> bool:
        return bool(self._talk)

    def close(self) -> None:
        """Forgets the talk and any answer that is on its way, because the game has moved on."""
        self._talk, self._waiting = [], 0

    def ask(self, story: Story | None, now: float) -> Work:
        self._forget_stale(now)
        talk, self._talk = self._talk, []
        self._waiting += 1
        return Work("question", partial(self.understand, talk, story))

    def understand(self, talk: Sequence[Talk], story: Story | None) -> Asked:
        """Finds the last question in the talk, or failing that the likeliest remark.

        It is slow, and uses nothing that the other methods change.
        """
        others: list[Asked] = []
        last_turn = ""
        for text in self._turns(talk, story):
            last_turn = last_turn or text
            sentences = self._detector.sentences(text)
            for place in reversed(range(len(sentences))):
                if sentences[place].kind is SentenceType.QUESTION:
                    return self._read(sentences, place, story)
            others += self._remarks(sentences, story)
        best = max(others, key=lambda one: (bool(one.prepared), one.kind), default=Asked())
        return best._replace(last_turn=last_turn)

    def answer(self, asked: Asked, equipment: Equipment) -> Requests:
        if not self._waiting:
            return
        self._waiting -= 1
        text, question = asked.text, asked.prepared
        to = Audience.OPERATOR if equipment.prompter else Audience.ROOM
        if question:
            line = Line(
                question.answers[self._given[question] % len(question.answers)], to, "answer"
            )
            self._given[question] += 1
        else:
            line = self._script.line("answer_unknown" if text else "answer_no_question", to)
        yield Report("question", {"text": text, "matched": question and question.asks[0]})
        yield Aside([line])

    @cached_property
    def _matcher(self) -> QuestionMatcher:
        return QuestionMatcher(self._script.pack)

    def _forget_stale(self, now: float) -> None:
        """Drops talk that is no longer recent. A typed question stays, since typing is slow."""
        self._talk = [one for one in self._talk if isinstance(one, Typed) or now - one.end < RECENT]

    def _read(
        self, sentences: Sequence[ClassifiedSentence], place: int, story: Story | None
    ) -> Asked:
        """Matches one sentence, together with any neighbour that belongs to it."""
        sentence = sentences[place]
        before = sentences[:place][-1:]
        # With no question mark, the full stop may be only a hesitation.
        after = [] if "?" in sentence.text else sentences[place + 1 :][:1]
        whole = (*before, sentence, *after)
        text = " ".join(one.text for one in whole if one.kind is not SentenceType.AGREEMENT)
        prepared = self._matcher.match(text, story) or self._matcher.match(sentence.text, story)
        return Asked(text, prepared, sentence.kind)

    def _remarks(
        self, sentences: Sequence[ClassifiedSentence], story: Story | None
    ) -> Iterator[Asked]:
        """The remarks, latest first. Any may be a question that was misheard or oddly put."""
        for place, sentence in reversed(list(enumerate(sentences))):
            remark = sentence.kind is SentenceType.REMARK and len(sentence.text.split()) > 1
            if remark or sentence.kind > SentenceType.REMARK:
                yield self._read(sentences, place, story)

    def _turns(self, talk: Sequence[Talk], story: Story | None) -> Iterator[str]:
        """The text of each speaker's turn, latest first, transcribed only when it is wanted."""
        cues, questions = (story.cues, story.questions) if story else ((), ())
        likely = " ".join([*(f"{cue}." for cue in cues), *(one.asks[0] for one in questions)])
        rest = list(talk)
        while rest:
            last = rest.pop()
            if isinstance(last, Typed):
                yield last.text
                continue
            turn = [last]
            while rest and isinstance(one := rest[-1], Heard) and _leads_into(one, turn):
                turn.insert(0, one)
                rest.pop()
            yield self._transcribe(turn, likely)


def _leads_into(earlier: Heard, turn: Sequence[Heard]) -> bool:
    return turn[0].start - earlier.end < HESITATION and turn[-1].end - earlier.end < LONGEST
