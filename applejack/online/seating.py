"""Who sits where: giving a game its keys, finding a guest a seat, and the rematch."""

import os
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256

from applejack.online import messages
from applejack.online.devices import Cipher
from applejack.store.fields import compact
from applejack.store.saves.ids import trunk
from applejack.store.saves.origin import Guest, Own
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Keys, Role, Seat, owners, people
from applejack.store.saves.setup import Setup
from applejack.store.saves.summary import Summary

_CHANCES = 10**6
"""Two who join within one second are told apart by lot."""


def hosted(save: Save, cipher: Cipher) -> Save:
    """With new keys, and with this device in the first person's seat unless it has one."""
    number = save.seat.number if save.seat else people(save.game.record.players)[0]
    pairs = {seat: _key_pair(cipher) for seat in people(save.game.record.players)}
    secret = {seat: pair[0] for seat, pair in pairs.items()}
    public = {seat: pair[1] for seat, pair in pairs.items()}
    keys = Keys(_key_pair(cipher)[0], secret.pop(number), public, secret, messages.VERSION)
    just_moved = owners(save.game)[-1:] == [number]
    unsent = max(save.sharing.unsent, int(just_moved))
    own = Seat(number, keys, unsent=unsent, notes=save.seat.notes if save.seat else {})
    # Whoever takes a seat in an imported game to play it has said that it is theirs.
    origin = Own() if isinstance(save.origin, Guest) and not save.scores else save.origin
    identity = save.identity or trunk(save.id)
    return replace(save, origin=origin, sharing=own, identity=identity, redo=())


def _key_pair(cipher: Cipher) -> tuple[str, str]:
    while not (public := cipher.public_key(secret := os.urandom(32).hex())):
        pass
    return secret, public


def invited(save: Save, name: str, now: int) -> Save:
    """An invitation as its reader accepts it. A free seat with their name is meant for them."""
    seat, players = save.seat, save.game.record.players
    assert seat
    if seat.keys and seat.role is Role.CLAIMING:
        free = seat.number, *sorted(seat.keys.unclaimed)
        named = (n for n in free if name and players[n].name.casefold() == name.casefold())
        holder = max(1, now) * _CHANCES + int.from_bytes(os.urandom(4)) % _CHANCES
        seat = replace(seat.moved_to(next(named, seat.number)), holder=holder, name=name)
    return replace(save.renamed({seat.number: name} if name else {}), sharing=seat)


def claimed(save: Save) -> Save:
    """Once the relays have said who is there: in the seat it hoped for, or else the next."""
    assert save.seat
    if save.seat.number in save.seat.taken and not _holds(save.seat):
        return _moved_on(save)
    return replace(save, sharing=replace(save.seat, role=Role.SEATED))


def reviewed(save: Save) -> Save:
    """After news: without the keys to seats that are taken, its own too if it has lost that."""
    seat = save.seat
    assert seat and seat.keys
    taken = seat.taken - seat.by_link  # Whoever plays by link may yet want their key.
    free = {number: key for number, key in seat.keys.unclaimed.items() if number not in taken}
    save = replace(save, sharing=replace(seat, keys=seat.keys._replace(unclaimed=free)))
    lost = seat.role is Role.SEATED and seat.number in seat.joins and not _holds(seat)
    return _moved_on(save) if lost else save


def _holds(seat: Seat) -> bool:
    join = seat.joins.get(seat.number)
    if join and join.is_reserved:
        return not seat.holder or bool(seat.unsent or seat.by_link)
    return join is not None and join.holder == seat.holder


def _moved_on(save: Save) -> Save:
    """What it has played in somebody else's seat, and has not sent, is taken back."""
    seat = save.seat
    assert seat and seat.keys
    game = save.game.rewound(len(save.game.steps) - seat.unsent)
    theirs = seat.joins.get(seat.number) or seat.vouches.get(seat.number)
    save = replace(save, game=game).renamed({seat.number: theirs.name} if theirs else {})
    free = {number: key for number, key in seat.keys.unclaimed.items() if number not in seat.taken}
    number, role = (min(free), Role.SEATED) if free else (seat.number, Role.WATCHING)
    keys = seat.keys._replace(own=free.pop(number, seat.keys.table), unclaimed=free)
    seat = replace(seat, number=number, keys=keys, role=role, unsent=0)
    return replace(save, sharing=seat.without_vouches_after(len(game.steps)))


def may_rematch(save: Save) -> bool:
    """It is for the same people, so all of them must have stayed."""
    return save.seat is not None and save.seat.role is Role.SEATED and not save.seat.left


def rematch(save: Save) -> Save:
    """The next game, begun by the next player.

    Every device works out the same one, so nobody needs an invitation, and two who ask for it at
    the same moment ask for the same.
    """
    record, seat = save.game.record, save.seat
    assert seat
    players, identity = record.players, rematch_identity(save.summary)

    def moved(by_seat: Mapping[int, str]) -> dict[int, str]:
        return {(number - 1) % len(players): key for number, key in by_seat.items()}

    setup = Setup.like(replace(record, players=(*players[1:], players[0])), save.chosen_order)
    last = seat.keys
    keys = last and last._replace(
        table=_derived(last.table), public=moved(last.public), unclaimed=moved(last.unclaimed)
    )
    by_link = frozenset((number - 1) % len(players) for number in seat.by_link)
    own = Seat((seat.number - 1) % len(players), keys, by_link=by_link, holder=seat.holder)
    game = setup.deal(_seed(save.summary))
    return Save(game, Own(), identity, identity, chosen_order=save.chosen_order, sharing=own)


def rematch_identity(game: Summary) -> str:
    return _derived(_seed(game))[:12]


def _seed(game: Summary) -> str:
    return _derived(compact([game.identity, list(game.deal.supply)]))


def _derived(text: str) -> str:
    return sha256(f"applejack rematch {text}".encode()).hexdigest()
