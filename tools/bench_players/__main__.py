"""Measure the computer players, and print a table of figures for docs/benchmarks.md."""

import argparse
from collections.abc import Iterator

from applejack.engine.players import LEVELS
from tools.bench_players import strength


def main() -> None:
    for line in _table(_parser().parse_args()):
        print(line, flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_players", description=__doc__)
    tables = parser.add_subparsers(dest="table", required=True)
    solo = tables.add_parser("solo", help="the levels' solo scores")
    solo.add_argument("--variants", action="store_true", help="play with all three variants")
    ladder = tables.add_parser("ladder", help="a level against opponents of the level below")
    ladder.add_argument("level", choices=[*LEVELS[1:], strength.MARKS])
    ladder.add_argument("--against", choices=LEVELS, help="another level for the opponents")
    for table in (solo, ladder):
        table.add_argument("--deals", type=_deals, default=24, help="for each row (%(default)s)")
    speed = tables.add_parser("speed", help="times for actions, hints and reviews; needs Chromium")
    for table, known in ((solo, [*LEVELS, strength.MARKS]), (speed, [*LEVELS])):
        table.add_argument("--levels", nargs="+", choices=known, default=LEVELS, help="only these")
    return parser


def _table(arguments: argparse.Namespace) -> Iterator[str]:
    if arguments.table == "solo":
        return strength.solo(arguments.deals, arguments.variants, arguments.levels)
    if arguments.table == "ladder":
        return strength.ladder(arguments.level, arguments.deals, arguments.against)
    # Only this table needs Playwright.
    from tools.bench_players.speed import speed

    return speed(arguments.levels)


def _deals(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError("expected a number from 2, which a standard error needs")
    return int(text)


if __name__ == "__main__":
    main()
