"""The game's cues as lines: its stories, its Names, and what it tells the operator."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from random import Random

from radio.air import Scene
from radio.game import (
    Audience,
    Cue,
    Game,
    LastDay,
    Name,
    Remember,
    Say,
    Sound,
    State,
    Tell,
    guidance,
)
from radio.language.phrasebook import game_verbs
from radio.language.verbs import Trait
from radio.packs import Signal
from radio.packs.draw import tells_the_ending
from radio.packs.touch import example_award
from radio.programmes.evening.paper import Paper
from radio.session.lines import Line
from radio.session.output import DYING, FAINT
from radio.session.script import Script
from radio.text.sentences import plain

TO_SAY_A_NAME = 6.0  # seconds
STILLNESS = 1.2  # after the static has died
AFTER_A_NAME = "[pause 2]"
_FOR_THE_STORYTELLER = ("sum_up", "slower", "avoid")

_SCENES: Mapping[str, Scene] = {
    "reception": "reception",
    "transmission": "transmission",
    "epilogue": "epilogue",
    **dict.fromkeys(("crawl", "slap", "march"), "drill"),
}


class Narrator:
    def __init__(
        self,
        script: Script,
        paper: Callable[[], Paper],
        *,
        state: Callable[[], State] | None = None,
        cut: Collection[str] = (),
        speak_name: bool = False,
        story_cues: bool = False,
    ) -> None:
        """With the game's `state`, a prompt can name a Memento that is still to be won."""
        self.script, self._paper, self._state, self._cut = script, paper, state, cut
        self._speak_name, self._story_cues = speak_name, story_cues

    def copy(self) -> "Narrator":
        """A narrator for another thread, which does not use up this one's variants of a line."""
        other = copy(self)
        other.script = copy(self.script)
        other.script.wording = wording = copy(self.script.wording)
        wording.uses = wording.uses.copy()
        return other

    def lines(self, cues: Sequence[Cue], *, peek: bool = False) -> list[Line]:
        """The lines for these cues, each with the number of the cue that it came from."""
        lines: list[Line] = []
        improvising = False
        for place, cue in enumerate(cues):
            if improvising and isinstance(cue, Say) and cue.to is Audience.ROOM:
                continue  # it would be fed to him in the middle of his story
            made = self._lines(cue, peek)
            improvising = isinstance(cue, Tell) and made[0].key in ("story_cues", "story_none_left")
            lines += (replace(line, cue=place) for line in made)
        return lines

    def asides(self, cues: Iterable[Say]) -> list[Line]:
        return [self._say(cue) for cue in cues]

    def what_now(self, game: Game, also: Sequence[str] = ()) -> list[Line]:
        """Where the game is and what to say next, with `also` any other verbs that matter now."""
        lines = self.asides([guidance.whereabouts(game.state), guidance.prompt(game.state)])
        return [*lines, *self._also_live(also), *self.script.optional("what_now_more")]

    def what_else(self, game: Game) -> list[Line]:
        """The rest, for a second asking."""
        template = self.script.pack.lines[guidance.prompt(game.state).key][0].text
        others = [
            verb
            for verb in game.live()
            if verb not in Trait.SELDOM and f"{{say_{verb}}}" not in template
            # To leave out a Sergeant's trade would tell the room what is in the hands.
            if self.script.wording.accepted.get(verb, True)
            or (game.state.sergeant and verb in ("trade", "trade_with"))
        ]
        others += [verb for verb in _FOR_THE_STORYTELLER if verb in game_verbs(game)]
        lines = [] if game.state.confirming else self._also_live(others)
        return [*lines, self.script.line("always_live")]

    def _also_live(self, verbs: Sequence[str]) -> list[Line]:
        phrases = "; ".join(map(self.script.wording.taught, verbs))
        return [self.script.line("also_live", phrases=phrases)] if verbs else []

    def notes(self, state: State) -> list[Line]:
        return self.script.notes(self.script.pack.stories.get(state.told[-1]), Audience.OPERATOR)

    def remembrance(self, soldier: str, signals: Sequence[Signal], chosen: Signal) -> list[Line]:
        """All of a soldier's Mementos, and the `chosen` memory in its Relative's voice."""
        mementos = self.script.wording.listed([one.memento for one in signals])
        keys, memory = ("epilogue_mementos", "epilogue_memory"), chosen.memory
        lines = self._told(keys, soldier=soldier.title(), mementos=mementos, memory=memory)
        return [_quoting(memory, line) for line in lines]

    def _lines(self, cue: Cue, peek: bool) -> list[Line]:
        match cue:
            case Say():
                return [line] if (line := self._say(cue, peek)).text else []
            case Sound():
                return [
                    Line(
                        effect=cue.effect,
                        silence=DYING + STILLNESS if cue.effect == "static_dies" else 0,
                    )
                ]
            case Tell():
                return self._story(cue.story)
            case Name():
                return self._name(cue.soldier)
            case LastDay():
                return self._last_day(cue)
            case Remember():
                return self._remember(cue.soldier, peek)

    def _say(self, cue: Say, peek: bool = False) -> Line:
        if cue.key == "next_contest" and (award := self._award_by_touch()):
            variant = self.script.wording.pick("next_contest_kit", {"award": award}, peek=peek)
            return Line(variant.text, cue.to, "next_contest_kit", recording=variant.recording)
        if cue.key.endswith("_host_contest") and isinstance(number := cue.values["number"], int):
            # A card that was left for the Relatives to write has no object of its own.
            _, memento = self._paper().cards.get(number, ("", ""))
            key = cue.key if memento else "host_fetch_by_number"
            values = {"number": str(number), "memento": memento}
            variant = self.script.wording.pick(key, values, peek=peek)
            return Line(variant.text, cue.to, key, recording=variant.recording)
        if cue.key == "march_opens" and isinstance(order := cue.values["soldiers"], tuple):
            cue = replace(cue, values={**cue.values, "soldiers": one_by_one(order)})
        return self.script.say(cue, peek=peek)

    def _award_by_touch(self) -> str:
        script, paper = self.script, self._paper()
        if not (self._state and paper.cards and script.pack.features.prompt_by_touch):
            return ""
        soldier, left = script.wording.examples[0], paper.in_the_box(self._state())
        award = example_award(script.pack, script.codes, soldier, paper.mementos, left)
        return award and script.wording.addressed(award)

    def _last_day(self, cue: LastDay) -> list[Line]:
        pack = self.script.pack
        if not tells_the_ending(pack, cue.heard, self._cut, cue.avoided):
            return self._told(["epilogue_evening"])
        recap = [] if pack.ending in cue.heard else ["epilogue_recap"]
        return self._told([*recap, "epilogue_last_day"])

    def _told(self, keys: Iterable[str], **values: object) -> list[Line]:
        """Those of these lines that are not blank, at the pace of a story."""
        lines = (self.script.line(key, Audience.ROOM, **values) for key in keys)
        return [replace(line, pace="story") for line in lines if line.text]

    def _remember(self, soldier: str, peek: bool) -> list[Line]:
        """A winner's Mementos and one memory. The books have only Codes, so all his are named."""
        signals = self._paper().signals.get(soldier)
        if not signals:
            return self._lines(Say("epilogue_own_memory", values={"soldier": soldier}), peek)
        chosen = Random(f"{self.script.wording.seed} {soldier}").choice(signals)
        return self.remembrance(soldier, signals, chosen)

    def _story(self, key: str) -> list[Line]:
        story = self.script.pack.stories.get(key)
        if story is None:
            return [self.script.line("story_missing" if key else "story_none_left")]
        if self._story_cues and story.cues:
            return self.script.cues(story)
        return [Line(silence=0.6), self.script.story(story), Line(silence=1.2)]

    def _name(self, soldier: str) -> list[Line]:
        if self._speak_name:
            hint = self.script.line("hint_say_name", Audience.PRIVATE, soldier=soldier.title())
            return [hint, Line(silence=TO_SAY_A_NAME)]
        if name := self._paper().names.get(soldier):
            line = self.script.line("name", Audience.ROOM, name=name)
            spoken = replace(line, text=f"{line.text} {AFTER_A_NAME}", pace="story", echo=True)
            has_card = name == self._paper().name_cards.get(soldier)
            return [spoken, *self._told(["epilogue_name_card"] if has_card else [])]
        return [self.script.line("epilogue_own_name", Audience.ROOM)]


def one_by_one(codes: Iterable[str]) -> str:
    """The Codes as a sentence each, so that any order of them has been rendered ahead."""
    return ". ".join(codes)


def _quoting(words: str, line: Line) -> Line:
    before, found, _ = line.text.partition(words)
    start = len(plain(before).split())
    return replace(line, quoted=range(start, start + len(plain(found).split())))


def scene(state: State) -> Scene:
    first = state.phase == "reception" and not state.transmissions
    return "waiting" if first else _SCENES.get(state.phase, "plain")


def static_level(state: State) -> float:
    """The static is loud while the line is down, faint while it is open, and off for a Message."""
    if state.phase == "reception":
        return 1.0
    if state.phase == "transmission":
        return 0.0 if guidance.awaits_message(state) else FAINT
    return FAINT if state.step == "unnamed" or scene(state) == "drill" else 0.0
