"""One life of `radio play`, in the simulated room. It has its own process, so that it can die."""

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


def main(path: Path) -> int:
    notes: Notes = pickle.loads(path.read_bytes())

    def crash() -> None:
        notes.crashed_at = room.moment, room.called
        notes.save(path)
        os.kill(os.getpid(), signal.SIGKILL)

    room = Room(notes, lambda: resident(family()))
    room.sound = facilitator.play(People(notes, room), crash)
    with (
        patch("sys.stdout.isatty", lambda: False),
        patch("radio.runtime.station.open_rig", lambda wiring: room),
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
