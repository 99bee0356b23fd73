"""A language's rules for reading aloud. docs/reference/reading-aloud.md describes their files."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

import yaml

_FOLDER = Path(__file__).with_name("languages")
_COMMON = "common"  # for every language, so it adds no words
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NAME = re.compile(r"<(\w+)>")
_SLOT = re.compile(r"\{(\d)(?::(\w+)(\+)?)?\}")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


@dataclass(frozen=True)
class _Rule:
    pattern: re.Pattern[str]
    template: str
    warning: str = ""


@dataclass(frozen=True)
class Caveat:
    """Something that the voice cannot be trusted with."""

    written: str
    warning: str


class Language:
    """One language's rules. They are compiled on first use, as a game with no sound needs few."""

    def __init__(self, code: str | None) -> None:
        self.code = code  # None for a language that has no file
        self._files: list[dict[str, Any]] = [
            yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), _LOADER)
            for name in filter(None, (_COMMON, code))
        ]
        self._words = {key: each for file in self._files for key, each in file["words"].items()}

    def words(self, name: str) -> str:
        """An entry under `words` as a pattern: itself, one of its list, or a key of its table."""
        entry = self._words[name]
        if isinstance(entry, dict):
            entry = [re.escape(key) for key in sorted(entry, key=len, reverse=True)]
        return f"(?:{self._expanded(entry if isinstance(entry, str) else '|'.join(entry))})"

    def has(self, name: str) -> bool:
        return name in self._words

    def listed(self, name: str) -> list[str]:
        """A list under `words`, which the language need not have."""
        return list(self._words.get(name, ()))

    def table(self, name: str) -> list[tuple[str, str]]:
        """The pairs of a table under `words`, which the language need not have."""
        return list(self._words.get(name, {}).items())

    def runs_on(self, word: str, following: str) -> bool:
        """Whether the full stop that ends `word` is only an abbreviation's."""
        return bool(self._runs_on.match(f"{word} {following}"))

    def worded(self, sentence: str, caveats: list[Caveat]) -> str:
        """The sentence after every rule. What a rule warns of is added to `caveats`."""

        def said(rule: _Rule, match: re.Match[str]) -> str:
            words = _SLOT.sub(lambda slot: self._filled(match, slot), rule.template)
            if rule.warning:
                caveats.append(Caveat(match[0].strip(), rule.warning.replace("{said}", words)))
            return words

        for needed, rules in self._steps:
            if needed.search(sentence):
                for rule in rules:
                    if rule.pattern.search(sentence):
                        sentence = rule.pattern.sub(partial(said, rule), sentence)
        return sentence

    @cached_property
    def _runs_on(self) -> re.Pattern[str]:
        return re.compile(self.words("runs_on"))

    @cached_property
    def _steps(self) -> list[tuple[re.Pattern[str], list[_Rule]]]:
        def compiled(pattern: str) -> re.Pattern[str]:
            return re.compile(self._expanded(pattern))

        return [
            (compiled(step["if"]), [_Rule(compiled(rule[0]), *rule[1:]) for rule in step["rules"]])
            for file in self._files
            for step in file["steps"]
        ]

    def _expanded(self, pattern: str) -> str:
        return _NAME.sub(lambda name: self.words(name[1]), pattern)

    def _filled(self, match: re.Match[str], slot: re.Match[str]) -> str:
        written, form = match[int(slot[1])] or "", slot[2]
        if not written or not form:
            return written
        if form in self._words:
            table = self._words[form]
            alike = (key for key in table if re.fullmatch(re.escape(key), written, re.IGNORECASE))
            forms = table[written if written in table else next(alike)].split("|")
            return str(forms[-1 if slot[3] else 0])
        if form == "lower":
            return written.lower()
        if form == "plain":
            return unicodedata.normalize("NFKC", written).replace("\u2044", "/")
        if form == "letters":
            return "-".join(filter(str.isalpha, written.upper()))
        if form == "digits":
            return " ".join(_number(digit, "cardinal", self.code) for digit in written)
        words = _number(written, form.lower(), self.code)
        return words.capitalize() if form.istitle() else words


def rules_for(language: str) -> Language:
    """Load the rules for a pack's language, such as `en` or `pt-br`."""
    code = language.partition("-")[0]
    return _loaded(code if code in _codes() else None)


@cache
def any_language(name: str) -> str:
    """A pattern for that entry in any language, since an Italian book may have English labels."""
    languages = (_loaded(code) for code in _codes())
    return f"(?:{'|'.join(each.words(name) for each in languages if each.has(name))})"


def roman_value(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral.upper()]
    pairs = zip(values, [*values[1:], 0], strict=True)
    return sum(-value if value < following else value for value, following in pairs)


_loaded = cache(Language)


@cache
def _codes() -> list[str]:
    return sorted(file.stem for file in _FOLDER.glob("*.yaml") if file.stem != _COMMON)


@lru_cache(4096)
def _number(written: str, form: str, code: str) -> str:
    # It is imported here because it loads sixty languages, which most evenings do not need.
    from num2words import num2words

    digits = "".join(filter(str.isdecimal, written))
    number = int(digits) if digits else roman_value(written)
    return str(num2words(number, lang=code, to=form)).replace(",", "")
