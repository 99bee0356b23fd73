"""The players' questions after a story: the last one asked, and the answer that it gets."""

import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Protocol

from radio.game import Audience
from radio.packs import Question, Story
from radio.programmes.matching import Matcher
from radio.session.actions import Report, Work
from radio.session.events import Typed, Utterance
from radio.session.lines import Line, SetUp
from radio.session.programme import Aside, Requests
from radio.session.script import Script

RECENT = 30.0  # seconds before "answer that" in which the question was asked
HESITATION = 1.0  # seconds of quiet that do not end a turn
LONGEST = 12.0  # seconds of a turn that are transcribed
TURNS = 3  # that are looked through, since somebody may laugh or agree after the question

Asked = tuple[str, Question | None]  # what was heard, and the prepared question that it means


class Transcribe(Protocol):
    def __call__(self, talk: Sequence[Utterance], likely: str = "", last: float = 0.0) -> str:
        """The words in some talk, or in its `last` seconds. They may resemble the `likely` text."""


def no_ears(talk: Sequence[Utterance], likely: str = "", last: float = 0.0) -> str:
    return ""


class Questions:
    """Talk is held in memory until it is answered or the questions end, and is never stored."""

    def __init__(self, script: Script, transcribe: Transcribe) -> None:
        self._script, self._transcribe = script, transcribe
        self._talk: deque[Utterance] = deque(maxlen=12)
        self._typed = ""
        self._given: Counter[Question] = Counter()
        self._waiting = 0

    def overhear(self, talk: Utterance | Typed) -> None:
        self._typed = talk.text if isinstance(talk, Typed) else ""
        if isinstance(talk, Utterance):
            self._talk.append(talk)

    @property
    def overheard(self) -> bool:
        return bool(self._talk or self._typed)

    def close(self) -> None:
        """The game has moved on, so an answer that is on its way is no longer wanted."""
        self._talk.clear()
        self._typed, self._waiting = "", 0

    def ask(self, story: Story | None, now: float) -> Work:
        talk = [one for one in self._talk if now - one.end < RECENT]
        work = Work("question", partial(self.understand, self._typed, talk, story))
        waiting = self._waiting
        self.close()
        self._waiting = waiting + 1
        return work

    def understand(self, typed: str, talk: Sequence[Utterance], story: Story | None) -> Asked:
        """Slow. It uses nothing that the other methods change."""
        heard = [typed] if typed else self._turns(talk, story)
        text = next((one for one in heard if typed or "?" in one or len(one.split()) > 2), "")
        # Of a speech, only the end can be the question.
        sentences = re.findall(r"[^.?!]+[.?!]*", text[: text.rfind("?") + 1] or text)
        text = "".join(sentences[-2:]).strip()
        return text, self._matcher.match(text, story)

    def answer(self, asked: Asked, set_up: SetUp) -> Requests:
        if not self._waiting:
            return
        self._waiting -= 1
        text, question = asked
        to = Audience.OPERATOR if set_up.prompter else Audience.ROOM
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
    def _matcher(self) -> Matcher:
        return Matcher(self._script.pack)

    def _turns(self, talk: Sequence[Utterance], story: Story | None) -> Iterator[str]:
        """The latest first."""
        turns: list[list[Utterance]] = []
        for one in talk:
            if turns and one.start - turns[-1][-1].end < HESITATION:
                turns[-1].append(one)
            else:
                turns.append([one])
        cues, questions = (story.cues, story.questions) if story else ((), ())
        likely = " ".join([*(f"{cue}." for cue in cues), *(one.asks[0] for one in questions)])
        for turn in reversed(turns[-TURNS:]):
            yield self._transcribe(
                [one for one in turn if turn[-1].end - one.end < LONGEST], likely
            )
