"""Run it as `python -m benchmarks.dress CORPUS EVENING`, with the hearing benchmark's corpus."""

import argparse
import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.dress import plan, words
from benchmarks.dress.notes import PACES, Notes
from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.voices import Voices
from harness.synthetic import JOHN
from radio import paths
from radio.game.state import GOAL
from radio.kit.deal import DEFAULT_SEED, deal_cards
from radio.packs import load_pack

# Minutes that the players talk between the operator's commands.
TALK = {"operator": 150, "away": 45, "no-operator": 0}


def prepare(folder: Path, evening: plan.Evening, talk: float, seed: int) -> Notes:
    rounds = plan.rounds(evening, deal_cards(load_pack(), words.COMPANY, DEFAULT_SEED), seed)
    corpus, cache, rng = Corpus(folder), paths.cache() / "benchmark", Random(seed)
    meeting = [c for c in corpus.clips if c.kind == "impulse" and c.text.startswith("meeting")]
    seats = [clip.samples() for clip in meeting if clip.text.endswith("cm")]
    # The operator is neither the nearest nor the furthest.
    places = {"operator": seats.pop(len(seats) // 2)}
    places |= dict(zip(words.COMPANY, cycle(seats)))
    places["loudspeaker"] = next(one.samples() for one in meeting if not one.text.endswith("cm"))
    cast = [JOHN, *Voices("report", cache).names[: len(words.COMPANY)]]
    if evening == "away":  # a woman takes the set, and he plays
        cast[:2] = cast[1], cast[0]
    return Notes(
        evening,
        rounds,
        plan.turns(evening, rounds, seed),
        [plan.answers(played, rng) for played in rounds],
        dict(zip(("operator", *words.COMPANY), cast, strict=True)),
        places,
        cache,
        [clip.path for clip in corpus.clips if clip.kind == "talk"],
        next(clip.path for clip in corpus.clips if "coffee" in clip.path.name),
        60 * talk,
    )


def speech(notes: Notes) -> Iterator[tuple[str, str, float]]:
    """Who may say what, and at which pace. A voice loaded during the game would count as its."""
    mending = [words.exactly(text) for text in ("correction", "resume", "yes", "no", "over")]
    talk = [*words.NEAR_MISSES, *words.SOUNDING_OFF]
    orders = {"operator": [*(turn.order for turn in notes.turns if turn.order.words), *mending]}
    if notes.evening != "operator":
        talk += [*words.ASIDES, *words.ENDINGS, *words.QUESTIONS]
        answers = [one for each in notes.answers for said in each.values() for one in said]
        orders |= dict.fromkeys(words.COMPANY, (*answers, *mending))
    yield from ((who, text, 1.0) for who in words.COMPANY for text in talk)
    for who, said in orders.items():
        yield from ((who, one.words, 1.0) for one in said)
        yield from ((who, one.taught, pace) for one in said for pace in PACES)


def rehearse(notes: Notes) -> tuple[Notes, list[int]]:
    """Gives the exit status of each of the program's two lives."""
    with tempfile.TemporaryDirectory() as home:
        run, env = [sys.executable, "-m"], os.environ | {"RADIO_HOME": home}
        kit = ["radio", "print", "--output", str(Path(home, "kit.pdf"))]
        subprocess.run([*run, *kit], env=env, check=True, capture_output=True)
        notes.save(path := Path(home, "notes"))
        life = [*run, "benchmarks.dress.evening", str(path)]
        lives = [subprocess.call(life, env=env) for _ in range(2)]
        if (faults := Path(home, "faults.log")).exists():
            print(faults.read_text()[:4000])
        return pickle.loads(path.read_bytes()), lives


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("evening", choices=list(TALK))
    parser.add_argument("--talk", type=float, metavar="MINUTES", help="between his commands")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    talk = TALK[args.evening] if args.talk is None else args.talk
    notes = prepare(args.corpus.resolve(), args.evening, talk, args.seed)
    voices = Voices("report", notes.cache)
    for who, text, pace in dict.fromkeys(speech(notes)):
        voices.say(words.called(text), notes.voices[who], pace)
    notes, lives = rehearse(notes)

    cards, state = notes.rounds[-1].ledger, notes.state
    hands = {soldier: list(hand) for soldier, hand in cards.hands.items()}
    right = (state["hands"], state["winners"]) == (hands, list(cards.reached(GOAL)))
    right &= state["phase"] in ("epilogue", "debrief") and lives == [-signal.SIGKILL, 0]
    print(f"{args.evening}: {notes.seconds / 60:.0f} minutes, {len(notes.rounds)} Transmissions")
    print(f"ending: {'right' if right else 'WRONG'}: {state}")
    print(f"picked up after the crash: {'yes' if notes.picked_up else 'NO'}")
    missed = len(notes.missed)
    print(f"missed: {missed} of {notes.tries} tries ({missed / notes.tries:.1%}) {notes.missed}")
    print(f"false: {len(notes.false)} {notes.false}; cues and questions of doubt: {notes.doubts}")
    print(f"questions answered: {sum(notes.questions)} of {len(notes.questions)}")
    live = [(key, one.part, one.text) for key, one in notes.said if one not in notes.foreseen]
    print(f"sentences that `radio render` leaves out: {len(live)} of {len(notes.said)} {live}")
    print("memory in MB by minute:", {round(t / 60): size // 10**6 for t, _, size in notes.memory})
    first, *_, last = (size for _, awards, size in notes.memory if awards)
    print(f"growth from the first award to the end: {last / first - 1:.1%}")
    return int(not (right and notes.picked_up))


if __name__ == "__main__":
    sys.exit(main())
