"""Measure each character's shortfall, and how often a few games of it are named rightly."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from applejack.bots.coach.level import GAMES, LEAST_GAMES, Performance, rung
from applejack.engine.players import LEVELS
from tools.bench_level.games import reviewed
from tools.bench_players.markdown import figure, table

DRAWS = 2000
HEADINGS = (
    *("Level", "Shortfall", f"Right from {GAMES} games", "By the score alone"),
    *(f"Right from {LEAST_GAMES}", "Within one level"),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_level", description=__doc__)
    parser.add_argument("--deals", type=int, choices=range(20, 501), default=40, metavar="N")
    parser.add_argument("--cache", type=Path, help="a folder that keeps the games between runs")
    arguments = parser.parse_args()
    for kind, first in (("Solo", 0), ("With opponents", 1)):
        print(f"\n{kind}\n")
        for line in table(HEADINGS, _rows(range(first, 2 * arguments.deals, 2), arguments.cache)):
            print(line, flush=True)


def _rows(numbers: range, cache: Path | None) -> Iterator[list[str]]:
    reviews = [[reviewed(level, number, cache) for number in numbers] for level in LEVELS]
    shortfalls = [[Performance.of(review).shortfall for review in own] for own in reviews]
    scores = [[-review.expected[-1][review.seat] for review in own] for own in reviews]
    for own, level in enumerate(LEVELS):
        from_few = _misses(shortfalls, own, LEAST_GAMES)
        shares = (
            fmean(miss < 0.5 for miss in _misses(shortfalls, own, GAMES)),
            fmean(miss < 0.5 for miss in _misses(scores, own, GAMES)),
            fmean(miss < 0.5 for miss in from_few),
            fmean(miss <= 1 for miss in from_few),
        )
        yield [level, figure(fmean(shortfalls[own])), *(f"{share:.0%}" for share in shares)]


def _misses(figures: Sequence[Sequence[float]], own: int, games: int) -> list[float]:
    """In levels. Each draw of games is placed among the characters' means on the other deals."""
    chance, deals, misses = Random(0), range(len(figures[own])), []
    for _draw in range(DRAWS):
        drawn = chance.sample(deals, games)
        typical = [fmean(level[n] for n in deals if n not in drawn) for level in figures]
        misses.append(abs(rung(fmean(figures[own][n] for n in drawn), typical) - own))
    return misses


if __name__ == "__main__":
    main()
