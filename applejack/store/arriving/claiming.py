"""The player says that a guest game is their own."""

from dataclasses import replace

from applejack.store.arriving.merge import combined
from applejack.store.keeping.index import Index
from applejack.store.progress.finishes import fingerprints
from applejack.store.saves.origin import Daily, Guest, Own, Retry, counts_towards
from applejack.store.saves.save import Save
from applejack.store.saves.summary import Summary
from applejack.store.store import Store


def may_claim(game: Summary) -> bool:
    would_count = counts_towards(Own(), game.players, game.assisted).statistics is not None
    return isinstance(game.origin, Guest) and would_count


def claim(store: Store, guest: Save) -> str:
    """Returns the id under which it is saved now. Without its date, it is no daily result."""
    shelf, game = store.shelf, guest.summary
    own = replace(guest, game=guest.game.amended(daily=None), origin=Own())
    others = Index(shelf.texts()).on_deal_of(game)
    played = [other for other in others if other.actions and other.standing.statistics]
    if earlier := next((other for other in played if _goes_on_from(game, other)), None):
        ours = shelf.load(earlier.id)
        save = combined(ours, own)
        shelf.keep_left_out(save, ours, own)
        shelf.write(save)
        shelf.delete(guest.id)
        return save.id
    deleted, course = store.earned.on_deal_of(game), "-".join(fingerprints(game))
    if same := next((finish for finish in deleted if finish.course == course), None):
        own = replace(own, identity=same.identity, origin=Retry() if same.retry else Own())
    elif played or deleted:
        own = replace(own, origin=Retry())
    shelf.write(own)
    return own.id


def _goes_on_from(guest: Summary, ours: Summary) -> bool:
    return guest.actions.startswith(ours.actions) and not isinstance(ours.origin, Daily)
