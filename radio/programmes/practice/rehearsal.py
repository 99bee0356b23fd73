"""`radio practice rehearse`: the real rules, simulated soldiers, and kind corrections."""

from collections.abc import Sequence
from dataclasses import replace

from radio.game import Audience, Command, Cue, Game, Refusal, Say, State, guidance
from radio.game.machine import take_turn
from radio.language.places import Situation
from radio.language.verbs import Trait
from radio.packs import Pack
from radio.packs.abridge import with_short_lines, with_short_stories
from radio.packs.draw import StoryDraw
from radio.packs.touch import example_award
from radio.programmes.evening import situation
from radio.programmes.evening.books import state_report
from radio.programmes.evening.narrator import Narrator, static_level
from radio.programmes.evening.paper import Paper
from radio.programmes.practice.lesson import BY_TOUCH, COMPANY, PARTS, Exercise, Part
from radio.session.actions import Report, SetStatic
from radio.session.events import Begin
from radio.session.lines import Line
from radio.session.programme import (
    Aside,
    Handled,
    Programme,
    ProgrammeEvent,
    Refused,
    Requests,
    Speak,
    View,
)
from radio.session.script import Script

TRIES = 3  # after which the machine does it for him
# The lines that would take the lesson past its quarter of an hour.
_UNSAID = ("questions", "hold_up", "reception_opens", "trade_reading", "epilogue_", "debrief")
_SAID = ("epilogue_opens", "epilogue_unnamed")  # all the same, since they show how a game ends
_ASKING = ("what_now", "say_again")


