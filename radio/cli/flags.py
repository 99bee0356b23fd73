"""The flags that choose stories, devices, ears and voice, which several commands share."""

import argparse
from dataclasses import fields
from pathlib import Path

from radio.cli.pack_flags import add_pack_flags
from radio.packs import Pack
from radio.packs.themes import with_story_flags
from radio.runtime.config import Config


def add_story_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--avoid", action="append", metavar="THEME", help="leave out stories on this theme")
    add("--tell", action="append", metavar="ID", help="a story that must be told")
    add("--skip", action="append", metavar="ID", help="a story that must not be told")


def with_chosen_stories(args: argparse.Namespace, pack: Pack) -> Pack:
    return with_story_flags(pack, args.avoid or [], args.tell or [], args.skip or [])


def add_output_flags(parser: argparse.ArgumentParser, *, pack: bool = True) -> None:
    add = parser.add_argument_group("voice and outputs").add_argument
    if pack:
        add_pack_flags(parser)
    add("--voice", metavar="NAME", help="a voice profile, by name or file")
    add("--room", metavar="NAME", help="the loudspeaker")
    add("--headset", metavar="NAME", help="an output that only the operator hears")
    add("--no-headset", action="store_true", help="do without the one that `radio check` saved")
    add("--record", metavar="DIR", type=Path, help="write room.wav and headset.wav instead")
    add("--mute", action="store_true", help="no sound; lines take no time")
    add("--json", action="store_true", help="events on standard output, one a line")


def add_input_flags(parser: argparse.ArgumentParser, *, only_ears: bool = False) -> None:
    add = parser.add_argument_group("ears and inputs").add_argument
    add("--ears", choices=["whisper", "vosk"], help="the recogniser (whisper)")
    add("--ears-model", metavar="PATH", help="its model: a folder, or a listed name")
    if only_ears:
        return
    add("--mic", metavar="NAME", help="the microphone")
    add("--listen", metavar="FILE", type=Path, help="an audio file in place of the microphone")
    add("--typed", action="store_true", help="take commands from standard input, one a line")
    add("--call-sign", metavar="WORD", default="", help="spoken commands must start with it")
    add("--push-to-talk", action="store_true", help="listen only after Page Down or Right")


def chosen_config(args: argparse.Namespace) -> Config:
    return Config(**{f.name: getattr(args, f.name) for f in fields(Config) if f.name in args})
