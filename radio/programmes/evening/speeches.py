"""What the set says after a command, or on taking up a game that was interrupted.

Each line carries the number of its cue, by which the journal keeps the place in a speech.
"""

from collections.abc import Sequence
from dataclasses import replace

from radio.game import Audience, Command, Cue, Say, Tell, guidance, prompts
from radio.programmes.evening import epilogue
from radio.programmes.evening.books import Books
from radio.programmes.evening.kit_watch import KitWatch
from radio.programmes.evening.narrator import Narrator
from radio.session.lines import Equipment, Line
from radio.session.programme import Speak

# The keys of the set's questions to the room, which are put again in full after a restart.
_PROMPTS = ("next_", "brief_", "host_fetch")


class Speeches:
    def __init__(self, books: Books, narrator: Narrator, kits: KitWatch) -> None:
        self._saved, self._game = books.saved, books.game
        self._narrator, self._script, self._kits = narrator, narrator.script, kits

    def opening(self) -> list[Line]:
        lines = self._narrator.lines([*self._game.opening, guidance.prompt(self._game.state)])
        return self._kits.with_the_goal(lines)

    def after_the_command(self, equipment: Equipment) -> list[Line]:
        """An entry in the middle of a story, or a correction back to it, does not lose the rest."""
        cues, story = self._saved.played[-1].cues, self._saved.story_in_hand
        if epilogue.is_second_winner(self._saved):
            return [
                replace(line, cue=place, skip=word)
                for place, word in epilogue.still_to_tell(self._saved).items()
                for line in self._narrator.lines([cues[place]])
            ]
        if story is None or Tell(story) in cues:
            return self._narrate(cues, equipment)
        lines = self._narrate([*cues, Tell(story), Say("questions")], equipment)
        told = self._saved.untold[story]
        return [replace(line, skip=told) if line.pace == "story" else line for line in lines]

    def on_taking_up(self, equipment: Equipment) -> Speak:
        """Say where the game is, and then whatever the room had not yet heard."""
        self._script.wording.uses.update(
            cue.key for turn in self._saved.played[:-1] for cue in turn.cues if isinstance(cue, Say)
        )
        whole, state = self.after_the_command(equipment), self._game.state
        where = [Say("resumed", Audience.OPERATOR), guidance.whereabouts(state)]
        if self._game.entries and not state.hosted:
            entry = self._game.entries[-1].command
            where.append(Say("last_entry", Audience.OPERATOR, {"entry": entry}))
        lines = self._narrator.lines([self._fit_for(equipment, cue) for cue in where])
        lines, unheard = [replace(one, cue=None) for one in lines], self.unheard(whole)
        if state.step == "epilogue" and unheard:
            rest = unheard if state.hosted else epilogue.announced(unheard, self._script)
            return Speak([*lines, *rest], again=whole)
        prompt = self._narrator.asides([guidance.prompt(state)])
        return Speak([*lines, *unheard, *prompt], again=whole)

    def unheard(self, whole: Sequence[Line]) -> list[Line]:
        """The fiction in the last speech, from the place that the journal has kept."""
        if not self._saved.place:
            return []
        cue, word = self._saved.place
        return [
            replace(line, skip=max(word, line.skip)) if line.cue == cue else line
            for line in whole
            if line.cue is not None and line.cue >= cue and _is_fiction(line)
        ]

    def _narrate(self, cues: Sequence[Cue], equipment: Equipment) -> list[Line]:
        cues = [*(self._fit_for(equipment, cue) for cue in cues), *prompts.unasked(self._game)]
        return self._kits.with_the_goal(self._narrator.lines(cues))

    def _fit_for(self, equipment: Equipment, cue: Cue) -> Cue:
        """With no headset, an award is recalled by its winner alone, to keep its Code secret."""
        match cue:
            case Say("corrected" | "last_entry" as key, _, {"entry": Command("takes", soldier)}):
                if not equipment.headset and self._script.pack.features.discreet_recall:
                    return Say(f"{key}_award", Audience.OPERATOR, {"soldier": soldier})
        return cue


def _is_fiction(line: Line) -> bool:
    if line.key in ("story_missing", "story_none_left"):  # he must tell a story of his own
        return True
    return line.to is Audience.ROOM and not line.key.startswith(_PROMPTS)
