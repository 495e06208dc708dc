"""What the model asks of the browser. Only `web/` carries these out."""

from enum import Enum, auto
from typing import NamedTuple


class Announce(NamedTuple):
    text: str


class Focus(NamedTuple):
    element: str
    only_from: str | None = None
    """Leave the focus alone unless it is inside this element."""


class Fly(NamedTuple):
    """Let one element seem to arrive from where another is."""

    source: str
    target: str


class Carry(NamedTuple):
    """Let drops of honey travel to a seat's purse."""

    sources: tuple[str, ...]
    """They set out from the first of these elements that is in view."""
    point: tuple[float, float]
    """Where in it, as shares of its width and height."""
    seat: int
    drops: int
    order: int
    """How many of the seat's payments come before this one."""


class Linger(NamedTuple):
    """Keep a seat's orchard in view for a moment, or until the next input. It takes no taps."""

    seat: int


class Sound(NamedTuple):
    names: tuple[str, ...]


class Download(NamedTuple):
    name: str
    text: str


class Copy(NamedTuple):
    text: str


class ShareSheet(NamedTuple):
    text: str


class QrCode(NamedTuple):
    text: str


class Print(Enum):
    """What is wanted of a picture."""

    PREVIEW = "preview"
    PNG = "png"
    SVG = "svg"
    SHARED = "shared"
    """The PNG on the share sheet, or downloaded where that takes no file."""


class Develop(NamedTuple):
    wanted: Print
    svg: str
    name: str
    """For its file, without the extension."""


class ChooseFile(NamedTuple):
    element: str


class Request(Enum):
    SCROLL_TO_TOP = auto()
    PERSIST_STORAGE = auto()
    APPLY_UPDATE = auto()
    CONNECT = auto()
    """Load what online play needs. Sockets open only for games that are online."""
    DROP_LANGUAGE_QUERY = auto()
    """Take `?lang=` out of the address."""


Effect = (
    Announce
    | Focus
    | Fly
    | Carry
    | Linger
    | Sound
    | Download
    | Copy
    | ShareSheet
    | QrCode
    | Develop
    | ChooseFile
    | Request
)
