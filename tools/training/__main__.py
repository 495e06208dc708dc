"""Train from scratch, show progress, and write the weights file."""

import argparse
import time
from pathlib import Path

import numpy as np

from applejack.bots.learned.weights import WEIGHTS_FILE
from tools.training.arrays import PLAYER_COUNTS
from tools.training.export import to_bytes
from tools.training.train import ROUND, Round, train

REPORTS = 40


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--games", type=int, default=400_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="default: the game's")
    arguments = parser.parse_args()
    if arguments.games < ROUND:
        parser.error(f"--games must be at least {ROUND}")
    if not arguments.output.parent.is_dir():
        parser.error(f"there is no folder {arguments.output.parent}")

    print("Compiling. Scores are means for 1 to 4 players, with random moves and variants.")
    start, recent = time.monotonic(), []
    for number, latest in enumerate(train(arguments.games, arguments.seed), start=1):
        recent.append(latest)
        if len(recent) >= arguments.games // ROUND // REPORTS:
            seconds = time.monotonic() - start
            print(f"{number * ROUND:>9,} games {seconds:5.0f} s  {_summary(recent)}", flush=True)
            recent.clear()
    arguments.output.write_bytes(to_bytes(latest.player.weights, latest.player.sieve))
    print(f"Wrote {arguments.output}")


def _summary(rounds: list[Round]) -> str:
    players = np.concatenate([played.players for played in rounds])
    scores = np.concatenate([played.scores for played in rounds])
    by_count = [scores[players == count] for count in PLAYER_COUNTS]
    means = " ".join(f"{some.mean():6.1f}" if len(some) else "     -" for some in by_count)
    return f"scores {means}  error {np.mean([played.error for played in rounds]):.2f}"


if __name__ == "__main__":
    main()
