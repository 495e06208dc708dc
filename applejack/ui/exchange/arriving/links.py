"""Showing what a link has come to. `store.links` has parsed it, and `deciding` decides."""

from applejack.engine.game import Game
from applejack.store.arriving.intake import Merged
from applejack.store.keeping.outcome import Outcome
from applejack.store.links import Kind, Link
from applejack.store.saves.origin import Guest
from applejack.store.saves.seat import Role, in_common
from applejack.store.saves.summary import Summary
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, notify
from applejack.ui.core.notices import Offer
from applejack.ui.exchange.arriving import deciding
from applejack.ui.exchange.arriving.comments import point_out_differences, point_out_replaced
from applejack.ui.screens.game import claim, opening
from applejack.ui.screens.join import Join
from applejack.ui.screens.replay import Notebook, Replay
from applejack.ui.text import kinds, narration, words
from applejack.ui.text.i18n import _


def follow(model: Model, link: Link) -> None:
    link = _as_it_was_left(model, link)
    match deciding.decide(link, model.store, model.host.clock):
        case deciding.Draft(save, earlier):
            opening.show(model, opening.draft(model, save))
            said, offer = _played_before(model, earlier) if earlier else ("", None)
            _introduce(model, link, said, offer)
        case deciding.DailyDeal(day, game):
            opening.play_against(model, game, link.beat)
            _introduce(model, link, _("This is the daily deal of {date}.", date=words.day(day)))
        case deciding.Puzzle(game):
            from applejack.ui.screens.exercises.shared import open_puzzle  # It brings the master.

            open_puzzle(model, game)
        case deciding.Watching(table, merged):
            opening.show(model, table)
            _replay(model, link, merged)
        case deciding.Invitation(save):
            own = link.kind is Kind.JOIN and link.seat is not None and link.seat.role is Role.SEATED
            go(model, Join(save, model.store.settings["name"] or "", own))
        case deciding.Continuing(table, merged):
            opening.show(model, table)
            # To whoever has a seat, an invitation is simply a way back to the game.
            if link.kind is not Kind.JOIN:
                _tell_news(model, link, merged, isinstance(table.save.origin, Guest))


def _as_it_was_left(model: Model, link: Link) -> Link:
    """A full browser keeps a replay's link in the address, so a reload opens it again."""
    replay = model.screen
    if link.kind is not Kind.REPLAY or not isinstance(replay, Replay):
        return link
    save_id = replay.notebook.save_id
    unstored = save_id and model.store.shelf.text(save_id) is None
    same = unstored and replay.whole.steps == link.game.steps
    return link._replace(game=replay.whole, at=replay.moment) if same else link


def _introduce(model: Model, link: Link, said: str, offer: Offer | None = None) -> None:
    if link.beat is not None:
        beat = words.score(link.beat, link.game.record.assisted)
        said += " " + _("The score to beat on this deal: {score}", score=beat)
    if said:
        notify(model, said.strip(), offer)


def _played_before(model: Model, earlier: Summary) -> tuple[str, Offer]:
    if earlier.scores:
        said, label = _("You have played this before."), _("See that game")
    else:
        said, label = _("You have already begun this game."), _("Continue it")
    return said, opening.offer_to_open(model, label, earlier.id)


def _replay(model: Model, link: Link, merged: Merged) -> None:
    notebook = Notebook(link.game, merged.id)
    go(model, Replay(notebook, link.at or 0))
    if saved := notebook.catch_up(model):
        point_out_differences(model, link.game, saved)
        point_out_replaced(model, merged.before, saved)


def _tell_news(model: Model, link: Link, merged: Merged, is_guest: bool) -> None:
    first_time = merged.outcome is Outcome.ADDED
    if first_time and link.origin:
        return  # It is one's own game, just as it was on the other device.
    if first_time and is_guest:
        why = kinds.why_it_counts_nowhere(Guest(), link.game.record.players)
        notify(model, why, claim.offer(model, [merged.id]))
    elif news := _news(link.game, merged):
        notify(model, news)


def _news(game: Game, merged: Merged) -> str | None:
    position, seen = game.position, merged.had
    if merged.outcome is Outcome.KEPT_BESIDE:
        return _("That link differs from your saved game, so both have been kept.")
    if merged.before and merged.before.seat and not _agree(game, merged.before.game):
        return _("A turn was played on two devices at once. Every device keeps the same move.")
    if len(game.steps) < seen:
        return _("That link is older than your game, which is left as it was.")
    if len(game.steps) == seen:
        return None
    if merged.outcome is Outcome.ADDED:
        round_began = position.turn - max(1, position.players - 1)
        seen = sum(step.before.turn < round_began for step in game.steps)
    names = words.names(game.record.players)
    story = narration.story(game.steps[seen:], names)
    return _(
        "Since you last looked: {story}",
        story=story or narration.spoken(game.steps[-1].events, names),
    )


def _agree(one: Game, other: Game) -> bool:
    common = in_common(one.record.actions, other.record.actions)
    return common in (len(one.steps), len(other.steps))
