"""What the lists say of a saved game."""

from datetime import date

from applejack.engine.position import TURNS_EACH
from applejack.store.saves import glance
from applejack.store.saves.origin import Campaign, Daily
from applejack.store.saves.setup import Variant
from applejack.store.saves.summary import Summary
from applejack.ui.text import kinds, words
from applejack.ui.text.i18n import _, ngettext


def table_for(players: int) -> str:
    return _("Solo") if players == 1 else ngettext("{n} player", "{n} players", players)


def title(game: Summary) -> str:
    if isinstance(game.origin, Daily | Campaign):
        return kinds.labels(game.origin)[0]
    you = game.you
    if len(game.players) == 2 and you is not None:
        return _("Against {name}", name=words.names(game.players)[1 - you])
    return table_for(len(game.players))


def remarks(game: Summary) -> list[str]:
    """What sets it apart, beyond its title."""
    labels = kinds.labels(game.origin)[isinstance(game.origin, Daily | Campaign) :]
    if game.seat is not None and not game.seat.plays:
        labels.append(_("Watching"))
    elif game.seat is not None:
        labels.append(_("Online") if game.online else _("By link"))
    labels += variants(game.variants)
    return [*labels, _("Played with help")] if game.assisted else labels


def variants(played: frozenset[Variant]) -> list[str]:
    names = {
        Variant.SIDE_B: _("Side B"),
        Variant.TOKENS: _("Apple tokens"),
        Variant.RESERVE: _("Reserve"),
    }
    return [name for variant, name in names.items() if variant in played]


def state(game: Summary) -> str:
    """Whose turn it is, or how it ended."""
    names, you = words.names(game.players), game.you
    if game.seat and game.seat.put_away and not game.scores:
        return _("Put away unfinished")
    if game.sharing.unsent and not glance.is_ours_to_play(game):
        return _("Your move is not sent yet")
    if (awaited := glance.awaited(game)) is not None:
        return _("Your turn") if awaited == you else _("Waiting for {name}", name=names[awaited])
    if not game.scores:
        seat = glance.seat_to_move(game)
        return _("Your turn") if seat == you else _("{name} to play", name=names[seat])
    best = max(game.scores)
    if len(names) == 1:
        return _("Harvested: {honey}", honey=words.honey(best))
    winners = [seat for seat, score in enumerate(game.scores) if score == best]
    if len(winners) > 1:
        return _("A shared win: {names}", names=words.listed(names[seat] for seat in winners))
    return _("You won") if winners == [you] else _("{name} won", name=names[winners[0]])


def turn(game: Summary) -> str:
    return _("Turn {number} of {turns}", number=glance.turn_number(game), turns=TURNS_EACH)


def last_played(game: Summary) -> str:
    return _("Last played on {date}", date=words.day(date.fromtimestamp(game.updated)))


def nearly_full() -> str:
    return _("This browser has little room left for your games.")
