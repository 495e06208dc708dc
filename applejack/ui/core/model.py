"""Everything that the page knows, with the screen and the dialog that show it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, ClassVar, NamedTuple

from applejack.engine.game import Game
from applejack.engine.players import Player
from applejack.online.post import Post
from applejack.store.arriving.intake import Intake
from applejack.store.links import Link
from applejack.store.open_game import OpenGame
from applejack.store.saves.ids import new_id
from applejack.store.saves.origin import Watched
from applejack.store.saves.save import Save
from applejack.store.saves.setup import Setup
from applejack.store.saves.summary import Summary
from applejack.store.store import Store
from applejack.ui.core.effects import Effect, Request
from applejack.ui.core.host import Browser, Host, Linked
from applejack.ui.core.line import Connected, Idle, Line, Loading, Route
from applejack.ui.core.notices import Notice, Receipt, Refusal
from applejack.ui.core.tasks import Task, Work
from applejack.ui.core.trail import Trail
from applejack.ui.kit.markup import Markup
from applejack.ui.kit.regions import Drawing
from applejack.ui.messages import Message


class Shown(NamedTuple):
    """A game in view: what Share, Export and Replay are about."""

    whole: Game
    moment: Game
    puzzle: Link | None = None
    """The puzzle's own link, if it came as one. Only that holds its author's comment."""


class Screen(ABC):
    name: ClassVar[str]
    shortcuts: ClassVar[Mapping[str, Message]] = {}
    """The single keys that mean something here."""
    keeps_link: ClassVar[bool] = False
    """It shows what is stored nowhere but in the address."""

    @abstractmethod
    def draw(self, model: "Model") -> Drawing: ...

    @property
    def shown(self) -> Shown | None:
        """The game that this screen shows in place of the open one."""
        return None

    @property
    def stage(self) -> object:
        """What changes when other buttons take the place of those in view, with no move played."""
        return None

    def company(self, model: "Model") -> tuple[Player, ...]:
        """The players whose colours the seats have here."""
        return self.shown.whole.record.players if self.shown else ()

    def focus(self) -> str:
        """The id of the element at which someone with a keyboard goes on."""
        return "heading"

    def navigate(self, key: str, focused: str) -> Message | None:
        """What an arrow or Escape means, given the id of the element in focus."""
        return None

    def arrive(self) -> None:
        """It has come into view: anew, or again by Back or Forward."""
        return

    def catch_up(self, model: "Model") -> None:
        """Follow what has changed behind this screen. It is called after every change."""
        return

    def work(self, model: "Model") -> Work | None:
        """The slow work that it is waiting for. That runs for as long as this names the same."""
        return None

    def bookmark(self, model: "Model") -> Any:
        """What must outlast a reload, as JSON."""
        return None

    @classmethod
    def open(cls, model: "Model", bookmark: object = None) -> "Screen | None":
        """The screen, new or as it was bookmarked. None if it has nothing to show.

        Raises DamagedError if the bookmark is not what `bookmark` gives.
        """
        return cls()


class Dialog(ABC):
    element: ClassVar[str] = "dialog"
    """The id of the <dialog> that shows it."""
    address: ClassVar[str | None] = None
    """Its name after `#go=`, if it has one."""

    @property
    def stale(self) -> bool:
        """What it is about has gone, so it closes."""
        return False

    def work(self, model: "Model") -> Work | None:
        """As a screen's, which waits meanwhile."""
        return None

    @abstractmethod
    def view(self, model: "Model") -> tuple[str, Markup]:
        """Its title and its content."""


class Model:
    def __init__(self, host: Host, start: Screen) -> None:
        self.host = host
        self.browser = Browser()
        self.store = Store(host.storage, host.tab_storage)
        self.open_game: OpenGame | None = None
        self.setup = Setup()
        """The options last chosen for a new game, a campaign or an embed."""

        self.trail = Trail(start)
        self.dialog: Dialog | None = None
        self.notice: Notice | Receipt | Refusal | None = None
        self.linked = Linked()
        self.line: Line = Idle()
        self.task: Task | None = None
        """Only `app.py` starts and ends it."""
        self.effects: list[Effect] = []

    @property
    def screen(self) -> Screen:
        return self.trail.screens[-1]

    @property
    def depth(self) -> int:
        """How often Back can be pressed without leaving the site."""
        return len(self.trail.screens) - 1 + (self.dialog is not None)

    @property
    def today(self) -> date:
        return self.host.clock().date()

    @property
    def now(self) -> int:
        """In seconds since 1970."""
        return int(self.host.clock().timestamp())

    @property
    def shown(self) -> Shown | None:
        game = self.open_game and self.open_game.save.game
        return self.screen.shown or (Shown(game, game) if game else None)

    @property
    def seated_games(self) -> list[Summary]:
        """Those that are followed here, and the open one, however long ago it ended."""
        games = self.store.seated.games(self.now) if self.store.seated else []
        save = self.open_game.save if self.open_game else None
        if save and save.seat and all(game.id != save.id for game in games):
            games.insert(0, save.summary)
        return games

    def route(self, save: Save) -> Route:
        if not (save.seat and save.seat.online and self.host.relays):
            return Route.BY_LINK
        return Route.UP if isinstance(self.line, Connected) and self.line.post.up else Route.DOWN

    def saved_as(self, game: Game) -> str | None:
        """The id under which this very game is saved, if it is."""
        opened = self.open_game
        if opened and not opened.is_draft and opened.save.game.record == game.record:
            return opened.save.id
        return self.store.shelf.place_of(game)

    def keep(self, game: Game) -> str:
        """Save a game in view, for the sake of a comment or a review. Returns its id."""
        if draft := self.draft_of(game):
            draft.keep()
            return draft.save.id
        watched = Save(game.amended(daily=None), Watched(), new_id(), None, self.now)
        return Intake(self.store.shelf).take(watched).id

    def draft_of(self, game: Game) -> OpenGame | None:
        opened = self.open_game
        return opened if opened and opened.is_draft and opened.save.game == game else None

    def with_line(self, then: Callable[[Post], None] | None = None) -> None:
        if isinstance(self.line, Idle):
            self.effects.append(Request.CONNECT)
        if not isinstance(self.line, Connected):
            self.line = Loading(then)
        elif then:
            then(self.line.post)

    @property
    def progress(self) -> float:
        """How far the slow work has got, from 0 to 1."""
        return self.task.progress if self.task else 0
