"""From deals to puzzles, through ever dearer tests. Nothing depends on the clock."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from applejack.bots.coach.comparing import Comparison, both_ways
from applejack.bots.lookahead import Node
from applejack.bots.thinking import finish
from applejack.engine.actions import Action
from applejack.engine.position import Position
from applejack.puzzles import Puzzle, Theme
from applejack.puzzles.puzzle import Deal
from tools.puzzles import denial, themes
from tools.puzzles.difficulty import EASY, LEVELS, difficulty, earns_most_from_hives
from tools.puzzles.screening import Screen
from tools.puzzles.self_play import Moment
from tools.puzzles.weighing import CONFIRMATION, MARGIN, PROMISING, weigh


class Sweep(NamedTuple):
    turns: range
    per_turn: int
    """The most puzzles of one theme and difficulty on the same turn."""


QUOTAS = {
    Theme.TWO_HIVES: (24, 4, 4),
    Theme.PREPARING: (12, 13, 14),
    Theme.JOINING: (20, 10, 8),
    Theme.NEXT_VARIETY: (21, 8, 8),
    Theme.PASTURE: (20, 6, 6),
    Theme.DENYING: (14, 6, 10),
}
"""The most puzzles of each difficulty. The rare kinds do not fill theirs."""
MOST_EASY = 12
"""In each theme."""
WHOLE_DEALS = 400
WHOLE_GAMES = Sweep(range(19), per_turn=3)
ENDINGS = Sweep(range(12, 18), per_turn=6)
"""For the solo deals after the first few. Early turns are dear to weigh, and seldom clear."""
DUELS = Sweep(range(30, 37), per_turn=6)
"""Earlier, a tile nearly always has another cell that is almost as good."""
ALMOST_OVER = range(16, 18)
LATE_MARGIN = 4
PASTURE_DRAWS = range(11, 19)
"""Earlier, too many cells would do for a pasture."""


class Miner:
    def __init__(self) -> None:
        self.puzzles: list[Puzzle] = []
        self.counts: Counter[str] = Counter()
        """How many positions came to each stage."""
        self._turns: dict[tuple[Theme, int], list[int]] = {
            (theme, level): [] for theme in QUOTAS for level in LEVELS
        }

    def dig(self, deal: Deal) -> Puzzle | None:
        """Add the deal's first puzzle that is still wanted."""
        for moment, themes_sought in _moments(deal):
            self.counts["played"] += 1
            if puzzle := self._puzzle(deal, moment, themes_sought):
                self.counts["confirmed"] += 1
                self.puzzles.append(puzzle)
                self._turns[puzzle.theme, puzzle.difficulty].append(moment.node.position.turn)
                return puzzle
        return None

    def _puzzle(self, deal: Deal, moment: Moment, sought: Sequence[Theme]) -> Puzzle | None:
        screen = Screen(moment.node)
        position = screen.position
        likely = self._likely(deal, screen, sought)
        if not likely or not (solutions := screen.idea(screen.likeliest)):
            return None
        shown = themes.shown(position, solutions, likely)
        if not shown or (Theme.DENYING in shown and not denial.denies(screen, solutions[0])):
            return None
        level = difficulty(position, solutions)
        wanted = [theme for theme in shown if self._wants(deal, theme, level, position)]
        if not wanted or screen.idea(screen.every_move) != solutions:
            return None

        self.counts["screened"] += 1
        lesson = _Lesson(screen.root, wanted)
        others = [move.action for move in screen.every_move if move.action not in solutions]
        if not lesson.explain(solutions[0], others, PROMISING):
            return None
        if Theme.DENYING in wanted and not denial.is_a_sacrifice(screen, solutions[0]):
            return None

        self.counts["tried"] += 1
        weighing = weigh(screen, solutions, CONFIRMATION, f"confirm {deal}")
        found = weighing.passed and lesson.explain(weighing.solutions[0], weighing.others, MARGIN)
        if not found:
            return None
        theme, comparison = found
        return Puzzle(theme, level, deal, moment.actions, weighing.solutions, comparison)

    def _likely(self, deal: Deal, screen: Screen, sought: Sequence[Theme]) -> list[Theme]:
        """The wanted themes that could be the point, going by the move that self-play makes."""
        position, best = screen.position, screen.root.best_move().action
        wanted = [
            t for t in sought if any(self._wants(deal, t, level, position) for level in LEVELS)
        ]
        if position.players > 1:
            return wanted if wanted and denial.leaves_a_gift(screen) else []
        shown = themes.shown(position, [best], wanted)
        if shown and earns_most_from_hives(position, [best]):
            shown = [theme for theme in shown if self._wants(deal, theme, EASY, position)]
        return [theme for theme in shown if _stands_out(theme, screen)]

    def _wants(self, deal: Deal, theme: Theme, level: int, position: Position) -> bool:
        turns = self._turns[theme, level]
        room = len(turns) < QUOTAS[theme][level - EASY]
        return room and turns.count(position.turn) < _sweep(deal).per_turn


