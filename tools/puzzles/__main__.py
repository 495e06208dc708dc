"""Find puzzles in self-play and write the collection, or check it on other guesses."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import filterfalse
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from applejack.puzzles import Puzzle, Theme, shipped
from tools.bench_players.markdown import table
from tools.puzzles import plans
from tools.puzzles.checking import check
from tools.puzzles.days import in_order
from tools.puzzles.difficulty import LEVELS
from tools.puzzles.mining import Miner, deals, selected
from tools.puzzles.playing_out import by_the_master


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    file: Path = arguments.file
    if arguments.command == "find":
        if file.is_dir() or not file.parent.is_dir():
            parser.error(f"cannot write {file}: expected a file in a folder that exists")
        return _find(file, arguments.solo, arguments.two_players, arguments.plans)
    try:
        puzzles = shipped.from_json(file.read_text(encoding="utf-8"))
    except (OSError, ValueError, TypeError, LookupError, AttributeError) as error:
        parser.error(f"cannot read puzzles from {file}: {error}")
    if arguments.command == "play-out":
        _play_out(list(filter(plans.is_a_plan, puzzles)), arguments.shuffles)
        return 0
    passed = _check(puzzles, arguments.seed)
    if arguments.drop and len(passed) < len(puzzles):
        _write(file, passed)
    return 0 if arguments.drop or len(passed) == len(puzzles) else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    find = commands.add_parser("find", help="play the deals, and write the puzzles in them")
    find.add_argument("--solo", type=_count, default=17_200, help="deals (%(default)s)")
    find.add_argument("--two-players", type=_count, default=1320, help="deals (%(default)s)")
    find.add_argument("--plans", type=_count, default=8000, help="deals (%(default)s)")
    again = commands.add_parser("check", help="weigh every puzzle again; fails if one falls short")
    again.add_argument("--seed", type=int, default=1, help="for the guesses (%(default)s)")
    again.add_argument("--drop", action="store_true", help="remove those that fall short")
    master = commands.add_parser("play-out", help="have the master play the early puzzles out")
    master.add_argument("--shuffles", type=int, choices=range(1, 101), default=3, metavar="N")
    for command in (find, again, master):
        command.add_argument("--file", type=Path, default=shipped.FILE, help="(the shipped one)")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("expected a number from 0")
    return int(text)


def _find(file: Path, solo: int, two_players: int, early: int) -> int:
    miner, planner = Miner(), plans.Planner()
    for deal in deals(solo, two_players):
        if puzzle := miner.dig(deal):
            print(f"deal {deal.number}: {_named(puzzle)}", flush=True)
    for deal in plans.deals(early):
        if puzzle := planner.dig(deal):
            print(f"deal {deal.number}: {_named(puzzle)}", flush=True)
    print("Positions:", ", ".join(f"{count:,} {stage}" for stage, count in miner.counts.items()))
    if not miner.puzzles and not planner.puzzles:
        print(f"No puzzle was found, so {file} is unchanged.", file=sys.stderr)
        return 1
    _write(file, [*selected(miner.puzzles), *filterfalse(plans.is_weak, planner.puzzles)])
    return 0


def _check(puzzles: Sequence[Puzzle], seed: int) -> list[Puzzle]:
    """Those that pass."""
    margins = {}
    for puzzle in puzzles:
        passed, gap, *_ = check(puzzle, seed)
        verdict = "passes" if passed else "FAILS"
        ahead = f"{gap.honey:.1f} ± {gap.error:.1f} ahead of {gap.action}"
        print(f"{_named(puzzle)} {verdict}: {ahead}", flush=True)
        if passed:
            margins[puzzle] = gap.honey
    print(f"{len(margins)} of {len(puzzles)} pass.")
    if margins:
        print(f"Their least margin is {min(margins.values()):.1f} honey.")
    return list(margins)


def _play_out(puzzles: Sequence[Puzzle], shuffles: int) -> None:
    gaps = [fmean(by_the_master(puzzle, n) for n in range(shuffles)) for puzzle in puzzles]
    if len(gaps) > 1:
        estimated = fmean(puzzle.comparison.gap for puzzle in puzzles)
        found = f"{fmean(gaps):.1f} ± {stdev(gaps) / sqrt(len(gaps)):.1f}"
        print(f"{len(gaps)} puzzles: a mean margin of {estimated:.1f} is played out as {found}.")
    else:
        print("There are too few early puzzles for a mean.")


def _named(puzzle: Puzzle) -> str:
    return f"{puzzle.id} ({puzzle.theme.value}, difficulty {puzzle.difficulty})"


def _write(file: Path, puzzles: Sequence[Puzzle]) -> None:
    file.write_text(shipped.to_json(in_order(puzzles)), encoding="utf-8", newline="\n")
    kinds = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
    rows = ([theme.value, *(str(kinds[theme, level]) for level in LEVELS)] for theme in Theme)
    print(*table(["Theme", "Easy", "Medium", "Hard"], rows), sep="\n")
    print(f"Wrote {len(puzzles)} puzzles to {file}.")


if __name__ == "__main__":
    sys.exit(main())
