"""Putting a game on the table, and following what happens to it elsewhere."""

from dataclasses import replace

from applejack.engine import parsing
from applejack.engine.errors import ApplejackError
from applejack.store.open_game import News, OpenGame
from applejack.store.saves.origin import Daily, Own, Practice, Watched
from applejack.store.saves.save import Save
from applejack.store.saves.setup import Setup
from applejack.store.saves.summary import Summary
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import back, close_dialog, go, notify, refuse
from applejack.ui.core.notices import Notice, Offer
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.screens.game.seat import SeatTable
from applejack.ui.text.i18n import _, explain

on = Feature()


def _table_for(game: OpenGame) -> OwnTable:
    return SeatTable(game) if game.save.seat else OwnTable(game)


def _reopen_table(model: Model, bookmark: object) -> OwnTable | None:
    if not model.open_game:
        return None
    table = _table_for(model.open_game)
    trees = table.position.orchards[0].trees if table.position.over else {}
    kept = parsing.each(parsing.text, bookmark or [])
    table.keeping = tuple(cell for cell in kept if cell in trees)
    return table


on.screen(OwnTable, _reopen_table)


def show(model: Model, game: OpenGame) -> OwnTable:
    model.open_game = game
    if game.save.seat:
        model.store.seated.add(game.save.id, model.now)
    table = _table_for(game)
    go(model, table)
    if table.position.over:
        return table
    if table.gives_the_day_away(model):
        said = _(
            "These are the tiles of a daily deal. "
            "If you play on here, your result for that day will be marked as helped."
        )
        notify(model, said)
    elif caveat := table.caveat(model):
        model.effects.append(Announce(f"{caveat}."))
    return table


def begin(model: Model, save: Save) -> OwnTable:
    """Open a new game, and save it at once."""
    game = draft(model, save)
    game.keep()
    return show(model, game)


def deal(model: Model, setup: Setup) -> OwnTable:
    return begin_afresh(model, Save.dealt(setup, Own()))


def begin_afresh(model: Model, save: Save) -> OwnTable:
    """Back then leads to the start screen, and not to a button that would deal another game."""
    model.trail.go(model.trail.screens[0])
    return begin(model, save)


def draft(model: Model, save: Save) -> OpenGame:
    """A new game that is saved only once a person has moved in it."""
    return OpenGame(model.store, model.host.clock, save)


def load(model: Model, save_id: str) -> OpenGame:
    return OpenGame.load(model.store, model.host.clock, save_id)


def reopen(model: Model, save_id: str) -> OwnTable:
    """Open a saved game. If it cannot be read, raise and change nothing."""
    game = load(model, save_id)
    game.resume_next_time()
    return show(model, game)


@on("open", str)
def open_saved(model: Model, save_id: str) -> None:
    try:
        reopen(model, save_id)
    except ApplejackError as error:
        refuse(model, cannot_open(error))


def resume_or_draft(model: Model, game: Summary | Save) -> None:
    if isinstance(game, Save):
        show(model, draft(model, game))
    else:
        open_saved(model, game.id)


def play_against(model: Model, game: Summary | Save, beat: int | None) -> None:
    """A game that is already under way takes on the friend's score too."""
    resume_or_draft(model, game)
    if beat is not None and (opened := model.open_game) and opened.save.id == game.id:
        origin = opened.save.origin
        if isinstance(origin, Daily | Practice) and origin.beat != beat:
            opened.change(replace(opened.save, origin=replace(origin, beat=beat)))


def resume_or_begin(model: Model, game: Summary | Save) -> None:
    if isinstance(game, Save):
        begin(model, game)
    else:
        open_saved(model, game.id)


def offer_to_open(model: Model, label: str, save_id: str) -> Offer:
    return Offer(label, lambda: open_saved(model, save_id))


def resume(model: Model) -> None:
    """Go straight back to the game that was open."""
    save_id = model.store.shelf.open_id
    if not save_id or model.store.shelf.text(save_id) is None:
        return
    try:
        game = load(model, save_id)
    except ApplejackError as error:
        model.notice = Notice(cannot_open(error))
        return
    if not isinstance(game.save.origin, Watched):
        game.resume_next_time()
        show(model, game)


def cannot_open(error: ApplejackError) -> str:
    return _(
        "That game cannot be opened: {why}. You can still download it from the saved games.",
        why=explain(error),
    )


def catch_up(model: Model) -> None:
    """Take over what a friend, another tab, a restore or a deletion has done to the open game."""
    if not (game := model.open_game):
        return
    before, news = game.save, game.catch_up()
    if not news:
        return
    if news is News.CHANGED and _as_played(before) == _as_played(game.save):
        return
    if news is News.CHANGED and bool(before.seat) != bool(game.save.seat):
        model.trail.swap(OwnTable, _table_for(game))
    elif news is News.CHANGED and game.save.seat and _same_moment(before, game.save):
        return  # Only news of the seats, which must not take the tile out of a player's hand.
    if isinstance(model.notice, Notice) and model.notice.offer:
        model.notice = None  # What it offers was meant for the game as it was.
    table = model.trail.find(OwnTable)
    if table is model.screen and (news is News.DELETED or isinstance(model.dialog, Confirm)):
        close_dialog(model)
    if news is News.DELETED:
        if table is model.screen:
            back(model)
            notify(model, _("That game has been deleted in another tab."))
        model.open_game = None
        model.trail.drop(OwnTable)
    elif table:
        table.follow(model, before.game)


def _as_played(save: Save) -> Save:
    """A review or a comment that comes or goes is nothing to the table."""
    return replace(
        save, game=save.game.amended(comments={}), reviews={}, revisions={}, received=frozenset()
    )


def _same_moment(one: Save, other: Save) -> bool:
    return one.game.record.actions == other.game.record.actions
