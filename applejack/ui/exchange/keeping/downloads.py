"""Records and backups on their way out."""

from applejack.engine.errors import ApplejackError
from applejack.store.arriving import backup, importing
from applejack.store.saves.seat import KEY
from applejack.ui.core.effects import Download
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import close_dialog, notify, open_dialog
from applejack.ui.exchange.copying import BlockedText, CopyDialog
from applejack.ui.text.online import keys_warning

on = Feature()


@on("export")
def export(model: Model) -> None:
    if model.shown:
        _download(model, "applejack", importing.exported(model.shown.whole))


@on("save-record")
def save_record(model: Model) -> None:
    """Under another name, so that the menu's hook stays the only one."""
    if game := isinstance(model.dialog, CopyDialog) and model.dialog.as_file(model):
        _download(model, "applejack", importing.exported(game))
    else:
        export(model)


@on("download-save", str)
def download_save(model: Model, save_id: str) -> None:
    """A damaged save goes out as it is stored, but for anything that may be a key."""
    shelf = model.store.shelf
    try:
        _download(model, "applejack", importing.exported(shelf.load(save_id).game))
    except ApplejackError:
        _download(model, "applejack-damaged", KEY.sub("", shelf.text(save_id) or ""))


@on("back-up")
def back_up(model: Model) -> None:
    _download(model, "applejack-backup", backup.write(model.store))
    if backup.holds_keys(model.store) and not model.dialog:
        notify(model, keys_warning())


def file(model: Model, name: str, text: str) -> Download:
    return Download(f"{name}-{model.host.clock():%Y-%m-%d-%H%M}.json", text)


def _download(model: Model, name: str, text: str) -> None:
    model.effects.append(file(model, name, text))
    if model.host.framed:
        # A frame may block the download without a word.
        open_dialog(model, BlockedText(text))
    else:
        close_dialog(model)