def _sweep(deal: Deal) -> Sweep:
    if deal.players > 1:
        return DUELS
    return WHOLE_GAMES if deal.number < WHOLE_DEALS else ENDINGS


def _moments(deal: Deal) -> Iterator[tuple[Moment, Sequence[Theme]]]:
    """Each with the themes to look for.

    A drawn tile can go to pasture too, so a pasture hardly ever beats drawing. It is mostly right
    after a draw, so that theme is also looked for after draws that self-play would not have made.
    """
    for moment in Moment.first(deal.game()).onwards():
        turn = moment.node.position.turn
        if turn not in _sweep(deal).turns:
            continue
        yield moment, tuple(QUOTAS) if deal.players == 1 else [Theme.DENYING]
        if turn in PASTURE_DRAWS and (drawn := moment.drawing_instead()):
            yield drawn, [Theme.PASTURE]


def _stands_out(theme: Theme, screen: Screen) -> bool:
    position, move = screen.position, screen.root.best_move()
    best = move.action
    if theme is Theme.PREPARING and not themes.follows_up(
        position, best, screen.reply(move).action
    ):
        return False
    others = [other.action for other in screen.favourites if other.action != best]
    return bool(others) and themes.sets_apart(
        theme, position, best, themes.next_idea(theme, position, best, others)
    )


class _Lesson:
    """Finds out which of some themes is why a position's best move wins."""

    def __init__(self, root: Node, candidates: Sequence[Theme]) -> None:
        self.root = root
        self.position = root.position
        self.candidates = candidates
        self._compare = cache(self._compared)

    def explain(
        self, best: Action, others: Sequence[Action], margin: float
    ) -> tuple[Theme, Comparison] | None:
        for theme in self.candidates:
            other = themes.next_idea(theme, self.position, best, others)
            if themes.sets_apart(theme, self.position, best, other):
                comparison = self._compare(best, other)
                if comparison.gap >= margin and themes.is_the_point(
                    theme, self.position, comparison
                ):
                    return theme, comparison
        return None

    def _compared(self, best: Action, other: Action) -> Comparison:
        return finish(both_ways(self.root, best, other, for_lead=self.position.players > 1))[0]


def selected(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Easy ones are plentiful. Keep the earliest, and one from the very end to begin with."""
    kept = [puzzle for puzzle in puzzles if puzzle.difficulty != EASY]
    for theme in QUOTAS:
        easy = [p for p in puzzles if (p.theme, p.difficulty) == (theme, EASY)]
        easy.sort(key=lambda puzzle: puzzle.game.position.turn)
        kept += easy[:-1][: MOST_EASY - 1] + easy[-1:]
    return [puzzle for puzzle in kept if not is_weak(puzzle)]


def is_weak(puzzle: Puzzle) -> bool:
    """Puzzles from near the end are plentiful, so one that greed solves, or a close one, goes."""
    late = puzzle.deal.players == 1 and puzzle.game.position.turn in ALMOST_OVER
    return late and (puzzle.difficulty == EASY or puzzle.comparison.gap < LATE_MARGIN)


def deals(solo: int, two_players: int) -> Iterator[Deal]:
    yield from (Deal(1, number) for number in range(solo))
    yield from (Deal(2, number) for number in range(two_players))
