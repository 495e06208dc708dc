"""The rules of a turn: from one position and an action to the next position and its events."""

from collections.abc import Iterator
from itertools import islice

from applejack.engine import events as ev
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES, TROUGHS, Tile
from applejack.engine.errors import N_, IllegalActionError
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Plot
from applejack.engine.position import CENTRE_SLOTS, Position
from applejack.engine.scoring import lap_pays_blossoms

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
            if not turn.must_keep:
                turn.finish()
    return turn.outcome()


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
    return turn.outcome()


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
    """The table while one action is worked through step by step, and the events so far."""

    def __init__(self, before: Position, supply: Iterator[int]) -> None:
        self.before, self.seat, self.supply = before, before.seat, supply
        self.orchards = list(before.orchards)
        self.honey = list(before.honey)
        self.reserves = list(before.reserves)
        self.troughs = list(before.troughs)
        self.centre = before.centre
        self.unseen = before.unseen
        self.turn = before.turn
        self.drawn = before.drawn
        self.must_keep = before.must_keep
        self.events: list[ev.Event] = []

    def outcome(self) -> Outcome:
        after = Position(
            track=self.before.track,
            orchards=tuple(self.orchards),
            honey=tuple(self.honey),
            reserves=tuple(self.reserves),
            troughs=tuple(self.troughs),
            centre=self.centre,
            unseen=self.unseen,
            turn=self.turn,
            drawn=self.drawn,
            must_keep=self.must_keep,
        )
        return after, tuple(self.events)

    def draw(self) -> None:
        (self.drawn,) = self._deal(1)
        self.events.append(ev.Drew(self.seat, self.drawn))

    def keep(self, tile_id: int | None) -> None:
        if tile_id is None:
            (tile,) = self._deal(1)
        else:
            tile = TILES[tile_id]
            self._take(tile)
        self.reserves[self.seat] = tile
        self.events.append(ev.Kept(self.seat, tile))

    def place(self, action: Plant | Pasture) -> None:
        tile, cell, orchard = TILES[action.tile], action.cell, self.orchards[self.seat]
        self.must_keep = tile == self.reserves[self.seat] and len(orchard.empty_cells) > 1
        self._take(tile)
        if isinstance(action, Plant):
            plot = Plot(tile, action.rotation)
            self._pay(ev.Planted(self.seat, tile, cell))
            if pairs := orchard.hive_pairs(tile, cell, action.rotation):
                self._pay(ev.HivesMet(self.seat, cell, pairs))
        else:
            plot = Plot(tile, pasture=True)
            self._pay(ev.Pastured(self.seat, tile, cell))
        self.orchards[self.seat] = orchard.with_plot(cell, plot)

    def finish(self) -> None:
        self.move_die()
        if self.turn > self.before.last_turn:
            return
        if beside := self.before.space_on(self.turn).troughs:
            self._refill_troughs(*beside)
        else:
            self._refill_centre()

    def move_die(self) -> None:
        before, die = self.before, self.before.die
        self.turn += 1
        self.must_keep = False
        if self.turn > before.last_turn:
            return
        for variety in before.space.harvests:
            for seat, orchard in enumerate(self.orchards):
                self._pay(ev.Harvested(seat, variety, die, orchard.groups[variety]))
        if before.die_on(self.turn) > die:
            if lap_pays_blossoms(before.players, die):
                for seat, orchard in enumerate(self.orchards):
                    self._pay(ev.Blossomed(seat, orchard.blossoms, die))
            self.events.append(ev.LapBegan(die + 1))
        if not before.space_on(self.turn).troughs:
            self._pay(ev.CentreReached(self.seat, CENTRE_SLOTS - len(self.centre)))

    def _refill_troughs(self, first: int, second: int) -> None:
        if len(self.troughs[first]) + len(self.troughs[second]) > 1 or not self.unseen:
            return
        to_centre = self.before.players == 1 and len(self.centre) < CENTRE_SLOTS
        tiles = self._deal(TROUGHS + to_centre)
        for step, tile in enumerate(tiles[:TROUGHS]):
            self.troughs[(second + step) % TROUGHS] += (tile,)
        self.centre += tiles[TROUGHS:]
        self.events.append(ev.Refilled(tiles))

    def _refill_centre(self) -> None:
        if tiles := self._deal(max(0, 2 - len(self.centre))):
            self.centre += tiles
            self.events.append(ev.Refilled(tiles))

    def _deal(self, count: int) -> tuple[Tile, ...]:
        dealt = tuple(islice(self.supply, count))
        self.unseen = self.unseen.difference(dealt)
        return tuple(TILES[tile] for tile in dealt)

    def _take(self, tile: Tile) -> None:
        """Lift a face-up tile from wherever it lies."""
        self.troughs = [_without(trough, tile) for trough in self.troughs]
        self.centre = _without(self.centre, tile)
        self.reserves = [None if held == tile else held for held in self.reserves]
        self.drawn = None

    def _pay(self, payment: ev.Payment) -> None:
        self.honey[payment.seat] += payment.honey
        self.events.append(payment)


def _without(tiles: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    return tuple(other for other in tiles if other != tile) if tile in tiles else tiles
