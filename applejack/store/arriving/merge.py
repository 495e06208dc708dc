"""The rules of the one merge: when two saves are the same game, and what they become together.

Links, imports, backups and other tabs all come to the shelf through them. See docs/storage.md.
"""

from dataclasses import replace

from applejack.engine.game import Game
from applejack.store.saves import comments, seals
from applejack.store.saves.notes import Join
from applejack.store.saves.origin import (
    Campaign,
    Challenge,
    Daily,
    Guest,
    Origin,
    Own,
    Practice,
    Retry,
    Watched,
    is_retry,
)
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role, Seat, in_common, owners, rank
from applejack.store.saves.sharing import ByLink, Here, Sharing
from applejack.store.saves.summary import Summary


def same_game(ours: Summary, theirs: Summary) -> bool:
    """Whether they are two moments of one game, so that keeping the later loses nothing."""
    if (
        ours.identity
        and ours.identity == theirs.identity
        and (ours.seat, theirs.seat) != (None,) * 2
    ):
        # A game with seats never splits: `combined` picks the version that every device keeps.
        return ours.deal.unnamed == theirs.deal.unnamed and _can_settle(ours, theirs)
    earlier, later = sorted((ours, theirs), key=lambda save: len(save.actions))
    # A record may have been exported before a guest gave their name.
    seated = any(game.seat is not None and game.actions == later.actions for game in (ours, theirs))
    renamed = seated and ours.deal.unnamed == theirs.deal.unnamed
    if not (renamed or ours.deal == theirs.deal) or not later.actions.startswith(earlier.actions):
        return False
    if not ours.identity or not theirs.identity:
        return earlier.actions == later.actions or _may_continue(earlier, later, later is ours)
    # The first release gave an imported record an identity of its own.
    imported_copy = bool(earlier.scores) and not _is_copy(ours) and not _is_copy(theirs)
    return ours.identity == theirs.identity or imported_copy


def _can_settle(ours: Summary, theirs: Summary) -> bool:
    """A version from before the game had seats is kept if it went another way."""
    both_seated = None not in (ours.seat, theirs.seat)
    earlier, later = sorted((ours.actions, theirs.actions), key=len)
    return both_seated or later.startswith(earlier)


def _may_continue(earlier: Summary, later: Summary, later_is_ours: bool) -> bool:
    """With no identity to go by, the moves decide. But some games begin as another does."""
    if isinstance(later.origin, Watched):
        # A replay may show how someone else went on from here.
        return isinstance(earlier.origin, Watched)
    if isinstance(earlier.origin, Practice) or isinstance(later.origin, Practice):
        # It may be the game that the practice was copied from, which must not become practice.
        return later_is_ours and isinstance(later.origin, Practice)
    if later.identity is None and isinstance(earlier.origin, Daily):
        return False  # A record never becomes a daily result.
    own = isinstance(earlier.sharing, Here) and not isinstance(earlier.origin, Guest | Watched)
    if own and isinstance(later.origin, Guest):
        return False  # It may be a friend's way on from the same moves, until it is claimed.
    # Everyone who plays a deal has its beginning in common.
    return bool(earlier.actions) or earlier.identity is None


def likeness(ours: Summary, theirs: Summary) -> tuple[int, ...]:
    """Where several saves could be the game that arrives, the greatest is. Each line breaks the
    ties of the one before."""
    return (
        ours.id == theirs.id,
        ours.identity is not None and ours.identity == theirs.identity,
        not isinstance(ours.origin, Watched),
        ours.actions == theirs.actions,
        not _is_copy(ours),
        ours.length,
    )


def _is_copy(save: Summary) -> bool:
    return isinstance(save.origin, Practice) or is_retry(save.origin)


def combined(ours: Save, theirs: Save) -> Save:
    """Our save, with whatever another moment of the same game adds to it."""
    if ours.seat or theirs.seat:
        return _combined_with_seats(ours, theirs)
    return _combined(ours, theirs, lead=len(theirs.game.steps) - len(ours.game.steps))


