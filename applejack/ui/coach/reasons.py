"""Why a move is worth playing, in facts that the player can check on the board."""

from collections.abc import Iterator

from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES, Tile
from applejack.engine.events import PASTURE_HONEY
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.orchard import Plot
from applejack.engine.position import Position
from applejack.ui.table.choice import best_income
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext
from applejack.ui.text.prospects import BONUS_GROUP, prospect

Fact = tuple[float, str]
"""Roughly what it is worth in honey, and its words."""


def reason(position: Position, action: Action) -> str:
    match action:
        case Plant():
            facts = list(_planting(position, action))
        case Pasture():
            facts = list(_pasturing(position, action))
        case Keep(int(tile)):
            facts = list(_keeping(position, TILES[tile]))
        case Draw() | Keep():
            facts = [(0, _blind(position))]
    facts.sort(key=lambda fact: -fact[0])
    return words.capital("; ".join(text for _worth, text in facts[:2])) + "."


def _planting(position: Position, action: Plant) -> Iterator[Fact]:
    tile, cell, before = TILES[action.tile], action.cell, position.orchard
    after = before.with_plot(cell, Plot(tile, action.rotation))
    for variety, _count in tile.apples:
        (group,) = (group for group in after.groups[variety] if cell in group.cells)
        yield _growing(position, variety, group.cells, group.apples)
    if income := before.hive_income(tile, cell, action.rotation):
        if income >= tile.price:
            yield income, _("its hives pay {honey}, the whole price", honey=words.honey(income))
        else:
            yield income * 0.8, _("its hives pay back {honey}", honey=words.honey(income))
    if tile.blossoms:
        yield 1.5 * tile.blossoms, _("adds {blossoms}", blossoms=words.blossoms(tile.blossoms))
    facing = (NEIGHBOURS[cell][edge] for edge in tile.hives_at(action.rotation))
    if opened := sum(neighbour in after.empty_cells for neighbour in facing):
        text = ngettext(
            "leaves a hive of {price} open", "leaves {n} hives of {price} open", opened,
            price=tile.price,
        )  # fmt: skip
        yield opened * tile.price * 0.25, text


def _growing(position: Position, variety: str, cells: tuple[str, ...], apples: int) -> Fact:
    outlook, name = (
        prospect(position, position.seat, position.orchards[position.seat], variety),
        words.variety(variety),
    )
    joined = sum(group.cells[0] in cells for group in outlook.groups)
    if joined > 1:
        worth = 5 + apples
        text = ngettext(
            "joins {n} {variety} group", "joins {n} {variety} groups", joined, variety=name
        )
    elif outlook.missing and apples >= BONUS_GROUP:
        worth, text = 4 + apples, _("makes {variety} count for the bonus", variety=name)
    elif joined:
        worth = 2 + apples
        text = _("grows the {variety} group to {size}", variety=name, size=apples)
    else:
        worth, text = apples, _("starts a new {variety} group of {size}", variety=name, size=apples)
    if outlook.wait.turns and outlook.wait.turns <= 2 * position.players and apples > position.die:
        return worth + 2, _("{fact} (harvest {when})", fact=text, when=outlook.wait)
    return worth, text


def _pasturing(position: Position, action: Pasture) -> Iterator[Fact]:
    price, honey = TILES[action.tile].price, position.honey[position.seat]
    if price > honey:
        yield 2, _("it costs {price}, and you have {honey}", price=price, honey=honey)
    else:
        yield 2, _("takes {gain} instead of paying {price}", gain=PASTURE_HONEY, price=price)
    if not position.orchard.open_hives[action.cell]:
        yield 1, _("no open hive is wasted on {cell}", cell=action.cell)


def _keeping(position: Position, tile: Tile) -> Iterator[Fact]:
    orchard = position.orchard
    for variety, count in tile.apples:
        if groups := orchard.groups[variety]:
            size = max(group.apples for group in groups)
            name = words.variety(variety)
            yield size + count, _("suits your {variety} group of {size}", variety=name, size=size)
    income = max(best_income(orchard, tile, cell) for cell in orchard.empty_cells)
    if income:
        yield income * 0.8, _("its hives can pay {honey}", honey=words.honey(income))
    yield 0, _("its price of {price} is only paid when it is planted", price=tile.price)


def _blind(position: Position) -> str:
    """Point to the unseen tiles that show the player's best variety."""
    orchard, unseen = position.orchard, [TILES[tile] for tile in position.unseen]
    best = max(orchard.groups, key=lambda variety: orchard.harvest(variety, 0))
    if orchard.groups[best] and (count := sum(bool(tile.apples_of(best)) for tile in unseen)):
        return _(
            "unseen tiles that would add to {variety}: {count} of {unseen}",
            variety=words.variety(best),
            count=count,
            unseen=len(unseen),
        )
    count = sum(tile.price <= position.honey[position.seat] for tile in unseen)
    return _(
        "unseen tiles that you can afford: {count} of {unseen}", count=count, unseen=len(unseen)
    )
