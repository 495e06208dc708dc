"""The rules of a turn: from one position and an action to the next position and its events."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from applejack.engine import events as ev
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES, TROUGHS, Tile
from applejack.engine.errors import N_, IllegalActionError
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Plot
from applejack.engine.position import CENTRE_SLOTS, Position
from applejack.engine.scoring import lap_pays_blossoms

T = TypeVar("T")
Outcome = tuple[Position, tuple[ev.Event, ...]]


def play(position: Position, action: Action, supply: Iterator[int]) -> Outcome:
    """Play an action. `supply` yields the unseen tiles, in the real order or a guessed one."""
    check(position, action)
    turn = _Turn(position, supply)
    match action:
        case Draw():
            turn.draw()
        case Keep(tile):
            turn.keep(tile)
            turn.finish()
        case Plant() | Pasture():
            turn.place(action)
            if not turn.position.must_keep:
                turn.finish()
    return turn.position, tuple(turn.events)


def forecast(position: Position, action: Plant | Pasture) -> Position:
    """The orchards and honey at the end of the turn. No tile is dealt, so none is revealed."""
    if not isinstance(action, Plant | Pasture):
        raise TypeError(f"only Plant and Pasture can be forecast, not {action!r}")
    return preview(position, action)[0]


def preview(position: Position, action: Plant | Pasture) -> Outcome:
    """Place a tile and move the die, but neither keep nor deal: no honey depends on those."""
    check(position, action)
    turn = _Turn(position, iter(()))
    turn.place(action)
    turn.move_die()
    return turn.position, tuple(turn.events)


def check(position: Position, action: Action) -> None:
    """Raise an error that says why, if the action is illegal."""
    if not isinstance(action, Action):
        raise TypeError(f"expected Plant, Pasture, Draw or Keep, not {action!r}")
    numbers = (getattr(action, name, None) for name in ("tile", "rotation"))
    if any(number is not None and type(number) is not int for number in numbers):
        raise TypeError(f"a tile's id and a rotation are whole numbers, unlike in {action!r}")
    if position.over:
        raise IllegalActionError(N_("the game is over"))
    if position.must_keep and not isinstance(action, Keep):
        raise IllegalActionError(N_("a new tile must be kept in reserve first"))
    if isinstance(action, Keep) and not position.must_keep:
        raise IllegalActionError(N_("a tile is kept only after placing the one in reserve"))
    tile = None if isinstance(action, Draw) else action.tile
    if position.drawn and tile != position.drawn.id:
        raise IllegalActionError(N_("the drawn tile {tile} must be placed"), tile=position.drawn.id)
    if isinstance(action, Draw) or action == Keep():
        if not position.unseen:
            raise IllegalActionError(N_("the supply is empty"))
    elif all(choice.id != tile for choice in position.choices):
        raise IllegalActionError(N_("tile {tile} is not on offer"), tile=tile)
    if isinstance(action, Plant | Pasture):
        _check_placing(position, action)


def _check_placing(position: Position, action: Plant | Pasture) -> None:
    if action.cell not in CELLS:
        raise IllegalActionError(N_("there is no cell {cell}"), cell=action.cell)
    if position.orchard[action.cell]:
        raise IllegalActionError(N_("cell {cell} is already taken"), cell=action.cell)
    if isinstance(action, Pasture):
        return
    if action.rotation not in range(6):
        raise IllegalActionError(N_("rotation {rotation} is not 0 to 5"), rotation=action.rotation)
    price, honey = TILES[action.tile].price, position.honey[position.seat]
    if price > honey:
        raise IllegalActionError(
            N_("tile {tile} costs {price}, you have {honey}"),
            tile=action.tile,
            price=price,
            honey=honey,
        )


class _Turn:
    """Works through one action step by step, noting the events."""

    def __init__(self, position: Position, supply: Iterator[int]) -> None:
        self.position = position
        self.seat = position.seat
        self.supply = supply
        self.events: list[ev.Event] = []

    def draw(self) -> None:
        (tile,) = self._deal(1)
        self.position = replace(self.position, drawn=tile)
        self.events.append(ev.Drew(self.seat, tile))

    def keep(self, tile_id: int | None) -> None:
        if tile_id is None:
            (tile,) = self._deal(1)
        else:
            tile = TILES[tile_id]
            self._take(tile)
        reserves = _put(self.position.reserves, self.seat, tile)
        self.position = replace(self.position, reserves=reserves)
        self.events.append(ev.Kept(self.seat, tile))

    def place(self, action: Plant | Pasture) -> None:
        tile, cell, orchard = TILES[action.tile], action.cell, self.position.orchard
        from_reserve = tile == self.position.reserves[self.seat]
        self._take(tile)
        if isinstance(action, Plant):
            plot = Plot(tile, action.rotation)
            self._pay(ev.Planted(self.seat, tile, cell))
            if pairs := orchard.hive_pairs(tile, cell, action.rotation):
                self._pay(ev.HivesMet(self.seat, cell, pairs))
        else:
            plot = Plot(tile, pasture=True)
            self._pay(ev.Pastured(self.seat, tile, cell))
        self.position = replace(
            self.position,
            orchards=_put(self.position.orchards, self.seat, orchard.with_plot(cell, plot)),
            must_keep=from_reserve and len(orchard.empty_cells) > 1,
        )

    def finish(self) -> None:
        self.move_die()
        if self.position.over:
            return
        if self.position.space.troughs:
            self._refill_troughs()
        else:
            self._refill_centre()

    def move_die(self) -> None:
        before = self.position
        self.position = after = replace(before, turn=before.turn + 1, must_keep=False)
        if after.over:
            return
        for variety in before.space.harvests:
            for seat, orchard in enumerate(after.orchards):
                self._pay(ev.Harvested(seat, variety, before.die, orchard.groups[variety]))
        if after.die > before.die:
            if lap_pays_blossoms(after.players, before.die):
                for seat, orchard in enumerate(after.orchards):
                    self._pay(ev.Blossomed(seat, orchard.blossoms, before.die))
            self.events.append(ev.LapBegan(after.die))
        if not after.space.troughs:
            self._pay(ev.CentreReached(self.seat, CENTRE_SLOTS - len(after.centre)))

    def _refill_troughs(self) -> None:
        position = self.position
        first, second = position.space.troughs
        if len(position.troughs[first]) + len(position.troughs[second]) > 1 or not position.unseen:
            return
        to_centre = position.players == 1 and len(position.centre) < CENTRE_SLOTS
        tiles = self._deal(TROUGHS + to_centre)
        troughs = list(position.troughs)
        for step, tile in enumerate(tiles[:TROUGHS]):
            troughs[(second + step) % TROUGHS] += (tile,)
        centre = position.centre + tiles[TROUGHS:]
        self.position = replace(self.position, troughs=tuple(troughs), centre=centre)
        self.events.append(ev.Refilled(tiles))

    def _refill_centre(self) -> None:
        if tiles := self._deal(max(0, 2 - len(self.position.centre))):
            self.position = replace(self.position, centre=self.position.centre + tiles)
            self.events.append(ev.Refilled(tiles))

    def _deal(self, count: int) -> tuple[Tile, ...]:
        dealt = tuple(islice(self.supply, count))
        self.position = replace(self.position, unseen=self.position.unseen.difference(dealt))
        return tuple(TILES[tile] for tile in dealt)

    def _take(self, tile: Tile) -> None:
        """Lift a face-up tile from wherever it lies."""
        position = self.position
        self.position = replace(
            position,
            troughs=tuple(_without(trough, tile) for trough in position.troughs),
            centre=_without(position.centre, tile),
            reserves=tuple(None if held == tile else held for held in position.reserves),
            drawn=None,
        )

    def _pay(self, payment: ev.Payment) -> None:
        if honey := payment.honey:
            purses = self.position.honey
            purses = _put(purses, payment.seat, purses[payment.seat] + honey)
            self.position = replace(self.position, honey=purses)
        self.events.append(payment)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(tiles: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    return tuple(other for other in tiles if other != tile) if tile in tiles else tiles