def _combined(ours: Save, theirs: Save, lead: int) -> Save:
    later, earlier = (theirs, ours) if lead > 0 else (ours, theirs)
    origin, record = _origin(ours, theirs), ours.game.record
    # Help that was had elsewhere matters for moves made there, or for one's own next move.
    own_turn_there = not lead and not ours.scores and theirs.standing.statistics is not None
    helped_there = theirs.game.record.assisted and (lead > 0 or own_turn_there)
    game = later.game.amended(
        players=record.players,
        assisted=record.assisted or helped_there,
        daily=origin.date if isinstance(origin, Daily) else record.daily,
        unknown={**earlier.game.record.unknown, **later.game.record.unknown},
    )
    save = replace(
        later,
        game=game,
        origin=origin,
        id=ours.id,
        identity=ours.identity or theirs.identity,
        par=ours.par or theirs.par,
        reviews=_reviews(theirs, game) | _reviews(ours, game),
        chosen_order=ours.chosen_order or theirs.chosen_order,
        lot=theirs.lot if ours.lot is None else ours.lot,
        sharing=_without_seats(ours.sharing, theirs.sharing, lead),
        unknown={**earlier.unknown, **later.unknown},
    )
    return comments.merged(save, ours, theirs)


def _without_seats(ours: Sharing, theirs: Sharing, lead: int) -> Sharing:
    if isinstance(ours, Here) and isinstance(theirs, Here):
        return ours
    further = theirs if lead > 0 or (not lead and theirs.unsent < ours.unsent) else ours
    return further if isinstance(further, ByLink) else ByLink()


def _reviews(save: Save, game: Game) -> dict[str, str]:
    """Two versions of a game with seats may both be finished, and differ."""
    return seals.fitting(save.reviews, game.record.to_data()) if save.reviews else {}


def _combined_with_seats(ours: Save, theirs: Save) -> Save:
    here, there = rank(ours.game), rank(theirs.game)
    lead = (there > here) - (there < here)
    save = _combined(ours, theirs, lead)
    seat = _seat(ours, theirs)
    seat = seat.without_vouches_after(in_common(*(s.game.record.actions for s in (save, ours))))
    # A name that its seat has signed stands while that is on the relays. Any other may be news.
    signed = seat.taken - (seat.by_link - {seat.number})
    given = enumerate(zip(ours.game.record.players, theirs.game.record.players, strict=True))
    names = {
        number: told.name
        for number, (known, told) in given
        if told.name and number not in signed and _is_news(number, known.name, ours, lead)
    }
    if not ours.seat:
        names |= {number: join.name for number, join in seat.joins.items()}
    seat = replace(seat, unsent=_unsent(ours, theirs, seat, lead))
    return replace(save.renamed(names), sharing=seat, redo=())


def _unsent(ours: Save, theirs: Save, seat: Seat, lead: int) -> int:
    """Meeting a copy of one's own move does not show that anybody else has it."""
    if lead > 0:
        return theirs.sharing.unsent if theirs.you == seat.number else 0
    # The relays took it, but it cannot reach someone who has left them.
    left = ours.seat and seat.by_link > ours.seat.by_link
    return max(
        ours.sharing.unsent, int(bool(left and lead and owners(ours.game)[-1] == seat.number))
    )


def _is_news(number: int, known: str, ours: Save, lead: int) -> bool:
    return not ours.seat or not known or (lead > 0 and number != ours.seat.number)


def _seat(ours: Save, theirs: Save) -> Seat:
    """No link changes a seat that is held. It can only bring the keys to it."""
    mine, told = ours.seat, theirs.seat
    if not mine or not told:
        seat = mine or told
        assert seat
        return seat if mine else replace(seat, vouches={})
    if mine.gains_keys_from(told):
        if told.role is Role.CLAIMING:
            told = replace(told.moved_to(mine.number), holder=0)
        return replace(told, vouches={})
    # A link speaks for its sender until they have acted again.
    known = in_common(ours.game.record.actions, theirs.game.record.actions)
    others = told.by_link - {mine.number, *owners(ours.game)[known:]}
    seat = replace(mine, by_link=mine.by_link | others, rematch=mine.rematch or told.rematch)
    return seat.noting(*(note for note in told.notes.values() if not isinstance(note, Join)))


def _origin(ours: Save, theirs: Save) -> Origin:
    """Ours stands, unless theirs knows more about where the game began."""
    match ours.origin, theirs.origin:
        case Watched(), origin:
            return origin
        case _, Watched():
            return ours.origin
        case Guest(), origin:
            return origin
        case Own(), (Campaign() | Daily() | Challenge() | Retry()) as origin:
            return origin
        case Daily(date, begun, retry, beat), Daily() as other:
            return Daily(date, date if other.begun == date else begun, retry or other.retry, beat)
    return ours.origin
