"""The sound-off: the set calls each Code, and learns the voice that answers."""

import math
from collections import deque
from collections.abc import Sequence

from radio.game import Audience, Command, Say, State
from radio.heard import OPERATOR, Embedding, Heard
from radio.language.verbs import Trait
from radio.programmes.evening.activity import Activity, Stage
from radio.programmes.evening.narrator import static_level
from radio.session.actions import SetStatic
from radio.session.lines import Equipment, Line
from radio.session.programme import (
    Aside,
    Await,
    Handled,
    ProgrammeEvent,
    Quiet,
    Reached,
    Requests,
    Speak,
    Utterance,
    View,
)
from radio.session.voices import Voices

TO_ANSWER = 5.0  # seconds
BREATH = 0.9  # seconds of quiet that end an answer
ECHO = 0.8  # seconds after the call for which a slow loudspeaker can still be heard
SHORTEST = 0.3  # seconds; less is a cough
PIECES = 3  # of one answer, at most


def can_sound_off(state: State, equipment: Equipment) -> bool:
    """With the prompter the calls would be in the operator's voice, and run into the answers."""
    busy = state.confirming or state.partner or state.step == "roll_call"
    audible = equipment.mic and not equipment.prompter
    return state.phase in ("rules", "reception") and audible and not busy


class SoundOff(Activity):
    def __init__(
        self,
        stage: Stage,
        voices: Voices,
        equipment: Equipment,
        then: Speak,
        afterwards: Activity,
        *,
        asked: bool,
    ) -> None:
        """`then` is what the game was about to say. He `asked` for it, or it came by itself."""
        super().__init__(stage)
        self._voices, self._guarded = voices, bool(equipment.call_sign or equipment.push_to_talk)
        self._then, self._afterwards, self._asked = then, afterwards, asked
        self._codes: deque[str] = deque()
        self._answer: list[Sequence[Embedding]] = []  # what can be learnt from each piece
        self._like_his: list[
            Embedding
        ] = []  # of talk after this call, in what seems to be his voice
        self._too_soon = self._called_again = self._anybody = self._seemed_his = False
        self._pause = 0.0  # after the set's last words

    def open(self, codes: Sequence[str], first: Sequence[Line] = ()) -> Requests:
        self._stage.wait_on(self)
        self._codes += codes
        hint = self._script.line("hint_sound_off", Audience.PRIVATE)
        yield from self._call([*first, hint, self._script.line("sound_off_opens", Audience.ROOM)])

    def verbs(self, usual: Sequence[str]) -> Sequence[str]:
        return ("over", "out", "correction", *Trait.QUERY)

    def obey(self, command: Command, view: View) -> Requests:
        if command.verb in ("over", "out") or (command.verb == "correction" and self._asked):
            self._learn()
            yield from self._end()
        elif command.verb == "what_now":
            yield Aside([self._script.line("in_sound_off")])
        else:
            yield from self._stage.obey(command, view)

    def claims(self, heard: Heard, words: str) -> bool:
        verb = self._script.book.verb(words)
        if heard.voice == OPERATOR or verb in ("cut", *Trait.YES_OR_NO) or (verb and self._guarded):
            return False
        # With no voice to go by, it is his unless it ends an answer: "Still dead, sir. Over."
        his = heard.sure and verb in ("over", "out", "stand_by", "what_now") and not self._answer
        return self._voices.known or not his

    def notice(self, event: ProgrammeEvent, view: View) -> Requests:
        match event:
            case Reached(beat) if beat:
                self._pause = beat.pause
            case Utterance(heard) if not event.obeyed:
                yield from self._hear(heard, view)
            case Handled(Command("resume")) if view.script_done:
                yield from self._call()
            case Quiet():
                yield from self._move_on()

    def _hear(self, heard: Heard, view: View) -> Requests:
        if view.quiet_since == math.inf:
            return
        called, echo = view.quiet_since - self._pause, ECHO if view.equipment.audible else 0.0
        if heard.end < called + echo or heard.end - heard.start < SHORTEST:
            return
        # The set's voice may be in what began over it, and a command may be the operator's.
        may_be_his = heard.sure and not heard.distant
        whole = None if heard.start < called or may_be_his else heard.embedding
        embeddings = () if whole is None else (whole, *heard.parts)
        if heard.voice == OPERATOR:
            if not heard.words:
                self._like_his += embeddings
            return
        self._too_soon |= heard.start < called
        self._answer.append(embeddings)
        if len(self._answer) < PIECES:
            yield Await(max(0.0, heard.end + BREATH - view.now))
        else:
            yield from self._move_on()

    def _move_on(self) -> Requests:
        # Once, he may be prodding a shy player. Twice, it is the player who most needs learning.
        if self._seemed_his and self._like_his and not any(self._answer):
            self._answer = [self._like_his]
        if not self._learn() and (self._too_soon or self._like_his) and not self._called_again:
            self._called_again, self._seemed_his = True, bool(self._like_his)
            yield from self._call(key="sound_off_again" if self._too_soon else "sound_off_call")
            return
        self._anybody |= bool(self._answer)
        self._called_again = self._seemed_his = False
        self._codes.popleft()
        if self._codes:
            yield from self._call()
        else:
            key = "sound_off_closes" if self._anybody else "sound_off_unanswered"
            yield from self._end(self._script.line(key, Audience.ROOM))

    def _end(self, *first: Line) -> Requests:
        self._stage.wait_on(self._afterwards)
        yield Speak([*first, *self._then.lines], self._then.again)
        yield SetStatic(static_level(self._books.state))

    def _learn(self) -> bool:
        embeddings = [one for piece in self._answer for one in piece]
        self._voices.learn_player(self._codes[0], embeddings)
        return bool(embeddings)

    def _call(self, first: Sequence[Line] = (), key: str = "sound_off_call") -> Requests:
        self._answer, self._like_his, self._too_soon = [], [], False
        yield Speak([*first, self._script.say(Say(key, values={"soldier": self._codes[0]}))])
        yield Await(TO_ANSWER)
