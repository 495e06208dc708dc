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


class Sound(NamedTuple):
    names: tuple[str, ...]


class Download(NamedTuple):
    name: str
    text: str


class Copy(NamedTuple):
    text: str


class ChooseFile(NamedTuple):
    element: str


class Request(Enum):
    SCROLL_TO_TOP = auto()
    PERSIST_STORAGE = auto()
    APPLY_UPDATE = auto()
    DROP_LANGUAGE_QUERY = auto()
    """Take `?lang=` out of the address."""


Effect = Announce | Focus | Fly | Sound | Download | Copy | ChooseFile | Request
