"""The screens that show a game's table, and those among them at which it is played."""

from abc import abstractmethod
from math import dist
from typing import ClassVar

from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.engine.hexes import COORDINATES
from applejack.engine.players import Player
from applejack.engine.position import Position
from applejack.store.saves.save import Save
from applejack.ui.core.effects import Focus
from applejack.ui.core.model import Model, Screen
from applejack.ui.messages import Message
from applejack.ui.table import keys
from applejack.ui.table.choice import Choice
from applejack.ui.table.hints import Hints
from applejack.ui.table.scene import Scene


class GameScreen(Screen):
    shortcuts = keys.READING

    def __init__(self) -> None:
        self.cursor = "c3"
        """The orchard's one cell that the Tab key stops at."""
        self.variety: str | None = None
        """The variety whose groups are outlined."""

    @property
    @abstractmethod
    def game(self) -> Game:
        """The game up to the moment in view."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @property
    def position(self) -> Position:
        return self.game.position

    def company(self, model: Model) -> tuple[Player, ...]:
        return self.game.record.players

    def navigate(self, key: str, focused: str) -> Message | None:
        return keys.within_the_table(self.position, key, focused)


class Table(GameScreen):
    """A game being played. Each subclass is a mode, which says who may act and what is saved."""

    shortcuts = keys.READING | keys.PLAYING
    allows_help: ClassVar[bool] = False

    def __init__(self) -> None:
        super().__init__()
        self.clear()

    @property
    @abstractmethod
    def save(self) -> Save: ...

    @property
    @abstractmethod
    def live(self) -> bool:
        """Whether a person may act now."""

    @abstractmethod
    def write(self, save: Save) -> bool:
        """Replace the save. Returns False if it has changed elsewhere, and so stays as it is."""

    @abstractmethod
    def confirm(self, model: Model, action: Action) -> None:
        """A person has confirmed this action, which is legal."""

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def awaited(self) -> int | None:
        """The person on another device who must act next."""
        return None

    @property
    def seat_in_view(self) -> int:
        return Scene.after(self.game).seat

    def change(self, model: Model, save: Save) -> bool:
        """Go to another moment of the game, dropping all that was meant for the last one."""
        if changed := self.write(save):
            self.clear()
        return changed

    def clear(self) -> None:
        self.choice = Choice(self.position.drawn)
        self.proposal: Action | None = None
        """The move that a computer player is about to make, or the hint that is being shown."""
        self.hints: Hints | None = None
        self.before_drag: Choice | None = None

    def focus(self) -> str:
        """The next step of the turn: tile, cell, confirm. While others move, the orchard."""
        position, choice = self.position, self.choice
        if position.over:
            return "heading"
        if not self.live:
            return f"cell-{self.cursor}"
        if not choice.tile:
            return f"tile-{position.choices[0].id}" if position.choices else "draw"
        if position.must_keep:
            return "keep"
        if choice.complete:
            return "pasture" if choice.for_pasture(position) else "plant"
        return f"cell-{self._nearest_empty_cell()}"

    def lead_on(self, model: Model, only_from: str | None = None) -> None:
        """Take someone at the keyboard to the next step."""
        if model.browser.by_keyboard:
            if self.live and self.choice.tile and not self.position.must_keep:
                self.cursor = self._nearest_empty_cell()
            model.effects.append(Focus(self.focus(), only_from))

    def navigate(self, key: str, focused: str) -> Message | None:
        if key == "Escape":
            return Message("cancel")
        if message := super().navigate(key, focused):
            return message
        # From anywhere else, an arrow leads back into the turn.
        scrolls = self.position.over or focused in keys.SCROLLING
        return None if scrolls else Message("focus", self.focus())

    def _nearest_empty_cell(self) -> str:
        here = COORDINATES[self.cursor]
        return min(self.position.orchard.empty_cells, key=lambda c: dist(here, COORDINATES[c]))
