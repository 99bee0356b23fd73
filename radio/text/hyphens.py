"""Joins the words that a printer split at the end of a line."""

import re
from collections.abc import Container
from functools import cache

from radio.text.language import any_language, rules_for
from radio.text.verse import opens_a_line

# YAML and PDF viewers turn the end of a line into a space, so a split may be inside a line too.
_SPLIT = re.compile(r"\b(\w{1,40})[-\u2010\u00ac]([\n ])(?=(\w{1,40})(.?))")
_WORD = re.compile(r"\w+(?:-\w+)*")


def with_whole_words(text: str, language: str) -> str:
    """Join split words. A compound such as "barbed-wire" keeps the hyphen that the voice needs."""
    if not _SPLIT.search(text):
        return text
    own = set(_WORD.findall(text.lower()))
    rules = rules_for(language)
    listed = _dictionary(language.partition("-")[0])

    def is_word(word: str) -> bool:
        spellings = (word.replace(ours, theirs) for ours, theirs in rules.table("listed_as"))
        return word in listed or any(spelling in listed for spelling in spellings)

    def mended(split: re.Match[str]) -> str:
        first, second = split[1].lower(), split[3].lower()
        whole, compound = split[1], f"{split[1]}-"
        same_case = split[3].islower() or (split[1] + split[3]).isupper()
        is_known = same_case and (first + second in own or is_word(first + second))
        if split[2] == " ":
            return whole if is_known and len(first) > 1 and first != second else split[0]
        if f"{first}-{second}" in own or not (first + second).isalpha():
            return split[0] if _hangs(second, split[4]) else compound
        if not same_case:
            return split[0] if opens_a_line(split[3]) or split[3] == "I" else compound
        in_longer_compound = "-" in (text[split.start() - 1 : split.start()], split[4])
        if is_known and not in_longer_compound:
            return whole
        if _hangs(second, split[4]):
            return split[0]
        is_ending = re.fullmatch(any_language("word_ending"), second)
        return compound if is_word(first) and is_word(second) and not is_ending else whole

    return _SPLIT.sub(mended, text)


def _hangs(second: str, following: str) -> bool:
    """Whether the hyphen is left hanging, as the first one is in "two- and three-inch"."""
    return following == " " and bool(re.fullmatch(any_language("after_hanging_hyphen"), second))


@cache
def _dictionary(code: str) -> Container[str]:
    # Imported here because few packs have a split word, and a word list is slow to load.
    from spellchecker import SpellChecker

    if code not in SpellChecker.languages():
        return ()
    return frozenset(SpellChecker(code))
