"""The master's three best moves, in the strip above the buttons."""

from applejack.bots.advice import Advice, best_moves
from applejack.engine.actions import Action
from applejack.engine.position import Position
from applejack.ui.coach.reasons import reason
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.core.screen import Dialog
from applejack.ui.core.tasks import Steps, Task
from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import button, icon, note, row
from applejack.ui.kit.regions import Region, region
from applejack.ui.table.choice import Choice
from applejack.ui.table.state import Table
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()
in_turn = on.at(Table, lambda table: table.live and table.allows_help)

HINTS = 3


@in_turn("hint")
def hint(model: Model, table: Table) -> None:
    def find() -> None:
        model.task = model.task or Task(_find, model, table)

    if table.hints:
        show_hint(model, table, 0)
    elif model.store.results.at_stake(table.save):
        warning = _("With a hint, this game will not count as your daily result.")
        open_dialog(model, Confirm(_("Hint"), warning, _("Show the hint"), find))
    else:
        find()


def _find(model: Model, table: Table) -> Steps:
    hints = yield from best_moves(table.position, HINTS)
    if table.write(table.save.assisted()):
        table.hints = tuple(hints)
        show_hint(model, table, 0)


@in_turn("show-hint", int)
def show_hint(model: Model, table: Table, index: int) -> None:
    if index >= len(table.hints):
        return
    action = table.proposal = table.hints[index].action
    table.choice = Choice.of(action)
    table.variety, table.cursor = None, table.choice.cell or table.cursor
    model.effects.append(Announce(f"{words.action(action)}. {reason(table.position, action)}"))


@in_turn("close-hints")
def close_hints(model: Model, table: Table) -> None:
    table.hints = ()


class Expected(Dialog):
    def view(self, model: Model) -> tuple[str, Markup]:
        return _("Expected score"), expected_explained()


@on("expected")
def explain_expected(model: Model) -> None:
    open_dialog(model, Expected())


def expected_explained() -> Markup:
    return note(
        _(
            "An expected score is the computer's estimate of the final score with good play from "
            "here on, averaged over the tiles that could still come. It never sees the supply's "
            "order."
        )
    )


def strip(model: Model, table: Table) -> Region | None:
    if model.running(_find):
        return region(_waiting)
    return region(_hints, table.position, table.hints, table.proposal) if table.hints else None


def _waiting() -> Markup:
    return el("p", icon("hint"), _("Looking for the best moves…"), class_="coach waiting")


def _hints(position: Position, advice: tuple[Advice, ...], shown: Action | None) -> Markup:
    current = next((hint for hint in advice if hint.action == shown), advice[0])
    tabs = (
        button(
            "show-hint",
            number + 1,
            value=number,
            look="rank",
            aria_label=_(
                "Hint {number}: {action}", number=number + 1, action=words.action(hint.action)
            ),
            aria_pressed=hint.action == shown,
        )
        for number, hint in enumerate(advice)
    )
    behind = round(advice[0].expected - current.expected)
    if current is advice[0]:
        expected = _("The best")
    else:
        expected = _("About {honey} less", honey=words.honey(behind)) if behind else _("As good")
    return el(
        "section",
        el("p", el("b", words.brief(current.action), "."), " ", reason(position, current.action)),
        row(
            tabs,
            button("expected", expected, look="plain", aria_haspopup="dialog"),
            button("close-hints", icon("close"), look="tool", aria_label=_("Close the hints")),
        ),
        class_="coach hints",
        aria_label=_("Hint"),
    )
