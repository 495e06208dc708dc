"""What has happened while a person was not choosing: everyone's last tile, and who was paid."""

from collections.abc import Sequence
from typing import NamedTuple

from applejack.engine import events as ev
from applejack.engine.actions import Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.game import Step
from applejack.engine.orchard import Plot
from applejack.engine.players import Player


class Placed(NamedTuple):
    cell: str
    plot: Plot
    earned: int
    """From hives, or as a pasture."""


def last_placed(steps: Sequence[Step], seat: int) -> Placed | None:
    for before, action, events, _after in reversed(steps):
        if before.seat == seat and isinstance(action, Plant | Pasture):
            tile = TILES[action.tile]
            plot = Plot(tile, action.rotation) if isinstance(action, Plant) else Plot(tile, 0, True)
            earned = sum(e.honey for e in events if isinstance(e, ev.HivesMet | ev.Pastured))
            return Placed(action.cell, plot, earned)
    return None


def last_move(steps: Sequence[Step], players: Sequence[Player]) -> list[ev.Payment]:
    """What the person who moved last paid, and was paid, in that turn."""
    by_people = [step for step in steps if not players[step.before.seat].computer]
    return [
        event
        for step in by_people
        for event in step.events
        if step.before.turn == by_people[-1].before.turn
        and isinstance(event, ev.Payment)
        and event.seat == step.before.seat
    ]


def shared_payments(
    steps: Sequence[Step], players: Sequence[Player]
) -> list[ev.Harvested | ev.Blossomed]:
    """What harvests and blossoms have paid, from the last action of a person onwards."""
    events: list[ev.Event] = []
    for step in reversed(steps):
        events += step.events
        if not players[step.before.seat].computer or all(p.computer for p in players):
            break
    return [e for e in events if isinstance(e, ev.Harvested | ev.Blossomed) and e.honey]
