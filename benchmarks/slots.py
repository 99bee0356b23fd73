"""`python -m benchmarks.slots [GAMES]`: whether a kit for a slot can be won, and is fair."""

import sys

from harness.slots import outcomes

# A slot for each company and each goal.
SLOTS = {3: (90, 120, 180), 4: (90, 150, 180), 5: (120, 180, 210), 6: (120, 180, 240)}


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(
        "Soldiers, minutes, goal, objects, median Transmissions, won, with half the trades, Codes"
    )
    for fallen, slots in SLOTS.items():
        for minutes in slots:
            table, won, transmissions, wins = outcomes(fallen, minutes, games)
            shares = sorted(wins[code] / wins.total() for code in table.codes)
            cells = (
                *(fallen, minutes, table.goal, table.signals_a_code * fallen),
                transmissions[games // 2],
                f"{won:.1%}",
                f"{outcomes(fallen, minutes, games, trading=0.5).won:.0%}",
                f"{shares[0]:.0%} to {shares[-1]:.0%}",
            )
            print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
