"""The order in which the puzzles get their days."""

from collections import defaultdict
from collections.abc import Iterable

from applejack.puzzles import Puzzle, Theme


def in_order(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Each kind spread evenly. Where it can be helped, a day's theme is not the day before's."""
    kinds: defaultdict[tuple[Theme, int], list[Puzzle]] = defaultdict(list)
    for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id):
        kinds[puzzle.theme, puzzle.difficulty].append(puzzle)
    due = {
        puzzle: (place + (index + 0.5) / len(kinds)) / len(kind)
        for index, kind in enumerate(kinds.values())
        for place, puzzle in enumerate(kind)
    }
    waiting = sorted(due, key=due.__getitem__)
    days = [waiting.pop(0)] if waiting else []
    while waiting:
        fresh = (puzzle for puzzle in waiting if puzzle.theme is not days[-1].theme)
        days.append(next(fresh, waiting[0]))
        waiting.remove(days[-1])
    return days
