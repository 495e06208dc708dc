"""The rules of the one merge: when two saves are the same game, and what they become together.

Links, imports, backups and other tabs all come to the shelf through them. See docs/storage.md.
"""

from dataclasses import replace
from enum import Enum, auto

from applejack.store.origin import (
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
from applejack.store.saves import Save
from applejack.store.summary import Summary


class Outcome(Enum):
    ADDED = auto()
    KEPT_BESIDE = auto()
    """Added, next to a version of the same game that went another way."""
    UPDATED = auto()
    PASSED_OVER = auto()


def same_game(ours: Summary, theirs: Summary) -> bool:
    """Whether they are two moments of one game, so that keeping the later loses nothing."""
    earlier, later = sorted((ours, theirs), key=lambda save: len(save.actions))
    if ours.deal != theirs.deal or not later.actions.startswith(earlier.actions):
        return False
    if not ours.identity or not theirs.identity:
        return earlier.actions == later.actions or _may_continue(earlier, later, later is ours)
    # The first release gave an imported record an identity of its own.
    imported_copy = bool(earlier.scores) and not _is_copy(ours) and not _is_copy(theirs)
    return ours.identity == theirs.identity or imported_copy


def _may_continue(earlier: Summary, later: Summary, later_is_ours: bool) -> bool:
    """With no identity to go by, the moves decide. But some games begin as another does."""
    if isinstance(later.origin, Watched):
        # A replay may show how someone else went on from here.
        return isinstance(earlier.origin, Watched)
    if Practice() in (earlier.origin, later.origin):
        # It may be the game that the practice was copied from, which must not become practice.
        return later_is_ours and isinstance(later.origin, Practice)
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
    lead = len(theirs.game.steps) - len(ours.game.steps)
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
    return replace(
        later,
        game=game,
        origin=origin,
        id=ours.id,
        identity=ours.identity or theirs.identity,
        par=ours.par or theirs.par,
        chosen_order=ours.chosen_order or theirs.chosen_order,
        lot=theirs.lot if ours.lot is None else ours.lot,
        by_link=ours.by_link or theirs.by_link,
        unknown={**earlier.unknown, **later.unknown},
    )


def _origin(ours: Save, theirs: Save) -> Origin:
    """Ours stands, unless theirs knows more about where the game began."""
    match ours.origin, theirs.origin:
        case Watched(), origin:
            return origin
        case _, Watched():
            return ours.origin
        # A friend's link calls any game of several people their own.
        case Guest(), origin if not theirs.by_link:
            return origin
        case Own(), (Campaign() | Daily() | Challenge() | Retry()) as origin:
            return origin
        case Daily(date, begun, retry), Daily() as other:
            return Daily(date, date if other.begun == date else begun, retry or other.retry)
    return ours.origin
