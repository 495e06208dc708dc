"""Making room: a backup first, and then the old games all at once."""

from dataclasses import dataclass
from datetime import date

from applejack.store import tidying
from applejack.store.arriving import backup
from applejack.store.saves.summary import Summary
from applejack.ui.coach import kept
from applejack.ui.core.effects import Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import go, notify, open_dialog
from applejack.ui.core.tasks import Steps, Work, work
from applejack.ui.exchange.keeping import downloads
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, note, progress, row
from applejack.ui.screens.shelf import ShelfScreen
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext
from applejack.ui.text.online import keys_warning

on = Feature()


@dataclass
class MakeRoom(Dialog):
    old: list[Summary]
    """The latest first."""
    backed_up: dict[str, str] | None = None
    """The games as the backup has them, once it has been downloaded."""
    doomed: dict[str, str] | None = None
    """The old ones among them, while they are being deleted."""

    def work(self, model: Model) -> Work | None:
        return None if self.doomed is None else work(_delete, model, self.doomed)

    def view(self, model: Model) -> tuple[str, Markup]:
        title = _("Make room")
        if self.doomed is not None:
            return title, progress(_("Deleting the old games…"), model.progress)
        first = self.backed_up is None or not self.old
        look = "button primary" if first else "button"
        back_up = button("back-up-first", icon("download"), _("Back up everything"), look=look)
        keys = any(game.online for game in model.store.shelf.listing().games)
        return title, join(
            el("p", _("First download a backup, and keep it somewhere safe.")),
            keys and note(keys_warning()),
            row(back_up),
            self._second_step(),
        )

    def _second_step(self) -> Markup:
        if not self.old:
            return el("p", _("There is no old game here. You can delete others one by one."))
        count, day = len(self.old), words.day(date.fromtimestamp(self.old[0].updated))
        about = _(
            "Once you have the file, delete the finished and watched games up to {date}, with "
            "their comments and reviews. Your statistics, medals and achievements stay.",
            date=day,
        )
        ready = self.backed_up is not None
        label = ngettext("Delete {n} old game", "Delete {n} old games", count)
        look = "button primary" if ready else "button"
        return join(
            el("p", about, id="old-games", tabindex=-1),
            row(button("delete-old", label, look=look, enabled=ready)),
        )


@on("make-room")
def make_room(model: Model) -> None:
    go(model, ShelfScreen())
    open_id = model.open_game.save.id if model.open_game else None
    open_dialog(model, MakeRoom(tidying.old_games(model.store, model.now, open_id)))


@on("back-up-first")
def back_up(model: Model) -> None:
    if isinstance(dialog := model.dialog, MakeRoom):
        model.effects += [downloads.file(model, "applejack-backup", backup.write(model.store))]
        model.effects.append(Focus("old-games"))
        dialog.backed_up = model.store.shelf.texts()


@on("delete-old")
def delete_old(model: Model) -> None:
    if isinstance(dialog := model.dialog, MakeRoom) and (texts := dialog.backed_up):
        dialog.doomed = {game.id: texts[game.id] for game in dialog.old if game.id in texts}


def _delete(model: Model, texts: dict[str, str]) -> Steps:
    deleted = 0
    for number, (save_id, text) in enumerate(texts.items()):
        # One that another tab has changed since is not the one in the backup.
        if model.store.shelf.text(save_id) == text:
            kept.delete(model, save_id)
            deleted += 1
        yield number / len(texts)
    said = ngettext("{n} old game has been deleted.", "{n} old games have been deleted.", deleted)
    notify(model, said)
