"""Solo scores, and the ladder on which each level should beat the one below."""

import sys
from collections.abc import Iterator, Sequence
from statistics import fmean, stdev

from applejack import Game, Position
from applejack.bots import choose
from applejack.engine.players import LEVELS
from tools.bench_players.markdown import figure, table
from tools.bench_players.marks import follow_the_marks
from tools.bench_players.matches import deal

MARKS = "marks"
"""In place of a level, the beginner of marks.py."""


def solo(deals: int, variants: bool, levels: Sequence[str] = LEVELS) -> Iterator[str]:
    """Each of these levels plays the same deals."""
    headings = (
        "Level",
        "Mean score",
        "Its error",
        "Gain over the row above",
        "Its error",
        "Mean tiles planted",
        "Fewest planted",
    )
    return table(headings, _solo_rows(deals, variants, levels))


def ladder(level: str, deals: int, against: str | None = None) -> Iterator[str]:
    """One seat plays `level`, and all the others `against`, or else the level below."""
    below = against or LEVELS[0 if level == MARKS else LEVELS.index(level) - 1]
    headings = ("Players", "Mean lead", "Its error", "Wins, %", "Its error", "Even share, %")
    return table(headings, (_ladder_row(level, below, players, deals) for players in (2, 3, 4)))


def _solo_rows(deals: int, variants: bool, levels: Sequence[str]) -> Iterator[list[str]]:
    below: list[int] = []
    for level in levels:
        ends = [_play(deal(n, 1, variants), [level]) for n in _counted(deals, level)]
        scores = [end.scores[0].total for end in ends]
        planted = [len(end.orchards[0].trees) for end in ends]
        gains = [own - other for own, other in zip(scores, below, strict=False)]
        gain = _mean_and_error(gains) if gains else ("", "")
        yield [level, *_mean_and_error(scores), *gain, figure(fmean(planted)), str(min(planted))]
        below = scores


def _ladder_row(level: str, below: str, players: int, deals: int) -> list[str]:
    leads, wins = [], []
    for number in _counted(deals, f"{players} players"):
        # The level takes every seat without the variants, then every seat with them, and so on.
        cycle, seat = divmod(number, players)
        levels = [level if other == seat else below for other in range(players)]
        end = _play(deal(number, players, variants=cycle % 2 == 1), levels)
        totals = [score.total for score in end.scores]
        own = totals.pop(seat)
        leads.append(own - fmean(totals))
        wins.append(100 / len(end.winners) if seat in end.winners else 0)
    even = figure(100 / players, 0)
    return [str(players), *_mean_and_error(leads), *_mean_and_error(wins, 0), even]


def _play(game: Game, levels: Sequence[str]) -> Position:
    while not game.position.over:
        position, level = game.position, levels[game.position.seat]
        game = game.play(follow_the_marks(position) if level == MARKS else choose(position, level))
    return game.position


def _mean_and_error(values: Sequence[float], decimals: int = 1) -> tuple[str, str]:
    return figure(fmean(values), decimals), figure(stdev(values) / len(values) ** 0.5, decimals)


def _counted(deals: int, label: str) -> Iterator[int]:
    """The deals' numbers. A terminal is shown the progress, on a line that is then cleared."""
    for number in range(deals):
        _show(f"{label}: deal {number + 1} of {deals}")
        yield number
    _show("")


def _show(status: str) -> None:
    if sys.stderr.isatty():
        print(f"{status:<40}", end="\r", file=sys.stderr, flush=True)
