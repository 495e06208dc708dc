"""Print the computer players' means, win rates and times. ± is one standard error."""

import argparse

from applejack.engine.record import LEVELS
from tools.bench_players import strength

PARTS = ("solo", "duels", "ladder", "speed")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_players", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    for name, default, purpose in (
        ("--deals", 200, "for solo and duels"),
        ("--ladder-deals", 48, "for each rung of the ladder"),
        ("--master-ladder-deals", 12, "for the master's rungs, which are slow"),
    ):
        parser.add_argument(name, type=_deals, default=default, help=f"{purpose} ({default})")
    arguments = parser.parse_args()

    for part in arguments.parts:
        match part:
            case "solo":
                lines = strength.solo(arguments.deals, arguments.levels)
            case "duels":
                lines = strength.duels(arguments.deals, arguments.levels)
            case "ladder":
                counts = arguments.ladder_deals, arguments.master_ladder_deals
                lines = strength.ladder(*counts, arguments.levels)
            case _:
                # Only this part needs Playwright.
                from tools.bench_players.speed import speed

                lines = speed()
        for line in lines:
            print(line, flush=True)


def _deals(text: str) -> int:
    if int(text) < 2:
        raise argparse.ArgumentTypeError("a standard error needs at least 2 deals")
    return int(text)


if __name__ == "__main__":
    main()
