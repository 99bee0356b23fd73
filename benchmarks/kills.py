"""Kill a game at random moments, and time the resuming of a long one.

Run it as `python -m benchmarks.kills [KILLS]`. RADIO_HOME is not touched.
"""

import os
import statistics
import sys
import tempfile
import time
from itertools import islice

from harness.kills import FLAGS, endless_game, play, survive
from radio import journal
from radio.journal import shelf

USUAL = 150  # commands in an evening


def resuming(commands: int) -> tuple[int, float, float]:
    """The journal's lines, and the seconds to replay it and to launch, resume and exit."""
    play(", ".join(phrase for phrase, _ in islice(endless_game(0), commands)), "--new", *FLAGS[:2])
    path, replays, launches = shelf.games()[-1], [], []
    for _ in range(7):
        began = time.perf_counter()
        lines = len(journal.read(path).lines)
        replays.append(time.perf_counter() - began)
        began = time.perf_counter()
        play()
        launches.append(time.perf_counter() - began)
    return lines, statistics.median(replays), statistics.median(launches)


def main() -> int:
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as home:
        os.environ["RADIO_HOME"] = home
        print(f"{kills} kills: {(tally := survive(kills, seed=1))}")
        for commands in (USUAL, 10 * USUAL):
            lines, replay, launch = resuming(commands)
            print(f"{commands} commands, {lines} lines: replay {replay:.3f} s, all {launch:.2f} s")
    return int(bool(tally.lost or tally.wrong))


if __name__ == "__main__":
    sys.exit(main())
