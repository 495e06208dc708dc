"""Play the master's solo games, and write the figures of the strategy page."""

import argparse
import json
import sys
from pathlib import Path

from applejack.cli.terminal import progress
from applejack.ui.screens.strategy import FIGURES
from tools.strategy.claims import CLAIMS, ERRORS, RIVAL
from tools.strategy.games import solo


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strategy", description=__doc__)
    parser.add_argument("--deals", type=int, default=60, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--cache",
        type=Path,
        metavar="DIR",
        help="keep the games here; empty it after changing a player",
    )
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("a standard error needs two deals")

    masters, rivals = [], []
    with progress("Playing") as show:
        for deal in range(arguments.deals):
            masters.append(solo("master", deal, arguments.cache))
            rivals.append(solo(RIVAL, deal, arguments.cache))
            show((deal + 1) / arguments.deals)
    found = {name: claim.measured(masters, rivals) for name, claim in CLAIMS.items()}
    print(f"{'Claim':14}{'Master':>8}{'Other':>8}{'Error':>8}")
    for name, figures in found.items():
        print(f"{name:14}" + "".join(f"{figure:8.2f}" for figure in figures))
    if doubtful := [name for name, claim in CLAIMS.items() if not claim.holds(found[name])]:
        sys.exit(f"Nothing written. Not true by {ERRORS} standard errors: {', '.join(doubtful)}")
    claims = {name: figures._asdict() for name, figures in found.items()}
    data = {"deals": arguments.deals, "rival": RIVAL, "claims": claims}
    FIGURES.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
