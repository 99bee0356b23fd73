"""The kit's printed words, which are all in the pack so that a translation prints too."""

from collections.abc import Sequence

from radio.game import Command
from radio.journal.kit import Card
from radio.kit.faces import Face
from radio.kit.form import Section
from radio.kit.typeset import Block
from radio.language.phrasebook import Phrasebook
from radio.packs.pack import Pack
from radio.packs.touch import example_award
from radio.packs.wording import Wording


class KitWords:
    def __init__(self, pack: Pack, codes: Sequence[str], *, no_operator: bool = False) -> None:
        self._no_operator = no_operator
        self._pack, self.codes, self.features = pack, tuple(codes), pack.features
        self._wording, self._book = Wording(pack, codes), Phrasebook(pack.vocabulary, codes)
        self.takes_paraphrases = bool(pack.paraphrases.wordings)

    def line(self, key: str, **values: object) -> str:
        """A line of the kit. An optional one is empty if it has not been translated."""
        if self._no_operator and f"kit_{key}_no_operator" in self._pack.lines:
            key += "_no_operator"
        return self._wording.line(f"kit_{key}", **values)

    def paragraphs(self, key: str, **values: object) -> list[str]:
        return self.line(key, **values).split("\n\n")

    def sections(self, page: str, names: Sequence[str], **values: object) -> list[Section]:
        """The heading and the paragraphs of each section of a page. Safety is in heavy type."""
        rows: list[Section] = []
        for name in names:
            heading = self.line(f"{page}_{name}_heading")
            face: Face = "heavy" if name == "safety" else "plain"
            paragraphs = self.paragraphs(f"{page}_{name}", **values)
            rows.append((heading, [Block(text, face, gap=0.35) for text in paragraphs]))
        return rows

    def command(self, verb: str) -> str:
        """The taught wording, with this company's Codes as the example."""
        return self._wording.taught(verb)

    def word(self, command: Command) -> str:
        return self._book.word(command)

    def by_touch(self, soldier: str, cards: Sequence[Card]) -> str:
        """A sample award of one of these cards, or "" if the pack would not understand it."""
        mementos = [(card.number, card.signal.memento if card.signal else "") for card in cards]
        return example_award(self._pack, self.codes, soldier, mementos)
