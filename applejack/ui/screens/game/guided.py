"""A game against the gentle player, who makes a remark as a turn begins."""

from typing import NamedTuple

from applejack.engine.game import Game
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.notices import Receipt
from applejack.ui.guide.remarks import Remark, remark
from applejack.ui.guide.round import Round
from applejack.ui.kit.markup import Markup, classes, el
from applejack.ui.kit.parts import button, icon, piece
from applejack.ui.table.state import Table
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

GUIDE = "gentle"


class Said(NamedTuple):
    """A remark by its grounds, so that it follows a change of language."""

    last: Round
    explained: frozenset[str]

    @property
    def remark(self) -> Remark | None:
        return remark(self.last, self.explained)


def is_guided(model: Model, game: Game) -> bool:
    levels = sorted(player.computer or "" for player in game.record.players)
    return levels == ["", GUIDE] and model.store.settings["guide"] == "on"


def speak(model: Model, game: Game, before: Said | None) -> Said:
    """For a person's turn. What was said in it stands until it is over."""
    position = game.position
    same_turn = before and before.last.position.turn == position.turn
    if before and same_turn and (before.last.position is position or before.remark):
        return before
    said = Said(Round.up_to(position, game.steps), model.store.explained.rules())
    if made := said.remark:
        model.effects.append(Announce(f"{words.character(GUIDE)}: {made.text}"))
        if made.rule:
            model.store.explained.add(made.rule)
    return said


def bubble(said: Said | None) -> Markup:
    """It keeps its room while there is nothing to say, so that the orchard stays still."""
    made, name = said and said.remark, words.character(GUIDE)
    label = _("No more tips from {name}", name=name)
    return el(
        "section",
        piece(f"portrait-{GUIDE}"),
        el("p", made and made.text),
        button("no-tips", icon("mute"), el("span", _("No tips")), look="tool", title=label),
        class_=classes("coach", "tip", silent=not made),
        aria_label=_("Tips from {name}", name=name),
    )


@on.at(Table)("no-tips")
def turn_off(model: Model, table: Table) -> None:
    model.store.settings.update({"guide": "off"})
    model.notice = Receipt(_("Tips are off. The settings bring them back."))
    model.effects.append(Announce(model.notice.text))
    table.lead_on(model)
