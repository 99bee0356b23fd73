"""One life of `radio play`, in the simulated room. It has its own process, so that it can die."""

import argparse
import os
import pickle
import signal
import sys
from pathlib import Path
from unittest.mock import patch

from benchmarks.dress import facilitator
from benchmarks.dress.notes import Notes
from benchmarks.dress.people import People
from benchmarks.dress.plan import SEED
from benchmarks.dress.room import Room
from benchmarks.memory import family, resident
from radio import cli
from radio.cli import render
from radio.packs import load_pack
from radio.runtime.playout import Playout
from radio.runtime.speech_of import speech_of
from radio.session.actions import Play, Sounding


def main(path: Path) -> int:
    notes: Notes = pickle.loads(path.read_bytes())

    def crash() -> None:
        notes.crashed_at = room.moment, room.called
        notes.save(path)
        os.kill(os.getpid(), signal.SIGKILL)

    def perform(playout: Playout, action: Sounding, perform=Playout.perform) -> None:
        if isinstance(action, Play) and action.beat.text and action.beat.channel:
            notes.said.append((action.beat.line.key, speech_of(action.beat)))
        perform(playout, action)

    if notes.crashed_at is None:
        render.configure(parser := argparse.ArgumentParser())
        notes.foreseen = set(render.evening_of(parser.parse_args([]), load_pack()))
    room = Room(notes, lambda: resident(family()))
    room.sound = facilitator.play(People(notes, room), crash)
    with (
        patch("sys.stdout.isatty", lambda: False),
        patch("radio.runtime.station.open_rig", lambda wiring: room),
        patch.object(Playout, "perform", perform),
        patch("radio.cli.displays.Captions", lambda: room),
    ):
        flags = ["--seed", str(SEED), "--minutes", "240", "--listen", "the room"]
        flags += ["--no-operator"] if notes.evening == "no-operator" else ["--headset", "ear"]
        try:
            return cli.main(["play", *flags])
        finally:
            notes.save(path)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
