"""The par: what the master scores on a solo deal."""

from collections.abc import Generator
from dataclasses import replace

from applejack.bots.levels import think
from applejack.engine.game import Game
from applejack.engine.position import TURNS_EACH
from applejack.store.saves.origin import day_of
from applejack.store.saves.save import Save
from applejack.ui.core.effects import Announce
from applejack.ui.core.model import Model
from applejack.ui.core.tasks import Steps
from applejack.ui.kit.markup import Markup
from applejack.ui.kit.parts import button, card, note, progress, row
from applejack.ui.table.state import Table
from applejack.ui.text.i18n import _

SEED = 0
"""Fixed, so that everyone sees the same par for a deal."""


def for_game(model: Model, table: Table, known: Game | None) -> Steps:
    game = known or (yield from played_by("master", table.game.rewound(0)))
    if table.write(replace(table.save, par=game.record.actions)) and not day_of(table.save.origin):
        par = game.position.scores[0].total
        model.effects.append(Announce(_("The master's par: {par}", par=par)))


def played_by(level: str, game: Game) -> Generator[float | None, None, Game]:
    """Only the master takes long enough to tell how far it has got."""
    while not game.position.over:
        game = game.play((yield from think(game.position, level, SEED)))
        yield game.position.turn / TURNS_EACH if level == "master" else None
    return game


def par_card(save: Save, fraction: float | None) -> Markup:
    """`fraction` is how far the master has got, if it has been asked."""
    if save.par:
        return card(
            _("The master's par: {par}", par=save.par_score),
            note(_("The master played this deal too, without seeing the order of the supply.")),
            row(button("watch-par", _("Watch how"))),
        )
    if fraction is not None:
        waiting = progress(_("The master is playing this deal…"), fraction)
        return card(_("Par"), waiting, row(button("stop", _("Cancel"), id="par")))
    ask = button("par", _("What does the master score on this deal?"), id="par")
    return card(_("Par"), row(ask))
