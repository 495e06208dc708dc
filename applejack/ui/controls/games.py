"""Starting, resuming and deleting games."""

from dataclasses import replace

from applejack.engine.errors import ApplejackError
from applejack.engine.record import Player
from applejack.ui import campaign, daily
from applejack.ui.controls import replay, tabletop
from applejack.ui.controls.navigation import go, refuse
from applejack.ui.controls.routing import Routes
from applejack.ui.i18n import _, explain, set_language
from applejack.ui.model import Model, Table
from applejack.ui.saves import Campaign, Save, new_id
from applejack.ui.settings import KEY as SETTINGS
from applejack.ui.setup import Setup, same_deal
from applejack.ui.storage import GAMES

on = Routes()


def resume(model: Model) -> None:
    """Go straight back to the game that was open."""
    save_id = model.shelf.open_id
    if save_id and model.shelf.text(save_id) is not None:
        try:
            tabletop.reopen(model, save_id)
        except ApplejackError as error:
            model.notice = _cannot_open(error)


@on("open")
def open_saved(model: Model, save_id: str) -> None:
    try:
        tabletop.reopen(model, save_id)
    except ApplejackError as error:
        refuse(model, _cannot_open(error))


@on("replay-saved")
def replay_saved(model: Model, save_id: str) -> None:
    try:
        replay.watch(model, model.shelf.load(save_id).game, back="shelf")
    except ApplejackError as error:
        refuse(model, _cannot_open(error))


def _cannot_open(error: ApplejackError) -> str:
    return _(
        "That game cannot be opened: {why}. You can still download it from the saved games.",
        why=explain(error),
    )


@on("delete")
def delete(model: Model, save_id: str) -> None:
    model.shelf.delete(save_id)
    model.sheet = None
    if model.table and model.table.save.id == save_id:
        model.table = None


@on("stored-elsewhere")
def stored_elsewhere(model: Model, key: str) -> None:
    """Another tab has written to storage. An empty key means that it cleared it all."""
    if key == SETTINGS:
        before = model.settings["language"]
        model.settings.reload()
        if (language := model.settings["language"]) and language != before:
            set_language(language)
    elif not key or key.startswith(GAMES):
        model.shelf.forget()
        if model.table:
            tabletop.catch_up(model, model.table)


@on("quick-solo")
def quick_solo(model: Model, _value: str) -> None:
    tabletop.begin(model, Setup(players=1).start())


@on("quick-computer")
def quick_computer(model: Model, _value: str) -> None:
    tabletop.begin(model, Setup().with_seat(1, Player("", computer="easy")).start())


@on("start")
def start(model: Model, _value: str) -> None:
    tabletop.begin(model, model.setup.start())


@on.table("play-again")
def play_again(model: Model, table: Table, _value: str) -> None:
    tabletop.begin(model, Setup.like(table.game.record, table.save.chosen_order).start())


@on.table("same-deal")
def retry(model: Model, table: Table, _value: str) -> None:
    save = table.save
    again = Save(same_deal(save.game.record), beat=save.beat, par=save.par, retry=True)
    tabletop.begin(model, replace(again, chosen_order=save.chosen_order))


@on("play-daily")
def play_daily(model: Model, _value: str) -> None:
    """An attempt that could still count is resumed, so that there is no starting afresh."""
    today = model.host.clock().date().isoformat()
    attempts = [game for game in model.shelf.listing().games if game.daily == today]
    for game in attempts:
        if not (game.scores or game.assisted or game.guest):
            open_saved(model, game.id)
            return
    tabletop.begin(model, Save(daily.deal(today), retry=bool(attempts)))


@on("start-campaign")
def start_campaign(model: Model, _value: str) -> None:
    setup = Setup(1, variants=model.setup.variants, tokens=model.setup.tokens)
    tabletop.begin(model, setup.start(campaign=Campaign(new_id())))


@on.table("keep-cell")
def keep_cell(model: Model, table: Table, cell: str) -> None:
    """Choosing one too many lets the oldest choice go."""
    model.cursor = cell
    if cell in table.keeping:
        table.keeping = tuple(kept for kept in table.keeping if kept != cell)
    elif cell in table.position.orchards[0].trees:
        table.keeping = (*table.keeping, cell)[-campaign.tiles_to_keep(table.save) :]


@on.table("next-game")
def next_game(model: Model, table: Table, _value: str) -> None:
    save, stage = table.save, table.save.campaign
    if not stage or len(table.keeping) != campaign.tiles_to_keep(save):
        return
    furthest = campaign.furthest(model.shelf.listing().games, stage.id)
    if furthest and furthest.id != save.id:
        go(model, "campaign")
        return
    trees = table.position.orchards[0].trees
    kept = [trees[cell].tile.id for cell in table.keeping]
    tabletop.begin(model, campaign.next_game(save, stage, kept))
