"""The moves open to the player whose turn it is, each with the network's value."""

from collections.abc import Iterator
from typing import NamedTuple

from applejack.bots.learned.packed_orchard import PASTURE, PackedOrchard, Rating
from applejack.bots.learned.shapes import BIT, CELL_AT
from applejack.bots.learned.value import HIDDEN_TILE, NO_TILE, Valuer
from applejack.bots.thinking import Thinking
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.position import Position

NOWHERE = -1
SHORTLIST = 5
"""How many of the sieve's favourites the network judges, when time is short."""


class Move(NamedTuple):
    """A draw, a keep, or a placement together with any keep that must follow it."""

    value: float
    """The mover's expected final score."""
    tile: int = NO_TILE
    face: int = PASTURE
    cell: int = NOWHERE
    rotation: int = 0
    keep: int = NO_TILE

    @property
    def draws(self) -> bool:
        return self.tile == self.keep == NO_TILE

    def actions(self) -> list[Action]:
        if self.draws:
            return [Draw()]
        actions: list[Action] = []
        if self.face != PASTURE:
            actions.append(Plant(self.tile, CELL_AT[self.cell], self.rotation))
        elif self.tile != NO_TILE:
            actions.append(Pasture(self.tile, CELL_AT[self.cell]))
        if self.keep != NO_TILE:
            actions.append(Keep(None if self.keep == HIDDEN_TILE else self.keep))
        return actions

    @property
    def action(self) -> Action:
        return self.actions()[0]


class MoveFinder:
    def __init__(self, position: Position, packed: PackedOrchard) -> None:
        self.position = position
        self.packed = packed
        self.honey = position.honey[position.seat]
        self.valuer = Valuer(packed.network, position, position.turn + position.players)
        held = position.reserves[position.seat]
        self.reserve = held.id if held else NO_TILE
        self.tiles = [tile.id for tile in position.choices]
        self.keeps = [tile.id for tile in position.offer]
        if position.unseen:
            self.keeps.insert(0, HIDDEN_TILE)

    def quick_best(self) -> Move:
        """The best of the few moves that the sieve favours. Searches play this."""
        if self.position.must_keep:
            return max(map(self._keeping, self.keeps))
        ratings = self.ratings()
        ratings.sort(reverse=True)
        shortlist = ratings[: SHORTLIST - 2 if self.position.drawn else SHORTLIST]
        moves = [self._judge(face or self.tiles[0], face, *spot) for _, face, *spot in shortlist]
        best = max(moves)
        contenders = [best, *self._variations(best)]
        # So far a tile from the reserve was judged with a blind keep, which undersells it.
        if from_reserve := [move for move in moves + contenders if move.keep != NO_TILE]:
            contenders.append(self._with_best_keep(max(from_reserve)))
        if self.position.can_draw:
            contenders.append(self._drawing())
        return max(contenders)

    def ranked(self, breadth: int) -> Thinking[list[Move]]:
        """The sieve's `breadth` favourites, and the variations on the best of them, best first."""
        if self.position.must_keep:
            return sorted(map(self._keeping, self.keeps), reverse=True)
        for tile in self.tiles:
            self._ratings_for(tile)
            yield
        moves = []
        for _, face, cell, rotation in sorted(self.ratings(), reverse=True)[:breadth]:
            moves.append(
                self._with_best_keep(self._judge(face or self.tiles[0], face, cell, rotation))
            )
            yield
        for move in sorted(moves, reverse=True)[: breadth // 4]:
            for variation in self._variations(move):
                moves.append(self._with_best_keep(variation))
                yield
        if self.position.can_draw:
            moves.append(self._drawing())
        return sorted(moves, reverse=True)

    def move_for(self, action: Action) -> Move:
        match action:
            case Draw():
                return self._drawing()
            case Keep(tile):
                return self._keeping(HIDDEN_TILE if tile is None else tile)
            case Pasture(tile, cell):
                return self._with_best_keep(self._judge(tile, PASTURE, BIT[cell], 0))
            case Plant(tile, cell, rotation):
                rotation %= len(TILES[tile].rotations())
                return self._with_best_keep(self._judge(tile, tile, BIT[cell], rotation))

    def ratings(self) -> list[Rating]:
        """The sieve's opinion of a pasture and of each affordable tile, on every empty cell."""
        ratings = self.packed.ratings(PASTURE, self.honey, self.valuer.schedule.waits).copy()
        for tile in self.tiles:
            ratings += self._ratings_for(tile)
        return ratings

    def _ratings_for(self, tile: int) -> list[Rating]:
        if TILES[tile].price > self.honey:
            return []
        return self.packed.ratings(tile, self.honey, self.valuer.schedule.waits)

    def _judge(self, tile: int, face: int, cell: int, rotation: int, keep: int = NO_TILE) -> Move:
        packed, gain = self.packed.after(face, cell, rotation)
        taken, reserve = tile, self.reserve
        if tile == reserve and packed.cell_edges:
            taken = reserve = keep = keep or self.keeps[0]
        value = self.valuer.value(packed, self.honey + gain, taken, reserve)
        return Move(value, tile, face, cell, rotation, keep)

    def _variations(self, move: Move) -> Iterator[Move]:
        """The same cell, with the tile turned another way or with another tile as the pasture."""
        _, tile, face, cell, first, _ = move
        if face == PASTURE:
            return (self._judge(other, PASTURE, cell, 0) for other in self.tiles[1:])
        rotations = self.packed.other_rotations(face, cell, first)
        return (self._judge(tile, face, cell, rotation) for rotation in rotations)

    def _with_best_keep(self, move: Move) -> Move:
        if move.keep == NO_TILE:
            return move
        _, tile, face, cell, rotation, _ = move
        return max([move, *(self._judge(tile, face, cell, rotation, k) for k in self.keeps[1:])])

    def _keeping(self, tile: int) -> Move:
        return Move(self.valuer.value(self.packed, self.honey, tile, tile), keep=tile)

    def _drawing(self) -> Move:
        valuer = Valuer(self.packed.network, self.position, self.position.turn, drawing=True)
        return Move(valuer.value(self.packed, self.honey, NO_TILE, self.reserve))
