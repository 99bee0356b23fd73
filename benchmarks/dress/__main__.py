"""Run it as `python -m benchmarks.dress CORPUS`. The corpus is that of the hearing benchmark."""

import argparse
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

from benchmarks.dress import plan
from benchmarks.dress.room import PACES, Notes, Player
from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.voices import Voices
from radio import paths
from radio.programmes.evening import state_report
from tests.synthetic import JOHN

MACHINE = 62  # minutes of the evening in which the machine or the operator speaks


def prepare(folder: Path, minutes: float, seed: int) -> tuple[Notes, dict[str, object]]:
    turns, ending = plan.evening(seed)
    corpus, voices = Corpus(folder), Voices("report", paths.cache() / "benchmark")
    meeting = [c for c in corpus.clips if c.kind == "impulse" and c.text.startswith("meeting")]
    places = [clip.samples() for clip in meeting if clip.text.endswith("cm")]
    # The operator is neither the nearest nor the furthest.
    operator = places.pop(len(places) // 2)
    loudspeaker = next(clip.samples() for clip in meeting if not clip.text.endswith("cm"))
    players = {
        code: Player(
            place, voices.say(answer, voice), [voices.say(text, voice) for text in plan.PLAYERS_SAY]
        )
        for code, place, voice, answer in zip(
            ending.company, cycle(places), voices.names, cycle(plan.ANSWERS)
        )
    }
    words = {turn.words for turn in turns} | {"correction", "resume", "yes"}
    stories = [place + 1 for place, turn in enumerate(turns) if turn.words == "transmit"]
    notes = Notes(
        turns,
        {(text, pace): voices.say(text, JOHN, pace) for text in words for pace in PACES},
        players,
        (operator, loudspeaker),
        [clip.path for clip in corpus.clips if clip.kind == "talk"],
        next(clip.path for clip in corpus.clips if "coffee" in clip.path.name),
        60 * max(0, minutes - MACHINE),
        crash_at=stories[1],
    )
    return notes, dict(state_report(ending).fields)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--minutes", type=float, default=240)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    notes, expected = prepare(args.corpus.resolve(), args.minutes, args.seed)
    with tempfile.TemporaryDirectory() as home:
        notes.save(path := Path(home, "notes"))
        command = [sys.executable, "-m", "benchmarks.dress.evening", str(path)]
        lives = [subprocess.call(command, env=os.environ | {"RADIO_HOME": home}) for _ in range(2)]
        notes = pickle.loads(path.read_bytes())
        if (faults := Path(home, "faults.log")).exists():
            print(faults.read_text()[:4000])
    right = notes.state == expected and lives == [-signal.SIGKILL, 0] and notes.picked_up
    commands = sum(turn.expect != "nothing" for turn in notes.turns)
    slips = sum(turn.expect != "state" or turn.words == "correction" for turn in notes.turns)
    print(f"{notes.seconds / 60:.0f} minutes, {commands} commands, {slips} slips and one crash")
    print(f"ending: {'right' if right else 'WRONG'}: {notes.state}")
    print("answered the sound-off:", *notes.answered)
    print(f"missed: {len(notes.missed)} {notes.missed}")
    print(f"false: {len(notes.false)} {notes.false}; cues and questions of doubt: {notes.doubts}")
    print("memory in MB by minute:", {round(t / 60): size // 10**6 for t, size in notes.memory})
    print(f"growth from first to last: {notes.memory[-1][1] / notes.memory[0][1] - 1:.1%}")
    return int(not right)


if __name__ == "__main__":
    sys.exit(main())
