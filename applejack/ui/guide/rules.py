"""Each rule in a sentence, for the first time that it matters."""

from collections.abc import Callable

from applejack.engine import events as ev
from applejack.engine.position import TURNS_EACH
from applejack.engine.scoring import BONUS, BONUS_GROUP, FINAL_DIE
from applejack.ui.guide.round import Round
from applejack.ui.table.choice import shortfall
from applejack.ui.text import words
from applejack.ui.text.i18n import _

_NEAR_THE_END = 4
"""In turns left."""


def _aim(last: Round) -> str | None:
    if last.move:
        return None
    return _(
        "Hello! The most honey after {turns} turns wins. Let hives meet, and keep each colour of "
        "apple together.",
        turns=TURNS_EACH,
    )


def _second_lap(last: Round) -> str | None:
    return _lap(last) if last.position.die < FINAL_DIE else None


def _last_lap(last: Round) -> str | None:
    return _lap(last) if last.position.die == FINAL_DIE else None


def _lap(last: Round) -> str | None:
    for lap in last.paid(ev.Blossomed):
        return _(
            "The die has gone round, so each blossom paid {each} honey. From now on, harvests pay "
            "apples minus\xa0{die}.",
            each=lap.die,
            die=last.position.die,
        )
    return None


def _end(last: Round) -> str | None:
    if len(last.position.orchard.empty_cells) != _NEAR_THE_END:
        return None
    return _(
        "Four turns left! At the end, each group pays 2 honey for every apple after the third."
    )


def _drawn(last: Round) -> str | None:
    if not last.position.drawn:
        return None
    return _("A drawn tile cannot go back. If you do not like it, lay it down as a pasture.")


def _too_dear(last: Round) -> str | None:
    if not any(shortfall(last.position, tile) for tile in last.position.choices):
        return None
    return _("You pay before the hives pay you. A tile that costs too much can still be a pasture.")


def _pasture(last: Round) -> str | None:
    if not last.paid(ev.Pastured):
        return None
    return _("Sheep pay 2 honey once. They have no apples or hives, so nothing can join them.")


def _lower_hive(last: Round) -> str | None:
    for pair in (pair for met in last.paid(ev.HivesMet) for pair in met.pairs):
        if pair.own != pair.other:
            return _(
                "Your hive of {own} met a hive of {other}. Two hives pay the lower number: "
                "{honey}.",
                own=pair.own,
                other=pair.other,
                honey=pair.honey,
            )
    return None


def _harvest(last: Round) -> str | None:
    for harvest in last.paid(ev.Harvested):
        for group in (group for group in harvest.groups if group.pays(harvest.die)):
            return _(
                "A harvest! One group of {size} {variety} apples paid {honey} honey: its apples, "
                "minus the {die} on the die.",
                variety=words.variety(harvest.variety),
                size=group.apples,
                honey=group.pays(harvest.die),
                die=harvest.die,
            )
    return None


def _small_group(last: Round) -> str | None:
    for harvest in last.paid(ev.Harvested):
        if harvest.groups and not harvest.honey:
            return _(
                "The harvest of {variety} apples paid you nothing. A group needs more apples than "
                "the die shows.",
                variety=words.variety(harvest.variety),
            )
    return None


def _wasted(last: Round) -> str | None:
    earned = sum(met.honey for met in last.paid(ev.HivesMet))
    if not last.move or max(last.move.wasted.values(), default=0) <= earned:
        return None
    return _(
        "That tile closed in a hive of {hive}. Hives pay only when they meet, edge to edge.",
        hive=max(last.move.wasted.values()),
    )


def _blossoms(last: Round) -> str | None:
    if not last.position.orchard.blossoms or last.position.die > 1:
        return None
    return _(
        "Blossoms are worth having! Each pays 1 honey after turn 8, 2 after turn 16, and 1 at the "
        "end."
    )


def _bonus(last: Round) -> str | None:
    if not any(last.position.orchard.yields(FINAL_DIE)):
        return None
    return _(
        "You have a group of {size} or more! With four colours like that you earn a bonus, and "
        "all seven earn\xa0{most}.",
        size=BONUS_GROUP,
        most=BONUS[-1],
    )


def _later_seat(last: Round) -> str | None:
    if last.position.turn // last.position.players != 1:
        return None
    return _(
        "Whoever goes second gets 4 more honey to start with. If you like no tile, Draw gives you "
        "a surprise one."
    )


def _hidden_score(last: Round) -> str | None:
    if last.position.die == 1:
        return None
    return _(
        "Our apples count at the end too. Tap my name or yours to see an orchard and what it is "
        "worth."
    )


def _help(last: Round) -> str | None:
    if not any(step.revealed for step in last.steps):
        return None
    return _(
        "Hint is help, and so is Undo once new tiles are out. That is fine, but the ladder needs "
        "a win without."
    )


RULES: dict[str, Callable[[Round], str | None]] = {
    "aim": _aim,
    "second-lap": _second_lap,
    "last-lap": _last_lap,
    "end": _end,
    "later-seat": _later_seat,
    "drawn": _drawn,
    "too-dear": _too_dear,
    "pasture": _pasture,
    "blossoms": _blossoms,
    "lower-hive": _lower_hive,
    "harvest": _harvest,
    "small-group": _small_group,
    "wasted": _wasted,
    "bonus": _bonus,
    "help": _help,
    "hidden-score": _hidden_score,
}
"""By the name under which it is stored as explained. Those that will not come up again lead."""
