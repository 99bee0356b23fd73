"""Cues to words: pick a line's variant and fill its placeholders. Nothing is evaluated."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from radio.game import Command, Say
from radio.game.cues import Value
from radio.language.patterns import PLACEHOLDER
from radio.language.phrasebook import Phrasebook
from radio.packs import plurals
from radio.packs.pack import Pack, Variant

EXAMPLE_GOAL, EXAMPLE_THEME = 3, "children"


class Wording:
    def __init__(
        self,
        pack: Pack,
        codes: Sequence[str] = (),
        seed: int = 0,
        call_sign: str = "",
        book: Phrasebook | None = None,
    ) -> None:
        self._pack, self.seed, self._call_sign = pack, seed, call_sign
        self._book = book or Phrasebook(pack.vocabulary, codes)
        self.examples = tuple(codes[:2]) or (pack.lines["any_code"][0].text,) * 2
        # For some verbs, a command that the game would obey now, or None if it would obey none.
        self.accepted: Mapping[str, Command | None] = {}
        self.instead: Mapping[str, str] = {}  # for some keys, the line that is said in their place
        self.uses: Counter[str] = Counter()

    def line(self, key: str, **values: object) -> str:
        """The line's text, with the values written as they are."""
        return self.pick(key, {name: str(value) for name, value in values.items()}).text

    def say(self, cue: Say, *, peek: bool = False) -> Variant:
        values = {name: self.spelt(value) for name, value in cue.values.items()}
        if isinstance(theme := cue.values.get("theme"), str):
            values["theme"] = self._pack.theme_name(theme)
        if isinstance(story := cue.values.get("story"), str):
            values["story"] = self._pack.vocabulary.titles.get(story, story)
        return self.pick(cue.key, values, peek=peek)

    def pick(self, key: str, values: Mapping[str, str], *, peek: bool = False) -> Variant:
        # Going round one shuffled order keeps repeats as far apart as they can be.
        variants = list(self._pack.lines[self.instead.get(key, key)])
        if len(variants) > 1:
            Random(f"{self.seed} {key}").shuffle(variants)
        variant = variants[self.uses[key] % len(variants)]
        if not peek:
            self.uses[key] += 1

        def fill(name: str) -> str:
            if name == "say_is_back" and "soldier" in values:  # no other man would do
                return self.taught("is_back", values["soldier"].lower())
            if name in ("say_is_it", "say_trade_with") and key.startswith("refuse_"):
                others = (code for code in self.examples if code.title() != values.get("soldier"))
                return self.taught(name.removeprefix("say_"), next(others, ""))
            if name.startswith("say_"):
                return self.taught(name.removeprefix("say_"))
            return values[name]

        template = plurals.chosen(variant.text, values, self._pack.language)
        return Variant(PLACEHOLDER.sub(lambda slot: fill(slot[1]), template), variant.recording)

    def taught(self, verb: str, soldier: str = "") -> str:
        """How to say a command, with the first of `examples` for its Codes."""
        first, second = self.examples[:2]
        hand = (first, second) if verb == "holds" else ()
        number = EXAMPLE_GOAL if verb == "goal" else 0
        command = Command(verb, soldier or first, second, hand, number, self._subject(verb))
        words = self._book.word(command)
        return words if verb == "cut" else self.addressed(words)

    def _subject(self, verb: str) -> str:
        """A theme or a story, for an example of a command that names one."""
        pack = self._pack
        if verb == "avoid":
            return EXAMPLE_THEME if EXAMPLE_THEME in pack.themes else pack.themes[0]
        loose = (story.id for story in pack.repertoire if not story.chapter)
        return next(loose, "") if verb == "tell" else ""

    def hints(self, verbs: Iterable[str]) -> list[str]:
        """The phrases that the screen offers. They may show who holds what, so none is spoken."""
        hints = []
        for verb in verbs:
            if verb not in self.accepted:
                hints.append(self.taught(verb))
            elif command := self.accepted[verb]:
                hints.append(self.addressed(self._book.word(command)))
        return hints

    def addressed(self, words: str) -> str:
        return f"{self._call_sign} {words}" if self._call_sign else words

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.line("list", others=", ".join(items[:-1]), last=items[-1])

    def spelt(self, value: Value) -> str:
        if isinstance(value, Command):
            words = self._book.word(value)
            return words[:1].upper() + words[1:]
        if isinstance(value, tuple):
            return self.listed([code.title() for code in value])
        return str(value).title()
