"""Looking back on a game: what was expected, what each decision lost, and what was luck.

Each decision is judged from its own position alone, so hindsight plays no part.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from applejack.bots.advice import SecondLook, ranking
from applejack.bots.coach import stored
from applejack.bots.coach.comparing import Comparison, compare_in
from applejack.bots.coach.facts import Habit, reasons
from applejack.bots.coach.judging import Verdict, alike
from applejack.bots.coach.luck import Estimate, settle
from applejack.bots.lookahead import Node
from applejack.bots.thinking import Thinking
from applejack.engine import parsing
from applejack.engine.actions import Action
from applejack.engine.position import Position

VERSION = 1
EDGE = 0.6
"""What the master gains in a turn over the play that the network assumes."""


class Decision(NamedTuple):
    index: int  # type: ignore[assignment]  # It hides tuple.index, which nobody needs here.
    """Which of the game's actions it was."""
    verdict: Verdict
    habit: Habit | None
    """What a loss came from."""


class Analysis(NamedTuple):
    seat: int
    expected: tuple[tuple[float, ...], ...]
    """For each position, every seat's final score with the master's play from there on."""
    decisions: tuple[Decision, ...]
    luck: float
    """What the tiles that came were worth, and those that opponents left, against the average."""

    @property
    def start(self) -> float:
        return self.expected[0][self.seat]

    @property
    def lost(self) -> float:
        return fsum(decision.verdict.loss for decision in self.decisions)

    def to_data(self) -> dict[str, object]:
        decisions = [
            [index, verdict.comparison.to_data(), habit and habit.value]
            if verdict.comparison
            else [index]
            for index, verdict, habit in self.decisions
        ]
        return {
            "version": VERSION,
            "seat": self.seat,
            "expected": [[round(score, 1) for score in row] for row in self.expected],
            "decisions": decisions,
            "luck": round(self.luck, 1),
        }

    @classmethod
    def from_data(cls, data: object, actions: Sequence[Action]) -> "Analysis":
        """Raises DamagedError, also for a review of another version or of other actions."""
        fields = parsing.fields(data)
        parsing.whole(fields.get("version"), range(VERSION, VERSION + 1))
        expected = parsing.each(lambda row: parsing.each(stored.honey, row), fields.get("expected"))
        parsing.require(len(expected) == len(actions) + 1 and len(set(map(len, expected))) == 1)
        return cls(
            parsing.whole(fields.get("seat"), range(len(expected[0]))),
            expected,
            parsing.each(lambda entry: _decision_from(entry, actions), fields.get("decisions")),
            stored.honey(fields.get("luck")),
        )


def _decision_from(data: object, actions: Sequence[Action]) -> Decision:
    match data:
        case [number]:
            index = parsing.whole(number, range(len(actions)))
            return Decision(index, Verdict(actions[index], actions[index], 0, None), None)
        case [number, comparison, habit]:
            index = parsing.whole(number, range(len(actions)))
            verdict = Verdict.of(Comparison.from_data(comparison))
            parsing.require(verdict.played == actions[index])
            return Decision(index, verdict, None if habit is None else parsing.member(Habit, habit))
    raise parsing.DamagedError


def analyse(
    positions: Sequence[Position], actions: Sequence[Action], seat: int
) -> Generator[float, None, Analysis]:
    """Go through one seat's play, yielding the progress from 0 to 1.

    `positions` holds the position before each action, and the one after the last.
    """
    analysis = Analysis(seat, (), (), 0)
    for so_far in unfold(positions, actions, seat):
        analysis = so_far or analysis
        yield len(analysis.expected) / len(positions)
    return analysis


def unfold(
    positions: Sequence[Position], actions: Sequence[Action], seat: int
) -> Iterator[Analysis | None]:
    """The analysis so far after each decision, and at last the whole. None is a mere pause."""
    if len(positions) != len(actions) + 1 or seat not in range(positions[0].players):
        raise ValueError("a review needs one more position than actions, and one of their seats")
    rows, decisions, estimates = [], [], []
    for index, position in enumerate(positions):
        root = yield from Node.root(position)
        rows.append([root.expected(s) + _edge(position, s) for s in range(position.players)])
        verdict = None
        if position.seat == seat and not position.over:
            played = actions[index] if index < len(actions) else None
            worth, verdict = yield from _decide(root, played)
            estimates.append(Estimate(index, position, worth, verdict.loss if verdict else 0))
        elif not index or position.over:
            estimates.append(Estimate(index, position, rows[-1][seat], 0))
        if verdict:
            decisions.append(Decision(index, verdict, _habit(position, verdict)))
        if verdict or index == len(actions):
            worths, luck = settle(estimates)
            yield Analysis(seat, _expected(rows, seat, worths), tuple(decisions), luck)


def _expected(
    rows: list[list[float]], seat: int, worths: dict[int, float]
) -> tuple[tuple[float, ...], ...]:
    """Between the seat's turns, the network's figure moves on from the search's last one."""
    insight, expected = 0.0, []
    for index, row in enumerate(rows):
        insight = worths[index] - row[seat] if index in worths else insight
        expected.append((*row[:seat], row[seat] + insight, *row[seat + 1 :]))
    return tuple(expected)


def _decide(root: Node, played: Action | None) -> Thinking[tuple[float, Verdict | None]]:
    """What a position is worth with the best move, and the verdict on the one that was played."""
    look = SecondLook(root)
    best = (yield from ranking(look))[0]
    worth = best.estimate() + _edge(root.position, root.position.seat)
    if played is None:
        return worth, None
    if alike(played, best.move.action):
        return worth, Verdict(played, played, 0, None)
    return worth, Verdict.of((yield from compare_in(look, best.move.action, played)))


def _edge(position: Position, seat: int) -> float:
    turns_left = len(position.orchards[seat].empty_cells)
    return EDGE * max(0, turns_left - 1)


def _habit(position: Position, verdict: Verdict) -> Habit | None:
    if not verdict.loss or not verdict.comparison:
        return None
    return reasons(position, verdict.comparison)[0].habit


def costliest_habit(analyses: Iterable[Analysis]) -> tuple[Habit, float] | None:
    costs: dict[Habit, float] = defaultdict(float)
    for analysis in analyses:
        for _, verdict, habit in analysis.decisions:
            if habit:
                costs[habit] += verdict.loss
    return max(costs.items(), key=lambda entry: entry[1], default=None)
