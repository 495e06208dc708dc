"""Looking at the table without changing it: the cursor, outlines, readings and details."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import close_dialog, open_dialog
from applejack.ui.kit.markup import Markup
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import GameScreen
from applejack.ui.table.views import board, log, players, receipt
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

on = Feature()
at_table = on.at(GameScreen)


class Reading(Enum):
    OFFER = "offer"
    HIVES = "hives"
    SCORES = "scores"
    LAST = "last"


@at_table("cursor", str)
def move_cursor(model: Model, table: GameScreen, cell: str) -> None:
    table.cursor = cell
    model.effects.append(Focus(f"cell-{cell}"))


@at_table("variety", str)
def outline_variety(model: Model, table: GameScreen, variety: str) -> None:
    table.variety = None if variety == table.variety else variety


@at_table("read", Reading)
def read_out(model: Model, table: GameScreen, subject: Reading) -> None:
    scene = table.scene()
    position, names = scene.position, words.names(scene.players)
    match subject:
        case Reading.OFFER:
            text = narration.read_offer(position)
        case Reading.HIVES:
            text = narration.read_hives(position, scene.seat)
        case Reading.SCORES:
            text = narration.read_scores(position, names)
        case Reading.LAST:
            text = narration.spoken(scene.events, names) or _("Nothing has been played yet.")
    close_dialog(model)
    model.effects.append(Announce(text))


@at_table("read-variety", str)
def read_variety(model: Model, table: GameScreen, variety: str) -> None:
    table.variety = variety
    close_dialog(model)
    text = narration.read_variety(table.position, table.scene().seat, variety)
    model.effects.append(Announce(text))


@dataclass
class Details(Dialog):
    """More about a part of the table. It follows the game while it is open."""

    table: GameScreen
    describe: Callable[[Scene, tuple[str, ...]], tuple[str, Markup]]

    def view(self, model: Model) -> tuple[str, Markup]:
        scene = self.table.scene()
        return self.describe(scene, words.names(scene.players))


@at_table("board")
def show_board(model: Model, table: GameScreen) -> None:
    def describe(scene: Scene, names: tuple[str, ...]) -> tuple[str, Markup]:
        return _("Harvest board"), board.board(scene, names, model.store.settings.planning)

    open_dialog(model, Details(table, describe))


@at_table("log")
def show_log(model: Model, table: GameScreen) -> None:
    def describe(scene: Scene, names: tuple[str, ...]) -> tuple[str, Markup]:
        return _("Log"), log.log(table.game.steps, scene.players)

    open_dialog(model, Details(table, describe))


@at_table("sum")
def show_sum(model: Model, table: GameScreen) -> None:
    def describe(scene: Scene, names: tuple[str, ...]) -> tuple[str, Markup]:
        return _("This move"), receipt.explained(scene.trial)

    open_dialog(model, Details(table, describe))


@at_table("seat", int)
def show_seat(model: Model, table: GameScreen, seat: int) -> None:
    def describe(scene: Scene, names: tuple[str, ...]) -> tuple[str, Markup]:
        title = words.with_level(names[seat], scene.players[seat])
        return title, players.details(scene.position, table.game.steps, scene.players, seat)

    open_dialog(model, Details(table, describe))
