"""Puzzles from the opening and the middle, where a move wins by what it makes possible later.

So early, one idea often has several tiles or cells. What makes them one idea is the coach's reason.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from applejack.bots.coach.comparing import Comparison, Split, both_ways
from applejack.bots.coach.facts import Habit, differences, reasons
from applejack.bots.coach.facts.outlook import Outlook
from applejack.bots.thinking import finish
from applejack.engine.actions import Action, Draw, Plant
from applejack.engine.position import Position
from applejack.puzzles import Puzzle, Theme
from applejack.puzzles.puzzle import THEME_FOR, Deal
from tools.puzzles.difficulty import EASY, difficulty
from tools.puzzles.screening import MOST_SOLUTIONS, Screen
from tools.puzzles.self_play import Moment
from tools.puzzles.weighing import CONFIRMATION, MARGIN, PROMISING, weigh

FIRST_DEAL = 100_000
"""Beyond the deals of the other puzzles."""
TURNS = range(12)
HABITS = (Habit.PREPARING_HIVES, Habit.ROOM, Habit.PRICE)
QUOTA, MOST_EASY, PER_TURN = 27, 14, 4
"""For each habit."""


def deals(count: int) -> Iterator[Deal]:
    return (Deal(1, FIRST_DEAL + number) for number in range(count))


def is_a_plan(puzzle: Puzzle) -> bool:
    return puzzle.deal.number >= FIRST_DEAL


def is_weak(puzzle: Puzzle) -> bool:
    """Room is not the point if the honey that the move pays at once is half of its margin."""
    position, (best, other, gap, *_) = puzzle.game.position, puzzle.comparison
    more_now = Outlook(position, best).gain - Outlook(position, other).gain
    return puzzle.theme is Theme.ROOM and more_now >= gap / 2


class Planner:
    def __init__(self) -> None:
        self.puzzles: list[Puzzle] = []
        self._turns: Counter[tuple[Habit, int]] = Counter()

    def dig(self, deal: Deal) -> Puzzle | None:
        """Add the deal's first puzzle that is still wanted."""
        for moment in Moment.first(deal.game()).onwards():
            turn = moment.node.position.turn
            if turn not in TURNS:
                break
            wanted = [habit for habit in HABITS if self._has_room(habit, turn)]
            if wanted and (found := self._puzzle(deal, moment, wanted)):
                habit, puzzle = found
                self.puzzles.append(puzzle)
                self._turns[habit, turn] += 1
                return puzzle
        return None

    def _puzzle(
        self, deal: Deal, moment: Moment, wanted: Sequence[Habit]
    ) -> tuple[Habit, Puzzle] | None:
        screen, position = Screen(moment.node), moment.node.position
        if moment.node.best_move().draws or not _may_teach(screen, wanted):
            return None
        solutions = screen.clear_best(screen.every_move)
        others = [move.action for move in screen.every_move if move.action not in solutions]
        if not _is_a_choice(solutions):
            return None
        habit, _comparison = _lesson(screen, solutions, others, PROMISING)
        level = difficulty(position, solutions)
        if not habit or habit not in wanted or (level == EASY and self._has_enough_easy(habit)):
            return None
        weighing = weigh(screen, solutions, CONFIRMATION, f"confirm {deal}")
        if not weighing.passed:
            return None
        confirmed, comparison = _lesson(screen, weighing.solutions, weighing.others, MARGIN)
        if confirmed is not habit:
            return None
        theme = THEME_FOR[habit]
        return habit, Puzzle(theme, level, deal, moment.actions, weighing.solutions, comparison)

    def _has_room(self, habit: Habit, turn: int) -> bool:
        found = sum(self._turns[habit, other] for other in TURNS)
        return found < QUOTA and self._turns[habit, turn] < PER_TURN

    def _has_enough_easy(self, habit: Habit) -> bool:
        kinds = Counter((puzzle.theme, puzzle.difficulty) for puzzle in self.puzzles)
        return kinds[THEME_FOR[habit], EASY] >= MOST_EASY


def _may_teach(screen: Screen, habits: Sequence[Habit]) -> bool:
    """Judged from a few favourites, with no move played forward."""
    solutions = screen.clear_best(screen.likeliest)
    if not _is_a_choice(solutions):
        return False
    other = next_idea(solutions, (move.action for move in screen.likeliest))
    return any(all(shows(screen, way, other, habit) for way in solutions) for habit in habits)


def _is_a_choice(solutions: Sequence[Action]) -> bool:
    return 0 < len(solutions) <= MOST_SOLUTIONS and Draw() not in solutions


def _lesson(
    screen: Screen, solutions: Sequence[Action], others: Sequence[Action], margin: float
) -> tuple[Habit | None, Comparison]:
    """The habit of the coach's first reason, if every solution shows it and the gap is clear."""
    other = next_idea(solutions, others)
    comparison = finish(both_ways(screen.root, solutions[0], other))[0]
    habit = reasons(screen.position, comparison)[0].habit
    holds = comparison.gap >= margin and all(shows(screen, way, other, habit) for way in solutions)
    return habit if holds else None, comparison


def next_idea(solutions: Sequence[Action], best_first: Iterable[Action]) -> Action:
    """The best move that is not just a solution turned another way."""
    spots = {_spot(way) for way in solutions}
    return next((other for other in best_first if _spot(other) not in spots), Draw())


def shows(screen: Screen, move: Action, other: Action, habit: Habit) -> bool:
    """Whether the coach could give such a reason for the one move against the other."""
    reply = screen.reply(screen.move_for(move)).action
    line = (reply,) if _is_in_view(screen.position, reply) else ()
    plain = Comparison(move, other, 0, 0, Split(), line)
    return any(found.fact.habit is habit for found in differences(screen.position, plain))


def _is_in_view(position: Position, action: Action) -> bool:
    return isinstance(action, Plant) and action.tile not in position.unseen


def _spot(action: Action) -> object:
    return (action.tile, action.cell) if isinstance(action, Plant) else action
