"""The shape of simulated first evenings: python -m benchmarks.arc [evenings]"""

import statistics
import sys
from collections.abc import Callable

from harness.arc import evening, runs_three, well_shaped
from radio.packs import Story, load_pack


def main() -> None:
    pack, count = load_pack(), int(sys.argv[1]) if sys.argv[1:] else 1000
    needed = [story for story in pack.repertoire if story.needed]
    for fallen, goal in [(4, 4), (3, 4), (6, 4), (4, 3), (4, 2), (4, 1)]:
        evenings = [evening(pack, seed, fallen, goal) for seed in range(count)]

        def share(test: Callable[[list[Story]], bool], least: int = 1) -> str:
            among = [test(told) for told in evenings if len(told) >= least]  # noqa: B023
            return f"{statistics.fmean(among):.1%}" if among else "-"

        print(
            f"{fallen} Fallen, goal {goal}: {statistics.fmean(map(len, evenings)):.1f} stories,",
            f"{statistics.fmean(sum(s.chapter > 0 for s in t) for t in evenings):.1f} chapters;",
            f"well shaped {share(well_shaped, 9)}; three of a weight {share(runs_three)};",
            f"heavy by the fourth {share(lambda told: 3 in [s.weight for s in told[:4]], 4)};",
            f"every needed chapter {share(lambda told: all(s in told for s in needed))}",
        )


if __name__ == "__main__":
    main()
