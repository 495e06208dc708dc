"""Plays a puzzle's moves forward on the same guesses, until the margin is beyond doubt."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from applejack.bots.learned.moves import Move
from applejack.bots.lines import Lines
from applejack.bots.lookahead import SupplyGuess
from applejack.bots.thinking import finish
from applejack.engine.actions import Action
from tools.puzzles.screening import Screen

MARGIN = 3.0
PROMISING = MARGIN + 0.5
DOUBT = 16.0
"""A squared gap that is added to those seen, since a few lines can agree by chance."""
ENDGAME = 4
"""With so few empty cells lines are cheap, and every move is played forward."""
ENDGAME_LINES = 4


class Standard(NamedTuple):
    """What a position must show to pass."""

    margin: float
    errors: float
    """How many standard errors each other move must be beyond the margin."""
    as_good: float
    """How far a solution may be from the first."""
    reach: float
    """A move that the screen puts less far behind than this is near."""
    near_lines: int
    far_lines: int
    """The fewest lines for a move that is near, and for any other."""
    close_lines: int
    """The lines for each solution, and for the runner-up."""
    most_lines: int


CONFIRMATION = Standard(
    MARGIN + 0.25,
    errors=2.5,
    as_good=1,
    reach=9,
    near_lines=4,
    far_lines=0,
    close_lines=16,
    most_lines=64,
)


class Gap(NamedTuple):
    """By how much the first solution beats another action."""

    honey: float
    error: float
    lines: int
    action: Action


class Weighing(NamedTuple):
    passed: bool
    nearest: Gap
    """The runner-up, or else the action that made it fail."""
    solutions: tuple[Action, ...] = ()
    """The best first."""
    others: tuple[Action, ...] = ()
    """The other actions, the best first."""


def weigh(screen: Screen, solutions: Sequence[Action], standard: Standard, seed: str) -> Weighing:
    """Whether every legal action is either a solution and about as good, or clearly worse."""
    moves = {move.action: move for move in screen.every_move}
    scales = _Scales(screen, moves[solutions[0]], seed)
    gaps = []
    for move, lines in _rivals(screen, solutions, standard):
        gap = scales.gap(move, lines)
        while gap.honey - standard.errors * gap.error < standard.margin:
            hopeless = gap.honey + 2 * gap.error < standard.margin
            if hopeless or gap.lines >= standard.most_lines:
                return Weighing(False, gap)
            gap = scales.gap(move, 2 * gap.lines)
        gaps.append(gap)

    while (nearest := min(gaps, key=_honey)).lines < standard.close_lines:
        gaps[gaps.index(nearest)] = scales.gap(moves[nearest.action], 2 * nearest.lines)
    if nearest.honey < standard.margin:
        return Weighing(False, nearest)

    ways = sorted((scales.gap(moves[way], standard.close_lines) for way in solutions), key=_honey)
    if ways[-1].honey - ways[0].honey > standard.as_good:
        return Weighing(False, ways[-1])
    played = [gap.action for gap in sorted(gaps, key=_honey)]
    unplayed = [action for action in moves if action not in (*solutions, *played)]
    return Weighing(True, nearest, tuple(way.action for way in ways), (*played, *unplayed))


def _honey(gap: Gap) -> float:
    return gap.honey


def _rivals(
    screen: Screen, solutions: Sequence[Action], standard: Standard
) -> Iterator[tuple[Move, int]]:
    """Each with its first lines. The nearest first, so that a position fails soon if it will."""
    endgame = len(screen.position.orchard.empty_cells) <= ENDGAME
    floor = screen.worth(screen.every_move[0]) - standard.reach
    for rank, move in enumerate(m for m in screen.every_move if m.action not in solutions):
        if rank == 0 or screen.worth(move) > floor:
            yield move, standard.near_lines
        elif lines := ENDGAME_LINES if endgame else standard.far_lines:
            yield move, lines


class _Scales:
    """Keeps the lines played so far. Each guess is a shuffle of its own, so errors are honest."""

    def __init__(self, screen: Screen, best: Move, seed: str) -> None:
        self.best = best
        self.lines = Lines(screen.root, for_lead=screen.position.players > 1)
        self.unseen = sorted(screen.position.unseen)
        self.chance = Random(seed)
        self.guesses: list[SupplyGuess] = []
        self.outcomes: defaultdict[Move, list[float]] = defaultdict(list)

    def gap(self, move: Move, lines: int) -> Gap:
        pairs = zip(self._played(self.best, lines), self._played(move, lines), strict=True)
        gaps = [ours - theirs for ours, theirs in pairs]
        mean = fmean(gaps)
        error = sqrt(DOUBT + fsum((gap - mean) ** 2 for gap in gaps)) / lines
        return Gap(mean, error, lines, move.action)

    def _played(self, move: Move, lines: int) -> list[float]:
        while len(self.guesses) < lines:
            self.guesses.append(
                SupplyGuess(sorted(self.unseen, key=lambda _: self.chance.random()))
            )
        outcomes = self.outcomes[move]
        for guess in self.guesses[len(outcomes) : lines]:
            outcomes.append(move.value + finish(self.lines.play(move, guess)).surprise)
        return outcomes[:lines]
