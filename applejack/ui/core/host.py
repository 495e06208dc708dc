"""Where the page is running, and what has been heard from there."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from time import monotonic
from typing import NamedTuple

from applejack.store.keeping.storage import Backend
from applejack.store.open_game import Clock


class Routes(NamedTuple):
    """The module of each message's handler, and of each screen, by name."""

    messages: dict[str, str]
    screens: dict[str, str]


class Host(NamedTuple):
    """Where the page is running."""

    routes: Routes
    storage: Backend | None = None
    address: str = ""
    notices: str = "notices.txt"
    language: str = "en"
    framed: bool = False
    tab_storage: Backend | None = None
    clock: Clock = datetime.now
    """Local time, since a daily deal goes by the date on the player's own calendar."""
    visit: str = ""
    """The same after a reload, and different for a new visit."""
    relays: tuple[str, ...] = ()
    can_share: bool = False
    """The browser has a share sheet."""
    stopwatch: Callable[[], float] = monotonic
    artwork: Callable[[], tuple[str, str]] = lambda: ("", "")
    """The page's art and its palette, as text, for pictures."""

    @property
    def public_address(self) -> str | None:
        """A file's address works for nobody else, and gives away its folders."""
        return self.address if self.address.startswith(("http:", "https:")) else None


class Linked(NamedTuple):
    """What stays in the address of the link that opened the page."""

    language: str | None = None
    fragment: str | None = None
    """All of it, for as long as it holds a game that is stored nowhere else."""


class Persistence(Enum):
    """How far this visit has got with asking the browser to keep its storage."""

    NOT_NEEDED = auto()
    WANTED = auto()
    ASKED = auto()
    REFUSED = auto()
    """And that is yet to be dealt with."""


class Installing(Enum):
    """What installing the game as an app would do for the saved games."""

    NOT_OFFERED = "not-offered"
    SHARES_STORAGE = "shares-storage"
    STARTS_EMPTY = "starts-empty"


class Browser:
    """What has been heard from the browser, and asked of it."""

    messages = 0
    by_keyboard = False
    offline_ready = False
    update_waiting = False
    persistence = Persistence.NOT_NEEDED
    installing = Installing.NOT_OFFERED
    told_of_room = False
