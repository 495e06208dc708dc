"""After the end: skipping the count, asking for the par, and playing again."""

from dataclasses import replace

from applejack.store.arriving import days_game
from applejack.store.saves.origin import Campaign
from applejack.store.saves.setup import same_deal
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.text.i18n import _

on = Feature()
after_game = on.at(OwnTable, lambda table: table.position.over)


@after_game("skip-count")
def skip_count(model: Model, table: OwnTable) -> None:
    table.count_ends = None


@after_game("par")
def ask_for_par(model: Model, table: OwnTable) -> None:
    table.par_asked = table.position.players == 1


@after_game("stop")
def do_without_par(model: Model, table: OwnTable) -> None:
    table.par_asked = False


@after_game("play-again")
def play_again(model: Model, table: OwnTable) -> None:
    opening.deal(model, table.save.setup)


@after_game("same-deal")
def retry(model: Model, table: OwnTable) -> None:
    def begin() -> None:
        start = replace(table.save, game=same_deal(table.game))
        # A friend's game of today's deal leads to one's own.
        day = days_game.date_of(start.game, model.today)
        if day and not model.store.days.is_begun(day):
            opening.resume_or_draft(model, days_game.find(model.store, day))
        else:
            opening.begin(model, start.retried(model.today.isoformat()))

    if isinstance(table.save.origin, Campaign):
        warning = _(
            "A retry is a game of its own, and does not count for the campaign. "
            "The campaign stays as it is, under More on the start screen."
        )
        open_dialog(model, Confirm(_("Retry this deal"), warning, _("Play it again"), begin))
    else:
        begin()
