"""What a link comes to, beside the games that are here. It may save a game, and shows nothing."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.online.seating import may_rematch, rematch, rematch_identity
from applejack.store.arriving import days_game
from applejack.store.arriving.intake import Intake, Merged
from applejack.store.links import Kind, Link
from applejack.store.open_game import Clock, OpenGame
from applejack.store.saves.origin import Guest, Watched
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat
from applejack.store.saves.summary import Summary
from applejack.store.store import Store


class Draft(NamedTuple):
    """Looking at a deal or a position saves nothing."""

    save: Save
    earlier: Summary | None = None
    """A game that was played from that moment before: rather an unfinished one."""


class DailyDeal(NamedTuple):
    day: date
    game: Summary | Save


class Puzzle(NamedTuple):
    game: Game


class Watching(NamedTuple):
    table: OpenGame
    """What lies behind the replay."""
    merged: Merged


class Invitation(NamedTuple):
    """Someone who is new to a game, or to its keys, is asked first."""

    save: Save


class Continuing(NamedTuple):
    table: OpenGame
    merged: Merged


Arrival = Draft | DailyDeal | Puzzle | Watching | Invitation | Continuing


def decide(link: Link, store: Store, clock: Clock) -> Arrival:
    save = replace(link.to_save(), updated=int(clock().timestamp()))
    match link.kind:
        case Kind.NEW:
            return Draft(save)
        case Kind.DEAL | Kind.POSITION:
            return _try_out(link, save, store, clock().date())
        case Kind.PUZZLE:
            return Puzzle(link.game)
        case Kind.REPLAY:
            merged = Intake(store.shelf).take_replay(save)
            if merged.had > len(save.game.steps):
                return Watching(OpenGame(store, clock, save), merged)
            return Watching(OpenGame.load(store, clock, merged.id), merged)
        case Kind.GAME | Kind.JOIN if save.seat:
            return _take_seat(link, save, store, clock)
        case Kind.GAME | Kind.JOIN:
            return _continue(link, save, store, clock)


def _try_out(link: Link, save: Save, store: Store, today: date) -> Draft | DailyDeal:
    if day := days_game.date_of(save.game, today):
        return DailyDeal(date.fromisoformat(day), days_game.find(store, day, link.beat))
    earlier = [g for g in store.shelf.continuations(save) if not isinstance(g.origin, Watched)]
    if link.kind is Kind.DEAL:
        earlier = [game for game in earlier if not isinstance(game.origin, Guest)]
        begun = any(game.actions or game.assisted for game in earlier)
        if begun or store.earned.on_deal_of(save.summary):
            save = save.retried(today.isoformat())
    return Draft(save, min(earlier, key=lambda game: bool(game.scores), default=None))


def _take_seat(link: Link, theirs: Save, store: Store, clock: Clock) -> Arrival:
    assert theirs.seat
    ours = Intake(store.shelf).counterpart(theirs) or _rematch(theirs, store)
    if ours and ours.seat and link.fallback and _came_by_relay_too(link, ours.seat):
        theirs = replace(
            theirs, sharing=replace(theirs.seat, by_link=theirs.seat.by_link - link.senders)
        )
    if not ours and theirs.game.position.over and link.kind is Kind.GAME:
        # The last link goes to everybody, so it does not show who its reader is.
        return decide(Link(Kind.REPLAY, link.game), store, clock)
    if not ours or not ours.seat or (theirs.seat and ours.seat.gains_keys_from(theirs.seat)):
        return Invitation(theirs)
    return _continue(link, theirs, store, clock)


def _came_by_relay_too(link: Link, ours: Seat) -> bool:
    """Then its sender is back on the relays, and needs no link in return."""
    moves = [n for n, step in enumerate(link.game.steps) if step.before.seat in link.senders]
    vouched = (vouch.actions for n, vouch in ours.vouches.items() if n in link.senders)
    return max(moves, default=-1) < max(vouched, default=0)


def _rematch(theirs: Save, store: Store) -> Save | None:
    """If it is the rematch of a game that was played here, the seat and its keys carry over."""
    shelf = store.shelf
    for game in shelf.listing().games:
        if game.seat is not None and game.scores and rematch_identity(game) == theirs.identity:
            with suppress(ApplejackError):
                if may_rematch(played := shelf.load(game.id)):
                    merged = Intake(shelf).take(replace(rematch(played), updated=theirs.updated))
                    return shelf.load(merged.id)
    return None


def _continue(link: Link, theirs: Save, store: Store, clock: Clock) -> Continuing:
    """A saved game only ever grows: a link that disagrees gets a save of its own."""
    intake = Intake(store.shelf)
    merged = intake.take(theirs) if link.origin else intake.take_from_friend(theirs)
    table = OpenGame.load(store, clock, merged.id)
    table.resume_next_time()
    if link.seat and link.kind is Kind.GAME:
        table.change(table.save.seen_by(link.senders, theirs.game))
    return Continuing(table, merged)
