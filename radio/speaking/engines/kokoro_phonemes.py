"""Spells text in the phonemes that Kokoro was trained on.

eSpeak supplies the pronunciation. Kokoro learnt another notation, in which each diphthong and
affricate is one letter, so eSpeak's letters are rewritten into that.
"""

import re
import unicodedata
from typing import NamedTuple

from piper.phonemize_espeak import EspeakPhonemizer

from radio.text.espeak_data import espeak_folder

Rewrites = tuple[tuple[str, str], ...]  # regular expressions and their replacements, in order

_WORD_START, _WORD_END = r"(?<![^ ])", r"(?![^ ])"
_ENGLISH: Rewrites = (
    ("aɪ", "I"),
    ("aʊ", "W"),
    ("eɪ", "A"),
    ("ɔɪ", "Y"),
    ("tʃ", "ʧ"),
    ("dʒ", "ʤ"),
    ("ʔˌ?n\u0329", "tᵊn"),  # button
    ("ʔ", "t"),
    ("(.)\u0329", r"ᵊ\1"),  # any other consonant that is a syllable by itself
    (f"(?<=[bdfɡkmnpstvzɾʃʒʧʤ])ə(?=[ln][dtz]?{_WORD_END})", "ᵊ"),  # bottle, seven
    ("(?<=[^ ˈˌ])ɐ|ɐ(?=[^ ])", "ə"),  # Kokoro keeps this letter for the word "a"
    ("[xç]", "k"),
    ("ɬ", "l"),
    ("r", "ɹ"),
    ("[ʲ\u0303]", ""),
    # eSpeak makes one word of "for a" and of "I am". Kokoro learnt each as two. Keeping eSpeak
    # from reading any pair together would make it rhyme "to live" with "five".
    (f"{_WORD_START}f[əɚ]ɹə(n?){_WORD_END}", r"fɔɹ ɐ\1"),
    (f"{_WORD_START}I(ˈ?)[aæə]m{_WORD_END}", r"I \1æm"),
    (f"{_WORD_START}I(?![^ ]*ˈ)", "ˌI"),  # Kokoro swallows an "I" that has no stress
)
_BRITISH: Rewrites = (
    *_ENGLISH,
    ("əʊ|oʊ", "Q"),
    ("eə", "ɛː"),
    ("(?<=[ˈˌ])iə", "ɪə"),  # here
    (f"(?<=[^ ˈˌ])ɪ{_WORD_END}", "i"),  # happy
    (f"(?<!s)(w[ˈˌ]?)ɒ(?=n[sz]?{_WORD_END})", r"\1ʌ"),  # one, which eSpeak rhymes with gone
    ("(?<=ð)([ˈˌ]?)Aə", r"\1ɛː"),  # they're
    ("æ", "a"),
    ("e", "ɛ"),
    ("o", "ɔ"),
)
_AMERICAN: Rewrites = (
    *_ENGLISH,
    ("oʊ", "O"),
    ("ɚɹ?", "əɹ"),
    ("ɜːɹ?", "ɜɹ"),
    ("ː", ""),
    ("ɾ", "T"),
    ("e", "A"),
    ("o", "ɔ"),
)
_ITALIAN: Rewrites = (
    *(("tʃ", "ʧ"), ("dʒ", "ʤ"), ("ts", "ʦ"), ("dz", "ʣ")),
    ("ʲ", ""),  # eSpeak glides between two vowels, with which "mia" is heard as "miglia"
)


class Accent(NamedTuple):
    espeak_voice: str
    rewrites: Rewrites
    more_to_come: str  # any short sentence, which is read after a take and is never heard


# The first letter of a Kokoro speaker's name gives the accent.
ACCENTS = {
    "a": Accent("en-us", _AMERICAN, "And that was that."),
    "b": Accent("en-gb-x-rp", _BRITISH, "And that was that."),
    "i": Accent("it", _ITALIAN, "E questo è tutto."),
}
_PUNCTUATION = re.compile(r"([,.;:!?…]+)(?=['\s]|$)")


class Phonemiser:
    def __init__(self) -> None:
        self._espeak = EspeakPhonemizer(espeak_folder())

    def phonemes(self, text: str, speaker: str) -> str:
        """The text's phonemes in the speaker's accent, with its punctuation."""
        # eSpeak drops some marks, so it is given only the words between them.
        pieces = _PUNCTUATION.split(text.replace("...", "…"))
        clauses, marks = pieces[::2], [*pieces[1::2], ""]
        accent = ACCENTS[speaker[0]]
        spelt = (self._clause(one, accent) + mark for one, mark in zip(clauses, marks, strict=True))
        return " ".join(filter(None, spelt))

    def _clause(self, text: str, accent: Accent) -> str:
        sentences = self._espeak.phonemize(accent.espeak_voice, text)
        phonemes = unicodedata.normalize("NFC", " ".join(map("".join, sentences)))
        for pattern, replacement in accent.rewrites:
            phonemes = re.sub(pattern, replacement, phonemes)
        return phonemes.strip()
