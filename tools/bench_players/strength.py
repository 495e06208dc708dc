"""Solo means, win rates, and the ladder on which each level should beat the one below."""

import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, stdev

from applejack import Draw, Position
from applejack.engine.record import LEVELS
from tools.bench_players.matches import deal, play

BASELINE = "medium"


def estimate(values: Sequence[float]) -> str:
    """A mean and its standard error."""
    return f"{fmean(values):.1f} ±{stdev(values) / len(values) ** 0.5:.1f}"


def solo(deals: int, levels: Sequence[str]) -> Iterator[str]:
    yield f"Solo, side A, {deals} deals"
    for level in levels:
        scores, planted, draws, seconds = [], [], [], []
        for number in range(deals):
            game, timings = play(deal(number, 1), [level], time.process_time)
            scores += _totals(game.position)
            planted.append(len(game.position.orchards[0].trees))
            draws.append(game.record.actions.count(Draw()))
            seconds += [timing.total for timing in timings[level]]
            _show_progress(level, scores, deals)
        yield (
            f"  {level:<7} mean {estimate(scores)}"
            f"  planted {fmean(planted):.1f} (fewest {min(planted)})  draws {fmean(draws):.1f}"
            f"  {1000 * fmean(seconds):.0f} ms an action (worst {1000 * max(seconds):.0f})"
        )


def duels(deals: int, levels: Sequence[str]) -> Iterator[str]:
    yield f"Two players against {BASELINE}, {deals} deals, taking the seats in turn"
    for level in levels:
        if level != BASELINE:
            yield f"  {level:<7} {_match(level, BASELINE, 2, False, deals)}"


def ladder(deals: int, master_deals: int, levels: Sequence[str]) -> Iterator[str]:
    yield "One seat against a table of the level below; solo, both play the same deals"
    for below, level in pairwise(LEVELS):
        if level not in levels:
            continue
        count = master_deals if level == "master" else deals
        for variants in (False, True):
            for players in (1, 2, 3, 4):
                result = _match(level, below, players, variants, count)
                kind = "all variants" if variants else "plain"
                yield f"  {level:<6} v {below:<6} {players}p {kind:<12} {count} deals  {result}"


def _match(level: str, rival: str, players: int, variants: bool, deals: int) -> str:
    wins, leads = [], []
    for number in range(deals):
        seat, start = number % players, deal(number, players, variants)
        levels = [level if other == seat else rival for other in range(players)]
        totals = _totals(play(start, levels, time.process_time)[0].position)
        if players == 1:
            totals += _totals(play(start, [rival], time.process_time)[0].position)
        own = totals.pop(seat)
        # A shared win counts as its share.
        wins.append(100 / (1 + totals.count(own)) if own >= max(totals) else 0)
        leads.append(own - fmean(totals))
        _show_progress(level, wins, deals)
    return f"wins {estimate(wins)} %  lead {estimate(leads)}"


def _totals(position: Position) -> list[int]:
    return [score.total for score in position.scores]


def _show_progress(level: str, results: Sequence[float], deals: int) -> None:
    """Only the master is slow enough to need it."""
    if level == "master" and len(results) % 10 == 0 and len(results) < deals:
        print(f"    {len(results)} of {deals}: {estimate(results)}", file=sys.stderr)
