"""Reviews made up by hand, since a real one takes a quarter of a minute."""

from dataclasses import replace

from applejack import Plant
from applejack.bots.coach.analysis import Analysis, Decision
from applejack.bots.coach.comparing import Comparison, Split
from applejack.bots.coach.facts import Habit
from applejack.bots.coach.judging import Verdict
from applejack.engine.turn import play
from applejack.store.arriving import backup
from applejack.store.saves import seals
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from applejack.store.store import Store
from tests.storage import FakeStorage

GAPS = {1: 3.4, 2: 0.1, 4: 9.4, 6: 1.4, 9: 4.4}
"""By the seat's decision: a mistake, a good move, a blunder, an inaccuracy and a mistake."""


def made_up(game, seat=0, gaps=GAPS, habit=Habit.GROUPS):
    return made_up_from(game.positions, game.record.actions, seat, gaps, habit)


def made_up_from(positions, actions, seat, gaps=GAPS, habit=Habit.GROUPS):
    own = [index for index in range(len(actions)) if positions[index].seat == seat]
    decisions = []
    for number, index in enumerate(own):
        position, played = positions[index], actions[index]
        verdict = Verdict(played, played, 0, None)
        if gap := gaps.get(number):
            better = _another(position, played)
            onward, _events = play(position, better, iter(sorted(position.unseen)))
            line = _plants(onward)[:1] if onward.seat == seat else []
            split = Split(0, 0, 0, 0, 0, gap)
            verdict = Verdict.of(Comparison(better, played, gap, 0.1, split, tuple(line)))
        decisions.append(Decision(index, verdict, habit if verdict.loss else None))
    totals = [score.total for score in positions[-1].scores]
    moments = range(len(actions), -1, -1)
    expected = tuple(tuple(total + left * 0.4 for total in totals) for left in moments)
    return Analysis(seat, expected, tuple(decisions), 2.4)


def reviewed(game, *reviews, origin=Own(), updated=1):  # noqa: B008
    """A save with these reviews kept, or with one of the first seat."""
    record = game.record.to_data()
    kept = {
        str(review.seat): seals.sealed(review.to_data(), record, str(review.seat))
        for review in reviews or [made_up(game)]
    }
    return replace(Save.new(game, origin), reviews=kept, updated=updated)


def backup_of(*saves):
    store = Store(FakeStorage(), None)
    for save in saves:
        store.shelf.write(save)
    return backup.write(store).encode()


def _plants(position):
    return [action for action in position.legal_actions() if isinstance(action, Plant)]


def _another(position, played):
    cell = getattr(played, "cell", None)
    elsewhere = [plant for plant in _plants(position) if plant.cell != cell]
    return (elsewhere or [a for a in position.legal_actions() if a != played])[0]
