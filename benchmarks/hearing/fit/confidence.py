"""Finds the weights by which Whisper's readings, and the operator's takes, give a confidence."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from benchmarks.hearing.corpus import Corpus, seeded
from benchmarks.hearing.fit.cases import Measured
from benchmarks.hearing.fit.specimen import CLEAR, SENTENCES
from benchmarks.hearing.rooms import Scene
from benchmarks.hearing.tables import Table
from radio.hearing import OPERATOR, Example
from radio.hearing.audio.piece import Piece, closely_joined, joined, loudest, pieces_of
from radio.hearing.engines.engine import Expected
from radio.hearing.engines.whisper import Whisper
from radio.hearing.engines.whisper.analysis import WhisperAnalysis
from radio.hearing.engines.whisper.confidence import Evidence, candidates, chances
from radio.hearing.engines.whisper.decoys import or_a_decoy
from radio.hearing.engines.whisper.meanings import Meant, as_a_phrase, as_a_sentence, as_holding
from radio.hearing.engines.whisper.model import Model
from radio.hearing.engines.whisper.search import Reading
from radio.hearing.speakers.takes import Likenesses, Takes
from radio.language.grammar import Grammar
from radio.language.normalise import words_of
from radio.sound.samples import Samples

_CLEAR = 0.5  # the weight of clear synthetic speech. More makes real accents into other words.
_NEAR_WORD = 0.5  # and of a word that is nearly a command, since no table says so many
_REAL_WORD = 2.0  # and of a real word, since there are so few of them
_AT_A_TABLE = 5.0  # and of one with real takes, since synthetic takes are too alike to teach much
_WORDING = 3.0  # and of a wording, since only one in three is measured
_CAUTION = 0.5  # log odds taken off a word with takes, since he says far more that is no command
_CALL = ("cut", "cut")


def analysed(whisper: Whisper, pieces: Sequence[Piece], expected: Expected) -> WhisperAnalysis:
    return whisper.analyse(joined(pieces), closely_joined(pieces), expected)


class Case(NamedTuple):
    """One utterance."""

    evidence: Samples  # a row for each meaning that it might have
    truth: Samples  # 1 for the meaning that it had, if that is among them
    weight: float


def weights(cases: Sequence[Case]) -> Evidence:
    """A conditional logit model, by Newton's method with half steps."""
    found = np.zeros(len(Evidence._fields))
    for _ in range(40):
        slope, curvature = np.zeros_like(found), np.zeros((len(found), len(found)))
        for rows, truth, weight in cases:
            each = chances(rows, found.tolist())
            slope += weight * (truth - each) @ rows
            curvature += weight * rows.T @ (np.diag(each) - np.outer(each, each)) @ rows
        found += np.linalg.lstsq(curvature, slope)[0] / 2
    place = Evidence._fields.index("has_takes")
    found[place] -= _CAUTION if any(case.evidence[:, place].any() for case in cases) else 0
    return Evidence(*found.round(2).tolist())


def of_utterances(measured: Sequence[Measured], model: Model) -> Iterator[Case]:
    """Each utterance's candidates. Half the synthetic speakers have given takes of some phrases."""
    for number, one in enumerate(measured):
        draw = seeded(number)
        own = (m for m in measured if (m.speaker, m.group) == (one.speaker, "phrase"))
        given = [m for m in own if m.name != one.name and draw.random() < 0.15]
        takes = Takes([Example(OPERATOR, m.text, m.embedding) for m in given if number % 2])
        is_a_near_word = one.group == "near" and " " not in one.text
        weight = _CLEAR ** (one.sitting == CLEAR) * _NEAR_WORD**is_a_near_word
        weight *= {"wording": _WORDING, "word": _REAL_WORD}.get(one.group, 1)
        if one.as_a_sentence:
            evidence, truth = zip(*one.as_a_sentence, strict=True)
            yield Case(np.array(evidence), np.array(truth, float), weight)
        if one.group in ("call", "remark"):
            yield from _of_a_call(one, model)
        if one.listed and one.group not in ("call", *SENTENCES):
            grammar, likenesses = Grammar(*one.listed), takes.likenesses(one.embedding)
            found = _phrases(one.readings, grammar, likenesses, model)
            yield from _cases(one.text, grammar, found, weight)


def of_a_sentence(
    analysis: WhisperAnalysis, text: str, *, or_its_gist: bool
) -> list[tuple[Evidence, bool]]:
    """The paraphrases that are found in what is no taught phrase. The right one is as if typed."""
    grammar, paraphrases = analysis.expected
    if not paraphrases or grammar.phrase(words_of(text)):
        return []
    interpret = as_a_sentence(analysis.expected, or_its_gist=or_its_gist)
    typed = interpret(Reading(text, words_of(text)))
    found = candidates(analysis.readings, interpret, {}, analysis.model)
    return [
        (evidence, bool(typed and typed.meaning == meant.meaning))
        for meant, evidence in found.items()
    ]


def of_a_table(whisper: Whisper, corpus: Corpus, table: Table) -> Iterator[Case]:
    """The candidates for what a real operator says, once he has given his takes in a quiet room."""
    grammar, draw = table.live.grammar, seeded(table.name)

    def heard(said: Iterable[Sequence[Any]], noise: Samples | None) -> Iterator[tuple[str, Any]]:
        for *_, word, sound in said:
            if piece := loudest(pieces_of(Scene(table.room, noise, 15)(sound, draw))):
                yield word, analysed(whisper, [piece], Expected(grammar))

    enrolled = heard(table.enrolled[OPERATOR], None)
    takes = Takes([Example(OPERATOR, word, one.embedding) for word, one in enrolled])
    for noise in (None, *(corpus.noise(name, "tune") for name in ("coffee-shop", "babble") * 2)):
        for word, one in heard([*table.said["his"], *table.said["off"]], noise):
            likenesses = takes.likenesses(one.embedding)
            found = _phrases(one.readings, grammar, likenesses, one.model)
            yield from _cases(word, grammar, found, _AT_A_TABLE)


def _phrases(
    readings: Sequence[Reading], grammar: Grammar, takes: Likenesses, model: Model
) -> dict[Meant, Evidence]:
    interpret = or_a_decoy(as_a_phrase(Expected(grammar)), model.decoys)
    return candidates(readings, interpret, takes, model)


def _of_a_call(one: Measured, model: Model) -> Iterator[Case]:
    for evidence in candidates(one.readings, as_holding(_CALL), {}, model).values():
        yield Case(np.array([evidence]), np.array([" ".join(_CALL) in one.text], float), 1.0)


def _cases(
    text: str, grammar: Grammar, found: dict[Meant, Evidence], weight: float
) -> Iterator[Case]:
    said = words_of(text)
    if found:
        truth = [one.meaning == (grammar.phrase(said) or said) for one in found]
        yield Case(np.array(list(found.values())), np.array(truth, float), weight)
