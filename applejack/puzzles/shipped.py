"""The collection's file: a row for each puzzle, in the order of their days."""

import json
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from applejack.bots.coach.comparing import Comparison
from applejack.engine.actions import Action, Draw, Pasture, Plant
from applejack.puzzles.puzzle import Deal, Puzzle, Theme

FILE = Path(__file__).with_name("collection.json")


def collection() -> tuple[Puzzle, ...]:
    """Every puzzle, from easy to hard."""
    return tuple(sorted(_by_day(), key=lambda puzzle: puzzle.difficulty))


def of_the_day(day: date) -> Puzzle:
    """The same for everybody. None comes again until all the others have come."""
    puzzles = _by_day()
    return puzzles[day.toordinal() % len(puzzles)]


@cache  # Reading the file takes longer than drawing a screen.
def _by_day() -> tuple[Puzzle, ...]:
    return from_json(FILE.read_text(encoding="utf-8"))


def from_json(text: str) -> tuple[Puzzle, ...]:
    return tuple(map(_from_row, json.loads(text)))


def to_json(puzzles: Iterable[Puzzle]) -> str:
    rows = (json.dumps(_to_row(puzzle), separators=(",", ":")) for puzzle in puzzles)
    return "[\n" + ",\n".join(rows) + "\n]\n"


def _from_row(row: list[Any]) -> Puzzle:
    theme, difficulty, (players, number), actions, solutions, moves, *figures = row
    ways = _actions(solutions)
    compared = [str(action) for action in (ways[0], *_actions(moves))]
    comparison = Comparison.from_data([compared, figures, int(players > 1)])
    return Puzzle(
        Theme(theme), difficulty, Deal(players, number), _actions(actions), ways, comparison
    )


def _to_row(puzzle: Puzzle) -> list[Any]:
    """Its comparison begins with the first solution, so that is not written twice."""
    _better, other, gap, error, split, line, _for_lead = puzzle.comparison
    moves = (
        " ".join(map(_word, each)) for each in (puzzle.actions, puzzle.solutions, (other, *line))
    )
    figures = (round(figure, 1) for figure in (gap, error, *split[:-1]))
    return [puzzle.theme.value, puzzle.difficulty, puzzle.deal, *moves, *figures]


def _actions(words: str) -> tuple[Action, ...]:
    return tuple(map(_action, words.split()))


def _word(action: Action) -> str:
    """The cell, the rotation or "p" for a pasture, and the tile. The file is in every download."""
    match action:
        case Plant(tile, cell, rotation):
            return f"{cell}{rotation}{tile}"
        case Pasture(tile, cell):
            return f"{cell}p{tile}"
        case Draw():
            return "d"
    raise ValueError(f"puzzles have no reserve, so they cannot {action}")


def _action(word: str) -> Action:
    if word == "d":
        return Draw()
    cell, rotation, tile = word[:2], word[2], int(word[3:])
    return Pasture(tile, cell) if rotation == "p" else Plant(tile, cell, int(rotation))
