"""How a device comes to agree with the others: what it signs, and what it accepts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from applejack.engine.actions import Action
from applejack.engine.errors import IllegalActionError
from applejack.engine.game import Game
from applejack.online import seating
from applejack.online.devices import Cipher
from applejack.online.messages import Message, Moves, Rematch
from applejack.store.fields import compact
from applejack.store.saves import notes
from applejack.store.saves.notes import Greeting, Join, Leave, Note, PutAway, outdoes
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Keys, Role, Seat, Vouch, in_common, owners, people, rank


def signed(save: Save, cipher: Cipher) -> Save:
    """With this seat's signature under all that it has played and said."""
    seat, keys = _seat_and_keys(save)
    if seat.role is not Role.SEATED:
        return save
    name = seat.name or save.game.record.players[seat.number].name
    secrets = {**keys.unclaimed, seat.number: keys.own}
    for note in _unsigned(save, name):
        signature = cipher.sign(secrets[notes.signer(note)], _noted(save, note))
        seat = seat.noting(note._replace(signature=signature))
    played, last = _played(save), seat.vouches.get(seat.number)
    # In version 1, a vouch for no action at all is how a seat joins.
    if (played or keys.protocol == 1) and seat.plays and not (last and last.actions >= played):
        statement = _statement(save, seat.number, name, save.game.record.actions[:played])
        vouch = Vouch(played, name, cipher.sign(keys.own, statement))
        seat = replace(seat, vouches={**seat.vouches, seat.number: vouch})
    return save if seat == save.seat else replace(save.renamed({seat.number: name}), sharing=seat)


def _unsigned(save: Save, name: str) -> Iterator[Note]:
    """What the table has yet to be told: of this seat, and of those that play by link."""
    seat, keys = _seat_and_keys(save)
    for note in (note for note in seat.notes.values() if not note.signature):
        if note.by == seat.number:
            yield note
        elif isinstance(note, Leave | PutAway):
            yield note._replace(witness=seat.number)
    for number in (seat.by_link & keys.unclaimed.keys()) - seat.taken:
        yield Join(number, 0, save.game.record.players[number].name)
    last = seat.joins.get(seat.number)
    settled = (
        not seat.holder or seat.unsent > 0 or bool(last and (last.settled or last.is_reserved))
    )
    if not last or (last.name, last.settled) != (name, settled):
        revision = last.revision + (last.name != name) if last else 0
        yield Join(seat.number, seat.holder, name, settled, revision)


def _played(save: Save) -> int:
    """The number of actions up to this seat's last. In version 1 it answered for computers too."""
    seat, keys = _seat_and_keys(save)
    steps = save.game.steps
    movers = owners(save.game) if keys.protocol == 1 else [step.before.seat for step in steps]
    return max((index + 1 for index, mover in enumerate(movers) if mover == seat.number), default=0)


def heard(save: Save, message: Message, cipher: Cipher) -> Save:
    """With whatever the message adds, which may be nothing."""
    seat, _keys = _seat_and_keys(save)
    match message:
        case Moves():
            save = _with_moves(save, message, cipher)
        case Rematch() if save.game.position.over:
            save = replace(save, sharing=replace(seat, rematch=True))
        case Join() | Leave() | PutAway() | Greeting():
            save = _with_note(save, message, cipher)
    return seating.reviewed(save)


def _with_note(save: Save, note: Note, cipher: Cipher) -> Save:
    seat, keys = _seat_and_keys(save)
    about = note.seat if isinstance(note, Leave) else note.by
    if not {about, note.by, notes.signer(note)} <= keys.public.keys() or not outdoes(
        note, seat.notes.get(note.slot)
    ):
        return save
    if not cipher.verify(keys.public[notes.signer(note)], _noted(save, note), note.signature):
        return save
    last, seat = seat.joins.get(about), seat.noting(note)
    if isinstance(note, Join):
        save = save.renamed({note.seat: note.name})
        is_later = not last or note.revision >= last.revision
        if seat.name and is_later and (note.seat, note.holder) == (seat.number, seat.holder):
            seat = replace(seat, name=note.name)  # It was corrected on another device.
    return replace(save, sharing=seat)


def _with_moves(save: Save, message: Moves, cipher: Cipher) -> Save:
    seat, keys = _seat_and_keys(save)
    common = in_common(save.game.record.actions, message.actions)

    def genuine(number: int, vouch: Vouch) -> bool:
        statement = _statement(save, number, vouch.name, message.actions[: vouch.actions])
        sound = number in keys.public and vouch.actions <= len(message.actions)
        return sound and cipher.verify(keys.public[number], statement, vouch.signature)

    standing, game = seat.without_vouches_after(common).vouches, _successor(save.game, message)
    # Checking a signature is slow, so only those are checked that would tell something new.
    news = {
        number: vouch
        for number, vouch in message.vouches.items()
        if (game or vouch.actions <= common) and _outdoes(vouch, standing.get(number))
        if genuine(number, vouch)
    }
    if game and _all_vouched_for(game, common, news, seat):
        save, seat = replace(save, game=game), replace(seat, unsent=0)
    else:
        standing = seat.vouches
        news = {n: v for n, v in news.items() if v.actions <= common}
        news = {n: v for n, v in news.items() if _outdoes(v, standing.get(n))}
    by_link = seat.by_link - (news.keys() - {seat.number})
    names = {number: vouch.name for number, vouch in news.items() if number not in seat.joins}
    seat = replace(seat, vouches={**standing, **news}, by_link=by_link)
    return replace(save.renamed(names), sharing=seat)


def _successor(ours: Game, message: Moves) -> Game | None:
    """The message's game, if it is legal and every device would keep it rather than ours."""
    common = in_common(ours.record.actions, message.actions)
    if common == len(message.actions):
        return None
    game = ours.rewound(common)
    try:
        for action in message.actions[common:]:
            game = game.play(action)
    except IllegalActionError:
        return None
    return game if rank(game) > rank(ours) else None


def _all_vouched_for(game: Game, known: int, vouches: Mapping[int, Vouch], seat: Seat) -> bool:
    """A computer's actions need nobody's word, since any device may make them."""
    persons = people(seat.playing(game.record.players))
    new = [(index, step.before.seat) for index, step in enumerate(game.steps)][known:]
    return all(
        mover in vouches and vouches[mover].actions > index
        for index, mover in new
        if mover in persons
    )


def _outdoes(vouch: Vouch, other: Vouch | None) -> bool:
    # Two devices in one seat may sign the same actions, and all must pick the same signature.
    return other is None or vouch > other


def _statement(save: Save, number: int, name: str, actions: Sequence[Action]) -> str:
    return compact(["applejack", save.identity, number, name, ",".join(map(str, actions))])


def _noted(save: Save, note: Note) -> str:
    return compact(["applejack", save.identity, notes.write(note._replace(signature=""))])


def _seat_and_keys(save: Save) -> tuple[Seat, Keys]:
    assert save.seat and save.seat.keys
    return save.seat, save.seat.keys
