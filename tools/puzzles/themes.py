"""What a move does, by the facts of its position; and whether that is why it wins."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace

from applejack.bots.coach.comparing import Comparison
from applejack.engine.actions import Action, Draw, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.position import Position
from applejack.engine.scoring import FINAL_DIE
from applejack.engine.turn import forecast
from applejack.puzzles import Theme
from tools.puzzles.difficulty import hive_income

MUCH = 3
"""The least honey that an idea must bring, to be a puzzle's point."""


def shown(
    position: Position, solutions: Sequence[Action], among: Container[Theme] = tuple(Theme)
) -> list[Theme]:
    """The themes that are true of every solution, the rarest first."""
    return [
        theme
        for theme, is_true in _FACTS.items()
        if theme in among
        and (theme is Theme.DENYING) == (position.players > 1)
        and all(is_true(position, solution) for solution in solutions)
    ]


def next_idea(theme: Theme, position: Position, best: Action, others: Sequence[Action]) -> Action:
    """The first of the other moves that is not the best one's idea, played less well."""

    def is_a_variation(other: Action) -> bool:
        if theme is Theme.DENYING:
            return _tile(other) == _tile(best)
        if theme is Theme.PASTURE:
            return isinstance(other, Pasture)
        turned = isinstance(other, Plant) and _spot(other) == _spot(best)
        return turned and _FACTS[theme](position, other)

    return next((other for other in others if not is_a_variation(other)), others[0])


def sets_apart(theme: Theme, position: Position, best: Action, other: Action) -> bool:
    """Whether the best move has the idea and the other lacks it, by honey that is in plain view."""
    hives_now = hive_income(position, best) - hive_income(position, other)
    match theme:
        case Theme.TWO_HIVES:
            return hives_now >= MUCH and not _meets_two_hives(position, other)
        case Theme.PREPARING:
            hives_next = _income_next_turn(position, best) - _income_next_turn(position, other)
            return hives_next >= MUCH and hives_next > hives_now
        case Theme.JOINING:
            alone = _joined(position, best) - _joined(position, other)
            ahead = _final_harvest(position, best, alone) - _final_harvest(position, other, alone)
            return ahead >= MUCH
        case Theme.NEXT_VARIETY:
            return _bonus(position, best) > _bonus(position, other)
        case Theme.PASTURE:
            return not isinstance(other, Pasture)
        case Theme.DENYING:
            return _tile(other) != _tile(best)
    raise ValueError(f"{theme} is found only among the plans")


def is_the_point(theme: Theme, position: Position, comparison: Comparison) -> bool:
    """Whether, in the lines played, the idea's kind of honey makes up half of the gap or more."""
    split, half = comparison.split, max(MUCH, comparison.gap / 2)
    match theme:
        case Theme.TWO_HIVES:
            return split.hives >= half
        case Theme.PREPARING:
            return split.hives >= half and follows_up(
                position, comparison.better, comparison.follow_up
            )
        case Theme.JOINING:
            return split.harvests >= half
        case Theme.NEXT_VARIETY:
            return split.bonus >= half
        case Theme.PASTURE:
            return split.price >= half
        case Theme.DENYING:
            return split.rest >= half
    raise ValueError(f"{theme} is found only among the plans")


def follows_up(position: Position, first: Action, second: Action | None) -> bool:
    """Whether the second plants a tile that is in view, to earn much from a hive of the first."""
    if not isinstance(first, Plant) or not isinstance(second, Plant):
        return False
    after, tile = forecast(position, first), TILES[second.tile]
    pairs = after.orchard.hive_pairs(tile, second.cell, second.rotation)
    met = (pair for pair in pairs if NEIGHBOURS[second.cell][pair.edge] == first.cell)
    return tile in after.offer and any(pair.honey >= MUCH for pair in met)


def _takes_from_the_opponent(position: Position, action: Action) -> bool:
    if not isinstance(action, Plant | Pasture):
        return False
    tile, after = TILES[action.tile], forecast(position, action)
    within_reach = any(tile in position.troughs[trough] for trough in after.space.troughs)
    return within_reach and tile.price <= after.honey[after.seat]


def _pastures_by_choice(position: Position, action: Action) -> bool:
    """Whether it is a pasture, though a tile could be planted to earn much from hives."""
    return isinstance(action, Pasture) and any(
        hive_income(position, way) >= MUCH for way in position.legal_actions()
    )


def _joins_groups(position: Position, action: Action) -> bool:
    return bool(_joined(position, action))


def _adds_a_variety(position: Position, action: Action) -> bool:
    return _bonus(position, action) > position.scores[position.seat].bonus


def _meets_two_hives(position: Position, action: Action) -> bool:
    if not isinstance(action, Plant):
        return False
    return len(position.orchard.hive_pairs(TILES[action.tile], action.cell, action.rotation)) >= 2


def _prepares_a_hive(position: Position, action: Action) -> bool:
    """Whether a tile in view can be bought next turn, and earn from a hive of this one."""
    if not isinstance(action, Plant):
        return False
    tile, after = TILES[action.tile], forecast(position, action)
    faced = [NEIGHBOURS[action.cell][edge] for edge in tile.hives_at(action.rotation)]
    return any(cell in after.orchard.empty_cells for cell in faced) and any(
        other.hives and other.price <= after.honey[0] and min(other.price, tile.price) >= MUCH
        for other in after.offer
    )


def _income_next_turn(position: Position, action: Action) -> int:
    """The most that a tile in view could earn from hives, in the solo turn after this action."""
    if isinstance(action, Plant | Pasture):
        after = forecast(position, action)
    else:
        after = replace(position, turn=position.turn + 1)
    return max(hive_income(after, way) for way in (Draw(), *after.legal_actions()))


def _joined(position: Position, action: Action) -> set[str]:
    """The varieties of which the tile touches two groups or more."""
    if not isinstance(action, Plant):
        return set()
    around, groups = set(NEIGHBOURS[action.cell]), position.orchard.groups
    return {
        variety
        for variety, _ in TILES[action.tile].apples
        if sum(not around.isdisjoint(group.cells) for group in groups[variety]) >= 2
    }


def _final_harvest(position: Position, action: Action, varieties: Iterable[str]) -> int:
    orchard = _planted(position, action).orchards[position.seat]
    return 2 * sum(orchard.harvest(variety, FINAL_DIE) for variety in varieties)


def _bonus(position: Position, action: Action) -> int:
    return _planted(position, action).scores[position.seat].bonus


def _planted(position: Position, action: Action) -> Position:
    return forecast(position, action) if isinstance(action, Plant) else position


def _tile(action: Action) -> int | None:
    return action.tile if isinstance(action, Plant | Pasture) else None


def _spot(action: Action) -> tuple[int, str] | None:
    return (action.tile, action.cell) if isinstance(action, Plant | Pasture) else None


_FACTS: dict[Theme, Callable[[Position, Action], bool]] = {
    Theme.DENYING: _takes_from_the_opponent,
    Theme.PASTURE: _pastures_by_choice,
    Theme.NEXT_VARIETY: _adds_a_variety,
    Theme.JOINING: _joins_groups,
    Theme.TWO_HIVES: _meets_two_hives,
    Theme.PREPARING: _prepares_a_hive,
}
