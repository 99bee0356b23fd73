"""Turn written text into the text that an engine reads best."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from radio.text.language import Caveat, rules_for
from radio.text.sentences import plain, sentences, speakable, whole_sentences

_STRAIGHT = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "_": " "})
# Engines read some of these aloud, and take brackets for phonemes or XML.
_MARKUP = re.compile(r'[\[\]{}<>*_#`~^|\\"]')
_ASIDE = re.compile(r"\u2014|--+| [\u2013-] |[()]")
_RULED_BLANK = re.compile(r"_{3,}|(?<=\b[^\W_])__|(?<=[^\W_])__(?=[^\W_])")  # Captain B___
# A private letter keeps the place of each word from `pronounce`, out of the rules' reach.
_PRIVATE = 0xE000
_INNER_STOP = re.compile(r"(?<=[\ue000-\uf8ff])\.(?= )")  # only an abbreviation's can be there


class Pronunciation:
    def __init__(self, pronounce: Mapping[str, str], language: str = "en") -> None:
        self.language, self._rules = language, rules_for(language)
        # Longest first, so that "Le Havre" wins over "Le".
        written = sorted((w for w in pronounce if _tidy(w)), key=len, reverse=True)
        self._said = [pronounce[word] for word in written]
        choices = "|".join(f"({re.escape(_tidy(word))})" for word in written) or "(?!)"
        self._words = re.compile(rf"(?<!\w)(?<!\w')(?:{choices})(?!\w|'t\b)", re.IGNORECASE)

    def spoken(self, text: str) -> str:
        """Rewrite the text for the engine. The result is empty if there is nothing to say."""
        found = whole_sentences(plain(text), self._rules)
        return " ".join(filter(None, (self._sentence(" ".join(words), []) for words in found)))

    def told(self, text: str) -> str:
        """A whole story as the engine is given it, breath by breath, with one line a paragraph."""
        paragraphs = (
            " ".join(filter(None, map(self.spoken, self._breaths(paragraph))))
            for paragraph in text.split("\n\n")
        )
        return "\n\n".join(filter(None, paragraphs))

    def caveats(self, text: str) -> Iterator[Caveat]:
        """Yield each thing in the text that the voice may misread, once."""
        seen: set[Caveat] = set()
        for breath in dict.fromkeys(self._breaths(text)):
            found: list[Caveat] = []
            self._sentence(breath, found)
            yield from (caveat for caveat in dict.fromkeys(found) if caveat not in seen)
            seen.update(found)

    def _breaths(self, text: str) -> list[str]:
        return [each.text for each in sentences(text, language=self.language)]

    def _sentence(self, written: str, caveats: list[Caveat]) -> str:
        held: dict[str, str] = {}

        def hold(match: re.Match[str]) -> str:
            said = self._said[(match.lastindex or 1) - 1]
            return held.setdefault(said, chr(_PRIVATE + len(held)))

        text = self._words.sub(hold, _tidy(_RULED_BLANK.sub("\u2014\u2014", written)))
        text = self._rules.worded(_INNER_STOP.sub("", text), caveats).lstrip(", ")
        if not written.lstrip(".\u2026 ")[:1].islower():
            text = text[:1].upper() + text[1:]
        text = text.translate({ord(letter): said for said, letter in held.items()})
        text = _ASIDE.sub(", ", _tidy(_MARKUP.sub(" ", text)))
        text = re.sub(r" (?=[,.;:!?])", "", " ".join(text.split()))
        text = re.sub(r",+([,.;:!?])", r"\1", text)
        text = re.sub(r"(?<=[.!?]),", "", text).lstrip(", -\u2013")
        if not speakable(text):
            return ""
        # With no closing mark Piper tends to swallow the last word.
        return text + "." if text[-1].isalnum() else text


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_STRAIGHT)
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c.isspace())
    return " ".join(text.split())
