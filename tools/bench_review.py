"""Review computer players' games, and print how well the figures add up, for docs/benchmarks.md."""

import argparse
from collections.abc import Iterator
from statistics import fmean, stdev

from applejack.bots import choose
from applejack.bots.coach.analysis import analyse
from applejack.bots.thinking import finish
from applejack.engine.players import LEVELS
from tools.bench_players.markdown import figure, table
from tools.bench_players.matches import deal

HEADINGS = (
    "Level",
    "Games",
    "Score",
    "Start",
    "Luck",
    "Its error",
    "Lost",
    "Most lost",
    "Unexplained",
    "Its spread",
)
SEED = 1
"""Not the hints', so that the master's moves are not simply the review's own."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_review", description=__doc__)
    parser.add_argument("rows", nargs="+", type=_row, metavar="LEVEL:GAMES")
    parser.add_argument("--players", type=int, choices=range(1, 5), default=1)
    arguments = parser.parse_args()
    rows = (_measured(level, games, arguments.players) for level, games in arguments.rows)
    for line in table(HEADINGS, rows):
        print(line, flush=True)


def _row(text: str) -> tuple[str, int]:
    level, _, games = text.partition(":")
    if level not in LEVELS or not games.isdecimal() or int(games) < 2:
        raise argparse.ArgumentTypeError("expected a level and two games or more, as in medium:30")
    return level, int(games)


def _measured(level: str, games: int, players: int) -> list[str]:
    scores, starts, lucks, losses = zip(*_reviewed(level, games, players), strict=True)
    ledgers = zip(scores, starts, lucks, losses, strict=True)
    unexplained = [score - (start + luck - lost) for score, start, luck, lost in ledgers]
    figures = (
        *map(fmean, (scores, starts, lucks)),
        stdev(lucks) / games**0.5,
        fmean(losses),
        max(losses),
        fmean(unexplained),
        stdev(unexplained),
    )
    return [level, str(games), *map(figure, figures)]


def _reviewed(level: str, games: int, players: int) -> Iterator[tuple[float, float, float, float]]:
    for number in range(games):
        game, seat = deal(number, players), number % players
        while not game.position.over:
            game = game.play(choose(game.position, level, SEED))
        analysis = finish(analyse(game.positions, game.record.actions, seat))
        yield game.position.scores[seat].total, analysis.start, analysis.luck, analysis.lost


if __name__ == "__main__":
    main()
