"""Measure each character's shortfall on some deals, and test the level on as many others."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from applejack.bots.coach.level import GAMES, LEAST_GAMES, Performance, level
from applejack.engine.players import LEVELS
from tools.bench_level.games import reviewed
from tools.bench_players.markdown import figure, table

DRAWS = 2000
HEADINGS = ("Level", "Shortfall", "Mean level", "Named rightly", f"From {LEAST_GAMES}", "Within 1")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_level", description=__doc__)
    parser.add_argument("--deals", type=int, choices=range(1, 501), default=20, metavar="N")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games between runs")
    arguments = parser.parse_args()
    for kind, first in (("Solo", 0), ("With opponents", 1)):
        numbers = range(first, 4 * arguments.deals, 2)
        print(f"\n{kind}\n")
        for line in table(HEADINGS, _rows(numbers, arguments.cache)):
            print(line, flush=True)


def _rows(numbers: range, cache: Path | None) -> Iterator[list[str]]:
    for rung, name in enumerate(LEVELS):
        games = [Performance.of(reviewed(name, number, cache)) for number in numbers]
        measured, tested = games[: len(games) // 2], games[len(games) // 2 :]
        from_ten, from_few = _levels(tested, GAMES), _levels(tested, LEAST_GAMES)
        shares = (
            fmean(round(found) == rung for found in from_ten),
            fmean(round(found) == rung for found in from_few),
            fmean(abs(found - rung) <= 1 for found in from_few),
        )
        shortfall = fmean(game.shortfall for game in measured)
        yield [name, figure(shortfall), figure(fmean(from_ten)), *(f"{s:.0%}" for s in shares)]


def _levels(games: Sequence[Performance], count: int) -> list[float]:
    """Drawn with replacement, since without it so few games would agree more than new ones do."""
    chance = Random(0)
    return [level(chance.choices(games, k=count)) for _draw in range(DRAWS)]


if __name__ == "__main__":
    main()
