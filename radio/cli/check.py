"""`radio check`: the sound check."""

import argparse
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from radio import settings
from radio.cli.company import add_company_flags, chosen_codes
from radio.cli.displays import open_screen
from radio.cli.flags import add_input_flags, add_output_flags, chosen_config
from radio.cli.pack_flags import open_pack
from radio.runtime import saved_voices
from radio.runtime.bench import CheckBench
from radio.runtime.display import Screen
from radio.runtime.station import Station
from radio.screen_words import _, all_of
from radio.session.actions import Note, Report
from radio.session.script import Script
from radio.sound import Device, list_devices


def configure(parser: argparse.ArgumentParser) -> None:
    add_company_flags(parser)
    only = parser.add_mutually_exclusive_group().add_argument
    only("--list", action="store_true", help="only list the devices")
    only("--forget", action="store_true", help="only delete what was learnt of your voice")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="store your recordings there")
    add_output_flags(parser)
    add_input_flags(parser)


def run(args: argparse.Namespace) -> int:
    with open_screen(args.json) as screen:
        if args.list:
            _list(screen)
            return 0
        if args.forget:
            _forget(screen)
            return 0
        pack = open_pack(args, remembered=True)
        codes = chosen_codes(args, pack)
        settings.refuse_newer()  # the station reports any other fault, and this check mends it
        with Station(replace(chosen_config(args), push_to_talk=False), screen) as station:
            bench = CheckBench(station, Script(pack, codes, 0, args.call_sign), codes, args.keep)
            return 0 if bench.run(_list(screen)) else 1


def _forget(screen: Screen) -> None:
    files = list(map(str, saved_voices.forget_operator()))
    screen.show(Report("forgot", {"files": files}))
    done = _("Deleted your voice from {files}.", files=all_of(files))
    screen.show(Note(done if files else _("Your voice was not saved here."), result=True))


def _list(screen: Screen) -> Sequence[Device]:
    for device in (devices := list_devices()):
        screen.show(Report("listed", asdict(device)))
        name = device.name
        if device.description not in ("", device.name):
            name += f" ({device.description})"
        line = (
            _("Microphone: {name}", name=name)
            if device.kind == "input"
            else _("Output: {name}", name=name)
        )
        if device.default:
            line = _("{device}, the default", device=line)
        if device.kind == "output" and not device.private:
            line = _("{device}, for the room only", device=line)
        screen.show(Note(line, result=True))
    if not devices:
        screen.show(Note(_("No microphone or output was found."), result=True))
    return devices
