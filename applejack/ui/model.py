"""Everything that the page knows."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from applejack.bots.advice import Advice
from applejack.bots.review import Mistake, Review
from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.engine.position import Position
from applejack.ui.choice import Choice
from applejack.ui.daily import Diary
from applejack.ui.effects import Effect
from applejack.ui.saves import Save
from applejack.ui.settings import Settings
from applejack.ui.setup import Setup
from applejack.ui.shelf import Shelf
from applejack.ui.storage import Backend, Storage


class Host(NamedTuple):
    """Where the page is running."""

    storage: Backend | None = None
    address: str = ""
    notices: str = "notices.txt"
    language: str = "en"
    framed: bool = False
    tab_storage: Backend | None = None
    clock: Callable[[], datetime] = datetime.now
    """Local time, since a daily deal goes by the date on the player's own calendar."""


class Pause(NamedTuple):
    """A task yields this to have the page redrawn, and None only to let the browser breathe."""

    seconds: float = 0


Steps = Generator[Pause | None, None, None]


@dataclass
class Task:
    """Slow work. There is one at most, and replacing it is what keeps a stale result out."""

    name: str
    steps: Steps
    progress: float = 0


@dataclass
class Table:
    """The open game."""

    save: Save
    stored: str | None = None
    """The text that this tab last read or wrote, by which another tab's move is noticed."""
    lesson: int | None = None
    """The tutorial's step. Its game is not saved."""
    choice: Choice = field(default_factory=Choice)
    proposal: Action | None = None
    """The move that a computer player is about to make, or the hint that is being shown."""
    hints: tuple[Advice, ...] = ()
    nudged: bool = False
    """The learner has tried something other than the lesson's move."""
    unsent: bool = False
    """In play by link, a turn has been played since the link was last copied."""
    keeping: tuple[str, ...] = ()
    """The cells whose tiles go on to the campaign's next game."""

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def position(self) -> Position:
        return self.save.game.position

    @property
    def computer(self) -> str | None:
        """The level of the computer player to move, if one is."""
        return None if self.position.over else self.game.record.players[self.position.seat].computer

    @property
    def live(self) -> bool:
        """Whether a person is to move."""
        return not self.position.over and not self.computer


@dataclass
class Replay:
    game: Game
    back: str
    """The screen that it was opened from."""
    cursor: int = 0
    mistake: Mistake | None = None


@dataclass
class Analysis:
    game: Game
    seat: int
    review: Review | None = None


class Sheet(NamedTuple):
    """A dialog over the screen."""

    name: str
    subject: str = ""


class Model:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.storage = Storage(host.storage)
        self.settings = Settings(self.storage)
        self.tab_storage = Storage(host.tab_storage)
        self.shelf = Shelf(self.storage, self.tab_storage)
        self.diary = Diary(self.storage)

        self.screen = "home"
        self.sheet: Sheet | None = None
        self.table: Table | None = None
        self.replay: Replay | None = None
        self.analysis: Analysis | None = None
        self.setup = Setup()
        self.task: Task | None = None

        self.cursor = "c3"
        """The orchard's one cell that the Tab key stops at."""
        self.variety: str | None = None
        """The variety whose groups are outlined."""
        self.shelf_page = 0
        self.statistics_players = 1
        self.statistics_assisted = False

        self.error: str | None = None
        self.notice: str | None = None
        self.copied = False
        self.offline = False
        self.update_waiting = False
        self.by_keyboard = False
        self.asked_to_persist = False
        self.effects: list[Effect] = []

    @property
    def shown_game(self) -> Game | None:
        if self.screen == "replay" and self.replay:
            return self.replay.game.rewound(self.replay.cursor)
        return self.table.game if self.table else None

    @property
    def whole_game(self) -> Game | None:
        """The game in view, to its last action even while a replay shows an earlier one."""
        return self.replay.game if self.screen == "replay" and self.replay else self.shown_game

    def busy_with(self, name: str) -> Task | None:
        return self.task if self.task and self.task.name == name else None
