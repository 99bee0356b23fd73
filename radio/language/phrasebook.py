"""The taught phrases of one pack for one company: from words to commands, and back."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from radio.game import Command, Game
from radio.language.normalise import contains, normal, words_of
from radio.language.patterns import PLACEHOLDER, Mark, WordTree, any_of, taught
from radio.language.slots import filled, taught_slots
from radio.language.verbs import Trait
from radio.language.vocabulary import Vocabulary

ASK = "?"  # After the words of a command, it shows that he may not mean them as an order.


class Phrasebook:
    def __init__(self, vocabulary: Vocabulary, codes: Sequence[str]) -> None:
        self.vocabulary, self._codes = vocabulary, tuple(codes)
        self._wordings = {**vocabulary.commands, **vocabulary.listened_for}
        self._listed = cache(lambda verb, heads: list(self._list(verb, heads)))
        wordings = any_of(
            (Mark("verb", verb), *taught(wording))
            for verb, wordings in vocabulary.commands.items()
            for wording in wordings
        )
        self._tree = WordTree(wordings, taught_slots(vocabulary, codes).__getitem__)

    def phrases(self, verbs: Iterable[str]) -> list[str]:
        """Every phrase of these verbs, but for those that end in a run of Codes."""
        return [phrase for verb in verbs for phrase, _ in self._listed(verb, False)]

    def tails(self, verbs: Iterable[str]) -> dict[str, list[str]]:
        """Each phrase that a run of Codes follows, such as "alpha holds", with the Codes."""
        codes = list(map(normal, self._codes))
        return {head: codes for verb in verbs for head, _ in self._listed(verb, True)}

    @property
    def clashes(self) -> list[str]:
        """The phrases that would mean two things with these Codes."""
        listed = (one for verb in self.vocabulary.commands for one in self._listed(verb, False))
        return [phrase for phrase, command in listed if self.parse(phrase) != command]

    def parse(self, text: str) -> Command | None:
        """The command that the whole of `text` is, if any."""
        ends = self._tree.after(words_of(text)).ends
        commands = filter(None, (filled(verb.value, marks) for verb, *marks in ends))
        return min(commands, key=lambda command: bool(command.signals), default=None)

    def names_a_player(self, text: str) -> bool:
        return contains(text, self.vocabulary.players.values())

    def verb(self, text: str | None) -> str:
        """The verb of the command that `text` is. It is empty if `text` is no command."""
        command = self.parse(text or "")
        return command.verb if command else ""

    def word(self, command: Command) -> str:
        """The command as the operator is taught to say it."""
        known, soldier, signal = self.vocabulary, command.soldier.title(), command.signal.title()
        if command.verb == "tie" and command.signals:  # any number may tie
            soldier, *others = filter(None, (soldier, signal, *map(str.title, command.signals)))
            signal = ", ".join(others)
        if command.verb == "down":  # and any number may fall
            soldier = ", ".join([soldier, *map(str.title, command.signals)])
        slots = {
            "soldier": soldier,
            "signal": signal,
            "signals": ", ".join(code.title() for code in command.signals),
            "number": dict(enumerate(known.numbers, 1)).get(command.number, str(command.number)),
            "theme": known.themes.get(command.subject, command.subject),
            "story": known.titles.get(command.subject, command.subject),
        }
        # The Code of a Memento that was awarded by touch is not for the room to hear.
        by_touch = command.verb == "takes" and command.number
        wording = known.lines["award_by_number"] if by_touch else self._wordings[command.verb][0]
        return PLACEHOLDER.sub(lambda slot: slots.get(slot[1], ""), wording)

    def _list(self, verb: str, heads: bool) -> Iterator[tuple[str, Command]]:
        """The verb's whole phrases, or else its `heads`, each with the command that it gives."""
        slots = taught_slots(self.vocabulary, self._codes, listing=True)
        place = ("", *self._codes).index
        for wording in self._wordings[verb]:
            if ("{signals}" in wording) == heads:
                tree = WordTree(taught(wording), slots.__getitem__)
                found = [(" ".join(w), Command(verb, **dict(m))) for w, m in tree.sentences()]
                yield from sorted(
                    dict.fromkeys(found),
                    key=lambda one: (place(one[1].soldier), place(one[1].signal)),
                )


def game_verbs(game: Game) -> tuple[str, ...]:
    """The verbs that a game can obey now, apart from those that work the set."""
    state, last = game.state, game.last_decision()
    playing = state.phase in ("reception", "transmission")
    others = {
        "answers": state.step == "story",
        "answer_that": state.step == "story",
        "sum_up": playing and state.heard,
        "out_of_time": playing and not (state.last_transmission or state.winners or state.away),
        "instead": last and last.command.verb in Trait.NAMES_A_SOLDIER and not state.confirming,
        **dict.fromkeys(Trait.QUERY, state.step != "closed"),
    }
    return (*game.live(), *game.implied(), *(verb for verb, live in others.items() if live))
