"""The one thing that the opponent says in a turn of a guided game, if anything."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from applejack.engine import events as ev
from applejack.engine.actions import Plant
from applejack.engine.box import VARIETIES
from applejack.engine.orchard import Plot
from applejack.engine.scoring import BONUS_GROUP
from applejack.ui.guide.round import Round
from applejack.ui.guide.rules import RULES
from applejack.ui.table import facts
from applejack.ui.table.trial import Trial
from applejack.ui.text import words
from applejack.ui.text.i18n import _

PLAIN_GAIN = 4
"""Less honey than this is not worth a word."""


class Remark(NamedTuple):
    text: str
    rule: str | None = None


def remark(last: Round, explained: Container[str]) -> Remark | None:
    for name, rule in RULES.items():
        if name not in explained and (text := rule(last)):
            return Remark(text, name)
    if not (move := last.move) or last.position.drawn:
        return None
    return next(map(Remark, (*_missed(move), *_praise(last, move))), None)


class _Marks(NamedTuple):
    """What the table shows of a planting."""

    honey: int
    joins: frozenset[str]
    left_open: int

    def cover(self, other: "_Marks") -> bool:
        return (
            self.honey >= other.honey
            and self.joins >= other.joins
            and self.left_open >= other.left_open
        )


def _marks(move: Trial, cell: str, plot: Plot) -> _Marks:
    orchard = move.before.orchard
    return _Marks(
        orchard.hive_income(plot.tile, cell, plot.rotation),
        frozenset(facts.joins(orchard, plot.tile, cell)),
        len(facts.left_open(orchard, cell, plot)),
    )


def _missed(move: Trial) -> Iterator[str]:
    """Only where the same tile was better by one of the marks, and worse by none."""
    before, tile = move.before, move.plot.tile
    if tile.price > before.honey[before.seat]:
        return
    others = [
        _marks(move, cell, Plot(tile, rotation))
        for cell in before.orchard.empty_cells
        for rotation in tile.rotations()
    ]
    if not isinstance(move.action, Plant):
        if (most := max(other.honey for other in others)) >= tile.price + ev.PASTURE_HONEY:
            yield _(
                "Nice sheep! But as a tree, that tile would have cost {price} and paid you "
                "{honey}.",
                price=tile.price,
                honey=most,
            )
        return
    played = _marks(move, move.action.cell, move.plot)
    better = [other for other in others if other.cover(played)]
    if (more := max(other.honey for other in better) - played.honey) >= PLAIN_GAIN:
        yield _(
            "That tile could have paid {honey} more from its hives. I miss those too! Look for "
            "the drops.",
            honey=more,
        )
    joinable = [v for v in VARIETIES if any(v in other.joins for other in better)]
    if joinable and not played.joins:
        yield _(
            "On another cell, its {variety} apples would have joined a group. The little apples "
            "show where.",
            variety=words.variety(joinable[0]),
        )


def _praise(last: Round, move: Trial) -> Iterator[str]:
    if not isinstance(move.action, Plant):
        return
    seat, tile = move.before.seat, move.plot.tile
    was, now = move.before.scores[seat], move.after.scores[seat]
    if now.bonus > was.bonus:
        yield _(
            "Wonderful! One more colour has a group of {size} or more. Your bonus at the end is "
            "now {bonus}.",
            size=BONUS_GROUP,
            bonus=now.bonus,
        )
    marks = _marks(move, move.action.cell, move.plot)
    if marks.honey >= tile.price + PLAIN_GAIN:
        yield _(
            "Clever! That tree cost {price}, and its hives paid you {honey}.",
            price=tile.price,
            honey=marks.honey,
        )
    if len(marks.joins) > 1:
        joined = words.listed(words.variety(v) for v in VARIETIES if v in marks.joins)
        yield _("Well spotted! One tile joined several groups: {varieties}.", varieties=joined)
    if (harvest := sum(paid.honey for paid in last.paid(ev.Harvested))) > PLAIN_GAIN:
        yield _("What a harvest! Your apples earned {honey}.", honey=words.honey(harvest))
    if marks.honey >= PLAIN_GAIN and marks.joins and marks.left_open:
        yield _(
            "Honey, apples that join and a hive left open, all at once. That is how it is done!"
        )
