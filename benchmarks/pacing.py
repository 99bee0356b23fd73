"""`python -m benchmarks.pacing`: how long games run, and how well their end is forecast.

Simulated tables play through the real Game. It exits with 1 if a target is missed.
"""

import argparse
import statistics
import sys
from random import Random

from harness.pacing import POINTS, TABLES, coverage, lengths

# Transmissions in a game, by Fallen and goal: the 5th, 50th and 95th percentiles of an earlier
# simulation that shares no code with this one.
EXPECTED = {
    (3, 4): (7, 11, 14),
    (4, 4): (9, 14, 19),
    (5, 4): (11, 17, 24),
    (6, 4): (12, 20, 29),
    (4, 3): (6, 10, 15),
    (4, 2): (3, 6, 11),
}
LOWEST, HIGHEST = 0.75, 0.85
# No table has yet shown how even its pace is, so only their mean is held to the target.
TOO_EARLY = ("start", "after 2")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pacing")
    parser.add_argument("--games", type=int, default=1000, help="for each row of lengths")
    parser.add_argument("--forecasts", type=int, default=120, help="for each table and point")
    parser.add_argument("--endings", type=int, default=15, help="for each forecast")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 2 or min(args.forecasts, args.endings) < 1:
        parser.error("it takes at least two games, one forecast and one ending")
    rng, missed = Random(args.seed), []
    _heading("Fallen", "goal", "Transmissions: 5th / median / 95th", "expected")
    for (fallen, goal), expected in EXPECTED.items():
        found = lengths(fallen, goal, args.games, rng)
        _row(fallen, goal, *(" / ".join(map(str, counts)) for counts in (found, expected)))
        if any(abs(a - b) > 1 for a, b in zip(found, expected, strict=True)):
            missed.append(f"the length for {fallen} Fallen and a goal of {goal}")
    print()
    _heading("forecast made", *TABLES, "mean")
    for point in POINTS:
        shares = coverage(point, list(TABLES), args.forecasts, args.endings, rng)
        shares["mean"] = statistics.fmean(shares.values())
        _row(point, *(f"{share:.0%}" for share in shares.values()))
        judged = ["mean"] if point in TOO_EARLY else shares
        missed += [f"{point}, {n}" for n in judged if not LOWEST <= round(shares[n], 2) <= HIGHEST]
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nEvery target was met.")
    return int(bool(missed))


def _heading(*names: str) -> None:
    _row(*names)
    _row(*["---"] * len(names))


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    sys.exit(main())
