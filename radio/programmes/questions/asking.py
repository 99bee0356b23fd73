"""Tells a question from the remarks round it, by its words, since Vosk writes no question mark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import product

from radio.language.normalise import Words, words_of
from radio.session.script import Script

_SENTENCE = re.compile(r"[^.?!]*\w[^.?!]*[.?!]*")
_CLAUSE = re.compile(r"[^,;:]+")
_LONGEST_TAG = 2  # words


class SentenceType(IntEnum):
    """How much a sentence is like a question, from the least to the most."""

    AGREEMENT = auto()  # "I was wondering that too", which has no subject of its own
    REMARK = auto()  # "That was sad, wasn't it?"
    UNMARKED = auto()  # "What rotten luck.", from a writer who would have put a question mark
    SHORT_QUESTION = auto()  # "Why?" or "Did he?", which may only repeat another
    QUESTION = auto()


@dataclass(frozen=True)
class ClassifiedSentence:
    text: str
    kind: SentenceType


class QuestionDetector:
    def __init__(self, script: Script) -> None:
        def phrases(key: str) -> set[Words]:
            return set(map(words_of, script.pack.vocabulary.listed(key)))

        codes = set(map(words_of, script.codes))
        inverted = product(phrases("question_verbs"), phrases("question_subjects") | codes)
        self._openings = phrases("question_words") | {verb + subject for verb, subject in inverted}
        self._lookalikes = phrases("question_lookalikes")
        self._agreements = phrases("question_agreements")
        lead_ins = phrases("question_lead_ins") | self._agreements
        self._lead_ins = lead_ins | codes
        empty = phrases("question_words") | lead_ins | phrases("question_remarks")
        self._empty_words = {word for phrase in empty for word in phrase}

    def sentences(self, text: str) -> list[ClassifiedSentence]:
        """The sentences of the text, each with its type."""
        # Vosk's text, and much that is typed, has no mark at its end.
        punctuated, found = text.rstrip().endswith((".", "?", "!")), []
        for one in _SENTENCE.findall(text):
            kind = self._kind(one)
            if punctuated and "?" not in one:
                kind = min(kind, SentenceType.UNMARKED)
            found.append(ClassifiedSentence(one.strip(), kind))
        return found

    def _kind(self, text: str) -> SentenceType:
        clauses = [words_of(clause) for clause in _CLAUSE.findall(text)]
        words = sum(clauses, ())
        opening = next((n for n, clause in enumerate(clauses) if self._opens(clause)), None)
        if opening is None:
            if "?" in text:  # "He walked nine miles?" asks, and "I know, right?" does not
                return (
                    SentenceType.QUESTION if self._has_content(clauses[-1]) else SentenceType.REMARK
                )
            return SentenceType.REMARK if self._has_content(words) else SentenceType.AGREEMENT
        question = sum(clauses[opening:], ())
        if self._has_content(question):
            return SentenceType.QUESTION
        if not self._agreements.isdisjoint(_starts(words)):
            return SentenceType.REMARK
        if len(question) > _LONGEST_TAG:
            return SentenceType.QUESTION
        return SentenceType.REMARK if self._has_content(words) else SentenceType.SHORT_QUESTION

    def _opens(self, clause: Words) -> bool:
        """Whether it starts as a question does, perhaps after some lead-ins."""
        while self._openings.isdisjoint(_starts(clause)):
            lead_in = max(self._lead_ins.intersection(_starts(clause)), key=len, default=())
            if not lead_in:
                return False
            clause = clause[len(lead_in) :]
        return self._lookalikes.isdisjoint(_starts(clause))

    def _has_content(self, words: Words) -> bool:
        """Whether there is any word besides those of agreeing and asking."""
        return not self._empty_words.issuperset(words)


def _starts(words: Words) -> Iterator[Words]:
    return (words[:length] for length in range(1, len(words) + 1))
