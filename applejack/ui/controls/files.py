"""Records and backups, in and out."""

from itertools import islice

from applejack.engine.errors import N_, ApplejackError, RecordError
from applejack.engine.reading import read_games
from applejack.ui import backup
from applejack.ui.controls import tabletop
from applejack.ui.controls.navigation import notify, refuse
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import ChooseFile, Download
from applejack.ui.i18n import _, explain, language, ngettext, set_language
from applejack.ui.model import Model, Sheet
from applejack.ui.saves import Save

on = Routes()

MAX_FILE_BYTES = backup.MAX_BYTES
MAX_RECORDS = 100


@on("choose-file")
def choose_file(model: Model, element: str) -> None:
    model.effects.append(ChooseFile(element))


def receive(model: Model, purpose: str, content: bytes | None) -> None:
    """Take in a file, whole or not at all. Its content is None if it could not be read."""
    try:
        if content is None:
            raise RecordError(N_("the browser could not read it"))
        is_backup = purpose == "restore" or backup.looks_like_one(content)
        (_restore if is_backup else _import)(model, content)
    except ApplejackError as error:
        refuse(model, _("That file was not opened: {why}.", why=explain(error)))


def _import(model: Model, content: bytes) -> None:
    games = list(islice(read_games(content), MAX_RECORDS + 1))
    if len(games) > MAX_RECORDS or len(content) > MAX_FILE_BYTES:
        raise RecordError(N_("it holds too much: the limit is {limit} records"), limit=MAX_RECORDS)
    for game in reversed(games):
        # A finished game must count only once in the statistics.
        (tabletop.open_once if game.position.over else tabletop.begin)(model, Save(game))
    if len(games) > 1:
        notify(model, _added(len(games)))


def _restore(model: Model, content: bytes) -> None:
    merged = backup.restore(backup.read(content), model.shelf, model.diary, model.settings)
    if model.table:
        tabletop.catch_up(model, model.table)
    set_language(model.settings["language"] or language())
    notify(model, _added(merged))


def _added(games: int) -> str:
    return ngettext("{n} game was added to your own.", "{n} games were added to your own.", games)


@on("export")
def export(model: Model, _value: str) -> None:
    if game := model.whole_game:
        _download(model, "applejack", game.to_json() + "\n")


@on("download-save")
def download_save(model: Model, save_id: str) -> None:
    """A damaged save goes out exactly as it is stored."""
    try:
        _download(model, "applejack", model.shelf.load(save_id).game.to_json() + "\n")
    except ApplejackError:
        _download(model, "applejack-damaged", model.shelf.text(save_id) or "")


@on("back-up")
def back_up(model: Model, _value: str) -> None:
    _download(model, "applejack-backup", backup.write(model.shelf, model.diary, model.settings))


def _download(model: Model, name: str, text: str) -> None:
    model.effects.append(Download(f"{name}-{model.host.clock():%Y-%m-%d-%H%M}.json", text))
    # A frame may block the download without a word, so there the text is shown as well.
    model.sheet, model.copied = Sheet("text", text) if model.host.framed else None, False