class Rehearsal(Programme):
    def __init__(self, pack: Pack, seed: int, call_sign: str) -> None:
        pack = with_short_stories(with_short_lines(pack))
        company = pack.codes[: len(COMPANY)]
        parts = [part.for_company(company) for part in PARTS]
        self.script = Script(pack, company, seed, call_sign)
        self._call_sign = call_sign
        self._draw = StoryDraw(pack, seed, {})
        paper = Paper(dict(zip(company, pack.names, strict=False)))
        self._narrator = Narrator(self.script, lambda: paper)
        self._kit, self._by_touch = _kit_of_one(pack, parts[0])
        skipped = () if pack.features.lesson_in_asking else _ASKING
        self._parts = [
            replace(part, steps=tuple(one for one in part.steps if one.command.verb not in skipped))
            for part in parts
        ]
        self._game = Game(parts[0].table, self._draw)
        self._part = self._place = self._tries = 0
        self._taught: set[str] = set()
        self._fumbled: list[Exercise] = []
        self._paused_as_asked = False

    def verbs(self) -> Sequence[str]:
        if self.finished:
            return ()
        return (*self._game.live(), *self._game.implied(), "status", "what_now")

    def situation(self) -> Situation:
        return situation.of(self._game.state, self._kit)

    def likeliest(self) -> Sequence[str]:
        return ("what_now",)  # which gives the words for this step, with its Codes

    def handle(self, event: ProgrammeEvent, view: View) -> Requests:
        self._private = view.equipment.headset
        match event:
            case Begin():
                yield Speak([*self._open_part(), *self._describe_step()])
            case Command():
                yield from self._obey(situation.with_code(event, self._kit))
            case Handled(command) if not self.finished and self._step.command.verb in Trait.STOP:
                self._paused_as_asked |= command.verb in Trait.STOP
                if command.verb == "resume" and self._paused_as_asked:
                    self._paused_as_asked = False
                    yield from self._advance()
            case Handled(Command("say_again") as command) if (
                not self.finished and command == self._step.command
            ):
                yield from self._advance(self._describe_step())  # or the next step would cut it off
            case Refused(command):
                yield from self._correct(command)
        if isinstance(event, Begin | Command | Handled):
            yield self._report()

    def _obey(self, command: Command) -> Requests:
        if self._outcome(command, self._game) == self._outcome(self._step.command, self._game):
            yield from self._advance(said=command)
        elif self._is_next_but_one(command):
            lines = self._abridged(self._game.play(self._step.command, self._draw))
            self._place += 1
            yield from self._advance(lines)
        elif command.verb == "what_now":
            yield Aside(self._describe_step(teach=True))
        elif command.verb == "status":
            yield Aside(self._status())
        elif command.verb == "over_and_out":
            yield from self._finish([], early=True)
        else:
            raise Refusal("lesson")

    def _correct(self, command: Command) -> Requests:
        fair = command.verb not in self.verbs() and command.verb in (*Trait.QUERY, "answers")
        if fair or self.finished:
            return  # a fair question is no fumble, though there is no answer to it here
        self._fumbled.append(self._step)
        self._tries += 1
        if self._tries < TRIES:
            yield Speak([self.script.line("refuse_lesson"), *self._describe_step(teach=True)])
        else:
            yield from self._advance(
                [self.script.line("lesson_done_for_you", command=self._words())]
            )
            yield self._report()

    @property
    def _step(self) -> Exercise:
        return self._parts[self._part].steps[self._place]

    def _outcome(self, command: Command, game: Game) -> State | str | None:
        """What a command would do. Any with the right effect is right, as "out" for "transmit"."""
        if command.verb == "correction" or command.verb not in game.live():
            return command.verb
        try:
            state = take_turn(game.state, command, self._draw).state
        except Refusal:
            return None
        # By touch or by Code, it is the same award.
        return replace(state, in_hand=0, gone=(), numbers=())

    def _is_next_but_one(self, command: Command) -> bool:
        """Whether he has left out an "over" or "out" that this command implies, as he may."""
        following = self._parts[self._part].steps[self._place + 1 :]
        if not following or command.verb not in self._game.implied():
            return False
        if self._step.command.verb not in ("over", "out"):
            return False
        game = self._game.copy()
        game.play(self._step.command, self._draw)
        return self._outcome(command, game) == self._outcome(following[0].command, game)

    def _advance(self, first: Sequence[Line] = (), said: Command | None = None) -> Requests:
        step, lines = self._step, list(first)
        command = step.command
        if said and said.number:  # he named the Memento
            command = said
        elif step.situation == BY_TOUCH and self._by_touch and not said:
            command = replace(command, number=1)
        if command.verb == "status":
            lines += self._status()
        elif command.verb not in (*Trait.STOP, *_ASKING):
            lines += self._abridged(self._game.play(command, self._draw))
        yield SetStatic(static_level(self._game.state))
        self._place, self._tries = self._place + 1, 0
        if self._place == len(self._parts[self._part].steps):
            if self._part + 1 == len(PARTS):
                yield from self._finish([line for line in lines if line.key != "sign_off"])
                return
            yield state_report(self._game.state, expected=None)
            self._part, self._place = self._part + 1, 0
            lines += self._open_part()
        asked = self._describe_step(teach=command.verb == "what_now")
        yield Speak([*lines, *asked], again=asked)

    def _open_part(self) -> list[Line]:
        part = self._parts[self._part]
        self._game = Game(part.table, self._draw)
        for command in part.prelude:
            self._game.play(command, self._draw)
        opening = [] if part.prelude else self._abridged(self._game.opening)
        lines = [self.script.line(f"lesson_{part.opening}")]
        if not self._part and self.script.pack.paraphrases.wordings:
            lines += self.script.optional("lesson_own_words")
        return [*lines, *opening]

    def _abridged(self, cues: Sequence[Cue]) -> list[Line]:
        """The lines for these cues, without those for which the lesson has no time."""
        lines = self._narrator.lines(cues)
        return [
            one for one in lines if one.key.startswith(_SAID) or not one.key.startswith(_UNSAID)
        ]

    def _describe_step(self, *, teach: bool = False) -> list[Line]:
        command, key = self._step.command, self._step.situation
        if key == BY_TOUCH and self._by_touch:
            values = {"soldier": command.soldier.title(), "memento": self._kit.cards[1][1]}
            told = self.script.line("lesson_by_touch", Audience.OPERATOR, **values)
            return [Line(silence=0.5), told, self.script.line("lesson_say", command=self._words())]
        key = "wins" if key == BY_TOUCH else key
        codes = {"soldier": command.soldier, "signal": command.signal or "".join(command.signals)}
        line = self.script.say(Say(f"lesson_{key}", Audience.OPERATOR, codes))
        lines = [Line(silence=0.5), line]
        if command.verb == "takes" and self._by_touch and "takes" not in self._taught:
            lines.insert(1, self.script.line("lesson_own_cards"))
        if teach or command.verb not in self._taught:
            self._taught.add(command.verb)
            lines.append(self.script.line("lesson_say", command=self._words()))
        return lines

    def _words(self, step: Exercise | None = None) -> str:
        step = step or self._step
        sign = "" if step.command.verb == "cut" else self._call_sign
        return f"{sign} {self._phrase(step)}".strip()

    def _phrase(self, step: Exercise) -> str:
        by_touch = self._by_touch if step.situation == BY_TOUCH else ""
        return by_touch or self.script.book.word(step.command)

    def _status(self) -> list[Line]:
        return self._narrator.asides(guidance.status(self._game.state, private=self._private))

    def _finish(self, lines: Sequence[Line], *, early: bool = False) -> Requests:
        self.finished = True
        fumbled = list({one.command.verb: self._words(one) for one in self._fumbled}.values())
        yield Report("fumbled", {"commands": [words.lower() for words in fumbled]})
        if fumbled:
            verdict = self.script.line("lesson_fumbled", commands="; ".join(fumbled))
        else:
            verdict = self.script.line("lesson_left_early" if early else "lesson_faultless")
        yield Speak([*lines, verdict, self.script.line("lesson_closes")])

    def _report(self) -> Report:
        expected = None if self.finished else self._phrase(self._step).lower()
        return state_report(self._game.state, expected=expected)


def _kit_of_one(pack: Pack, part: Part) -> tuple[Paper, str]:
    """The first Memento and the words that award it, if the pack can teach an award by touch."""
    if pack.signals and pack.features.lesson_by_touch:
        award = next(step.command for step in part.steps if step.situation == BY_TOUCH)
        kit = Paper(cards={1: (award.signal, pack.signals[0].memento)})
        if words := example_award(pack, part.table.codes, award.soldier, kit.mementos):
            return kit, words
    return Paper(), ""
