"""How a saved game stands, read from its summary: the orchards, and whose turn it is.

A summary's actions have not been checked, so whatever makes no sense is passed over.
"""

from contextlib import suppress
from functools import lru_cache, reduce

from applejack.engine.actions import Pasture, Plant, parse_action
from applejack.engine.box import RIMS, TILES, Rim
from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard, Plot
from applejack.engine.position import TURNS_EACH
from applejack.engine.record import Record
from applejack.store.saves.seat import next_person
from applejack.store.saves.summary import Summary

_PLACING = ("plant", "pasture")


def orchard(game: Summary, seat: int) -> Orchard:
    plots = dict(placements(game, seat))
    return Orchard(rim(game, seat), tuple(map(plots.get, CELLS)))


def rim(game: Summary, seat: int) -> Rim:
    return RIMS.get(game.players[seat].orchard, RIMS["A"])


def placements(game: Summary, seat: int) -> list[tuple[str, Plot]]:
    """What a seat has put on which cell, in the order of play."""
    placings = [line for line in game.actions.splitlines() if line.startswith(_PLACING)]
    return list(filter(None, map(_placed, placings[seat :: len(game.players)])))


def seat_to_move(game: Summary) -> int:
    return _finished_turns(game) % len(game.players)


def awaited(game: Summary) -> int | None:
    """In a game with seats, the person whose device must act next."""
    if game.seat is None or game.ended:
        return None
    person = next_person(game.seat.playing(game.players), _finished_turns(game))
    return game.you if person is None else person


def is_ours_to_play(game: Summary) -> bool:
    return game.you is not None and awaited(game) == game.you


def may_leave(game: Summary) -> bool:
    return game.seat is not None and game.seat.plays and not game.ended


def needs_us(game: Summary) -> bool:
    """Whether people on other devices are waiting for this one."""
    return is_ours_to_play(game) or game.sharing.unsent > 0


def turn_number(game: Summary) -> int:
    return min(_finished_turns(game) // len(game.players) + 1, TURNS_EACH)


def _placed(line: str) -> tuple[str, Plot] | None:
    with suppress(ApplejackError):
        match parse_action(line):
            case Plant(tile, cell, rotation) if tile in TILES and cell in CELLS:
                return cell, Plot(TILES[tile], rotation)
            case Pasture(tile, cell) if tile in TILES and cell in CELLS:
                return cell, Plot(TILES[tile], pasture=True)
    return None


def _finished_turns(game: Summary) -> int:
    return game.turns - (game.deal.reserve and _must_keep(game))


@lru_cache(64)  # It may replay the game, and a list asks several times for each row.
def _must_keep(game: Summary) -> bool:
    """Whether the last tile came from the reserve, so that its player has yet to keep another."""
    players, deal, lines = len(game.players), game.deal, game.actions.splitlines()
    if not lines or not lines[-1].startswith(_PLACING) or game.turns > (TURNS_EACH - 1) * players:
        return False
    seat, placed = (game.turns - 1) % players, 0
    kept = None
    for line in lines:
        placed += line.startswith(_PLACING)
        if line.startswith("keep") and (placed - 1) % players == seat:
            kept = line.removeprefix("keep ")
    record = Record(deal.players, tuple(deal.supply), True, deal.harvest_order, tuple(deal.kept))
    with suppress(ApplejackError):
        if kept in (None, "draw"):
            start = Game.from_record(Record.from_data(record.to_data()))
            if kept == "draw":
                # Only playing the game through tells which tile was on top of the supply.
                return reduce(Game.play, lines, start).position.must_keep
            dealt = start.position.reserves[seat]
            kept = dealt and str(dealt.id)
        return lines[-1].split()[1:2] == [kept]
    return False
