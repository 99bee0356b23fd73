"""A short game in languages that the adapter does not know, which eSpeak's voices play."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.hearing.bench import Bench, Trial
from benchmarks.hearing.ears import Live
from benchmarks.hearing.phrases import in_a_room

_VARIANTS = {"tune": ("m1", "m3", "m4", "f1", "f2", "f4"), "report": ("m2", "m7", "f3", "f5")}


class Language(NamedTuple):
    code: str
    commands: list[str]
    near_misses: list[str]
    voices: list[str]


def languages(half: str) -> list[Language]:
    """The halves have no language in common."""
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[half]
    return [
        Language(
            code,
            texts["commands"].split(", "),
            texts["near misses"].split(", "),
            [f"{code}+{variant}" for variant in _VARIANTS[half]],
        )
        for code, texts in listed.items()
    ]


def run(bench: Bench) -> None:
    bench.heading("Other languages, in eSpeak's voices")
    for language in languages(bench.half):
        fluent = replace(bench, ears=[ears.in_language(language.code) for ears in bench.ears])
        found = fluent.run(_trials(bench, language, language.commands))
        bench.row(f"{language.code}: right", "", found, "right")
        bench.row(f"{language.code}: wrong", "", found, "wrong")
        near = fluent.run(_trials(bench, language, language.near_misses))
        bench.row(f"{language.code}: near misses accepted", "", near, "wrong")


def _trials(bench: Bench, language: Language, texts: list[str]) -> list[Trial]:
    return [
        Trial(
            f"{text} by {voice}",
            partial(in_a_room, bench, text, voice, 1.0, 0.0),
            Live(language.commands),
            text if text in language.commands else None,
        )
        for voice in language.voices
        for text in texts
    ]
