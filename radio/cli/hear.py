"""`radio hear`: what the game's own listening path makes of audio files."""

import argparse
import json
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from radio.errors import RadioError
from radio.hearing import EARS, Heard, Listener
from radio.hearing.ears import open_engine
from radio.language.grammar import Grammar
from radio.language.normalise import words_of
from radio.packs.load import built_in_pack
from radio.sound.samples import Samples, zeros

FIELDS = ("start", "end", "phrase", "confidence", "guess", "level", "voice")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="WAV, FLAC, MP3, Ogg or M4A"
    )
    parser.add_argument(
        "--phrases", required=True, help='what to listen for, such as "over,out,bravo takes delta"'
    )
    parser.add_argument(
        "--operator", type=Path, metavar="DIR", help="his takes, from `radio check --keep`"
    )
    parser.add_argument(
        "--players", type=Path, metavar="DIR", help="a folder of takes for each, named by Code"
    )
    parser.add_argument(
        "--played", type=Path, metavar="FILE", help="what the loudspeaker was sent meanwhile"
    )
    parser.add_argument("--ears", choices=list(EARS), default="whisper", help="the recogniser")
    parser.add_argument(
        "--ears-model", metavar="PATH", help="its model: a folder, or a listed name"
    )
    parser.add_argument("--language", default="en", metavar="CODE", help="default: en")


def run(args: argparse.Namespace) -> int:
    """A faulty file does not stop the others; the faults are told at the end."""
    from radio.cli import take_folders
    from radio.sound.audiofile import read_audio

    phrases = [" ".join(phrase.split()) for phrase in args.phrases.split(",") if phrase.strip()]
    if not phrases:
        raise RadioError('There is nothing to listen for; give --phrases such as "over,out".')
    takes = take_folders.folders(args.operator, args.players)
    if args.played:
        read_audio(args.played)  # which refuses what it cannot open
    engine = open_engine(args.ears, model=args.ears_model, language=args.language)
    if unknown := engine.unhearable(phrases):
        raise RadioError(
            f"The {args.ears} ears cannot hear {', '.join(unknown)}; use other words or other ears."
        )

    faults: list[str] = []
    listener = Listener(engine)
    call = words_of(built_in_pack().commands["cut"][0])
    safety = [phrase for phrase in phrases if words_of(phrase) == call]
    listener.expect(Grammar(phrases, safety=safety))
    listener.know(take_folders.examples(listener, takes, faults))

    def read(path: Path | None) -> Iterator[Samples]:
        try:
            yield from read_audio(path) if path else ()
        except RadioError as fault:
            faults.append(str(fault))

    for path in args.files:
        for heard in _hear(listener, read(path), read(args.played)):
            shown = screened(heard, safety)
            line = {"file": str(path), **{name: getattr(shown, name) for name in FIELDS}}
            print(json.dumps(line), flush=True)
    if faults:
        raise RadioError(" ".join(dict.fromkeys(faults)))
    return 0


def screened(heard: Heard, safety: Container[str]) -> Heard:
    """The utterance as it is printed, in which only the operator's commands are a `phrase`.

    An unknown voice's command is at most a `guess`, since a game would ask about it.
    """
    if heard.words in safety or not heard.not_operator:
        return heard
    return replace(heard, words="" if heard.voice else heard.words, sure=False)


def _hear(listener: Listener, mic: Iterator[Samples], played: Iterator[Samples]) -> Iterator[Heard]:
    listener.restart()
    ahead = zeros(0)
    for block in mic:
        while len(ahead) < len(block) and (more := next(played, None)) is not None:
            ahead = np.concatenate([ahead, more])
        yield from listener.feed(block, ahead[: len(block)])
        ahead = ahead[len(block) :]
    yield from listener.flush()
