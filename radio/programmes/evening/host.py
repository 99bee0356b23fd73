"""The set as host: it listens through one wait, nudges, and says when the wait is over."""

from collections.abc import Generator
from dataclasses import replace
from math import inf

from radio.game import Command, Game, Say, guidance
from radio.programmes.evening import waits
from radio.programmes.evening.last_word import TO_BE_SURE, Ending, LastWord
from radio.programmes.evening.narrator import Narrator
from radio.programmes.evening.patience import Patience, Verdict
from radio.programmes.questions.answering import Asked, Questions
from radio.session.events import Done, Typed
from radio.session.programme import (
    Aside,
    Await,
    Elapsed,
    Handled,
    ProgrammeEvent,
    Quiet,
    Reached,
    Request,
    Requests,
    Utterance,
    View,
)

SIGNING_OFF = 2.5  # seconds after a question in which "over" only ends the question
MOST_QUESTIONS = 3
# Here somebody has the floor, and "over" counts only as his last word.
_SPEECHES = ("turns", "message", "debrief")

OVER, LAPSE = Command("over"), Command("over", timed=True)
Listening = Generator[Request, None, Command | None]  # ends with how the wait did, if it has


class Host:
    def __init__(
        self,
        game: Game,
        narrator: Narrator,
        questions: Questions,
        last_word: LastWord,
        wait: waits.Wait,
    ) -> None:
        self._game, self._narrator, self._script = game, narrator, narrator.script
        self._questions, self._last_word, self._wait = questions, last_word, wait
        self._patience: Patience | None = None  # from when the set has finished asking
        self._listening = False
        self._talk: Utterance | None = None  # the latest
        self._ending: Command | None = None  # if the quiet lasts
        self._answered, self._question_ended = 0, -inf

    @property
    def story_paused(self) -> float | None:
        """When a player who is performing last stopped talking, unless that was a command."""
        talk, performing = self._talk, waits.usual_wait(self._game.state).performing
        return talk.heard.end if talk and performing and not talk.heard.sure else None

    def claims(self, words: str) -> bool:
        """Whether "over" must wait for a pause. One too many must not cost a man his turn."""
        held = not self._patience or self._moment in (*_SPEECHES, "story")
        return held and self._script.book.verb(words) == "over"

    def is_talk(self, event: ProgrammeEvent, view: View) -> bool:
        return isinstance(event, Utterance) and not event.obeyed and _is_theirs(event, view)

    def handle(self, event: ProgrammeEvent, view: View) -> Listening:
        patience, timed = self._patience, not (view.equipment.piped or view.input_ended)
        match event:
            case Reached(None) if not patience:
                self._questions.close()
                yield from self._start(view, timed=timed)
            case _ if not patience:
                pass
            case Handled() if view.listening != self._listening:
                yield from self._start(view, timed=timed)
            case Typed() if self._moment == "story":
                yield self._ask(view)
            case Done("question", result) if self._moment == "story":
                return (yield from self._answer(result(), view, timed=timed))
            case _ if not timed:
                pass
            case Utterance() if _is_theirs(event, view):
                pause = patience.heard(view.now - event.heard.end).seconds
                yield Await(pause + TO_BE_SURE * (self._hear(event) == "likely"))
            case Quiet() if self._ending:
                return self._ending
            case Quiet():
                verdict, again = patience.quiet()
                yield again
                return (yield from self._act(verdict, patience, view))
            case Elapsed():
                verdict, timers = patience.elapsed()
                yield from timers
                return (yield from self._act(verdict, patience, view))
        return None

    @property
    def _moment(self) -> str:
        return waits.moment(self._game.state)

    def _start(self, view: View, *, timed: bool) -> Requests:
        self._listening = view.listening
        self._patience = Patience(self._wait, listening=view.listening)
        if timed:
            yield from self._patience.start()

    def _hear(self, talk: Utterance) -> Ending:
        """Note some talk, and say how surely it ends the wait."""
        earlier, self._talk = self._talk, talk
        if self._ending == LAPSE:  # which is the end of the questions, whoever talks on
            return None
        if self._moment in _SPEECHES:
            ending = self._last_word.of(talk.heard, earlier.heard if earlier else None)
        else:
            ends_a_question = talk.heard.start < self._question_ended + SIGNING_OFF
            pending = self._moment == "story" and self._questions.overheard
            ending = "clear" if _is_over(talk) and not (ends_a_question or pending) else None
        self._ending = OVER if ending else None
        return ending

    def _act(self, verdict: Verdict, patience: Patience, view: View) -> Listening:
        if verdict == "lapsed":
            return LAPSE
        if verdict == "pause" and self._moment == "story" and self._questions.overheard:
            yield self._ask(view)
        elif verdict in ("silent", "long"):
            yield Aside(self._narrator.asides([self._nudge(verdict, spoken=patience.spoken)]))
        return None

    def _nudge(self, verdict: Verdict, *, spoken: bool) -> Say:
        prompt, now = guidance.prompt(self._game.state), self._moment
        if now == "turns":
            now = "long" if verdict == "long" else "finished" if spoken else "silent"
        key = f"nudge_{now}"
        return replace(prompt, key=key) if key in self._script.pack.lines else prompt

    def _ask(self, view: View) -> Request:
        story = self._script.pack.stories.get(self._game.state.told[-1])
        return self._questions.ask(story, view.now)

    def _answer(self, asked: Asked, view: View, *, timed: bool) -> Listening:
        """Answer a question. Nobody said "answer that", so a mere remark is left alone."""
        if not asked.is_question:
            signed_off = self._talk and _is_over(self._talk)
            if len(asked.last_turn.split()) > 1:  # a doubtful "over" by itself is not enough
                signed_off = signed_off or self._last_word.ending(asked.last_turn) == "clear"
            return OVER if signed_off else None
        yield from self._questions.answer(asked, view.equipment)
        self._answered += 1
        self._question_ended = self._talk.heard.end if self._talk else -inf
        if timed and self._answered >= MOST_QUESTIONS:
            self._ending = LAPSE
            yield Await(waits.BREATH.limit)
        return None


def _is_theirs(talk: Utterance, view: View) -> bool:
    return _is_over(talk) or view.is_from_the_table(talk.heard)


def _is_over(talk: Utterance) -> bool:
    """Whether it is a clear "over", which is the only word that the host claims."""
    return talk.passed_on and talk.heard.sure
