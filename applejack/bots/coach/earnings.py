"""Where a player's honey comes from."""

from collections.abc import Iterable
from math import fsum
from typing import NamedTuple

from applejack.engine import events as ev
from applejack.engine.box import VARIETIES
from applejack.engine.orchard import Orchard
from applejack.engine.position import Position
from applejack.engine.scoring import FINAL_DIE, score


class Split(NamedTuple):
    hives: float = 0
    harvests: float = 0
    bonus: float = 0
    blossoms: float = 0
    price: float = 0
    """What pastures bring, less what tiles cost."""
    rest: float = 0
    """Solo's centre and, between two moves, whatever lies beyond the lines."""

    def less(self, other: "Split") -> "Split":
        return Split(*(ours - theirs for ours, theirs in zip(self, other, strict=True)))


_PARTS = {
    ev.HivesMet: "hives",
    ev.Harvested: "harvests",
    ev.Blossomed: "blossoms",
    ev.Planted: "price",
    ev.Pastured: "price",
    ev.CentreReached: "rest",
}


def mean(splits: list[Split]) -> Split:
    return Split(*(fsum(part) / len(splits) for part in zip(*splits, strict=True)))


def earned(events: Iterable[ev.Event], end: Position, seat: int) -> Split:
    """What these events paid a seat, and what its orchard is sure to pay after them."""
    parts = assured(end, end.orchards[seat])._asdict()
    for event in events:
        if isinstance(event, ev.Payment) and event.seat == seat:
            parts[_PARTS[type(event)]] += event.honey
    return Split(**parts)


def assured(position: Position, orchard: Orchard) -> Split:
    """What an orchard will pay from this turn on, even if nothing more is planted."""
    return Split(
        harvests=sum(harvests_ahead(position, orchard, variety) for variety in VARIETIES),
        bonus=score(orchard, 0).bonus,
        blossoms=orchard.blossoms * blossom_worth(position),
    )


def harvests_ahead(position: Position, orchard: Orchard, variety: str) -> int:
    """The final one included."""
    return 2 * orchard.harvest(variety, FINAL_DIE) + sum(
        orchard.harvest(variety, position.die_on(turn))
        for turn in range(position.turn, position.last_turn)
        for harvested in position.space_on(turn).harvests
        if harvested == variety
    )


def blossom_worth(position: Position) -> int:
    """What one pays from this turn on."""
    laps_to_end = range(position.die, FINAL_DIE) if position.players > 1 else ()
    return 1 + sum(laps_to_end)
