"""Dragging a tile to a cell. It sends what the taps would, so a drop still has to be confirmed."""

from collections.abc import Callable
from math import dist
from typing import Any, NamedTuple

from pyodide.ffi import create_proxy

from applejack.ui.core.messages import Message
from applejack.ui.core.model import Model
from applejack.ui.table.turn import in_hand

SLOP_PIXELS = 10
"""A press that moves less is a tap."""


class _Pressed(NamedTuple):
    pointer: int
    tile: Any
    point: tuple[float, float]


class _Dragged(NamedTuple):
    pointer: int
    picture: Any


class Dragging:
    def __init__(self, document: Any, model: Model, send: Callable[[Message], None]) -> None:
        self.document = document
        self.model = model
        self.send = send
        self.state: _Pressed | _Dragged | None = None
        self.while_held = {
            "pointermove": create_proxy(self.move),
            "pointerup": create_proxy(self.drop),
            "pointercancel": create_proxy(lambda _event: self.end()),
        }

    def press(self, event: Any, tile: Any) -> None:
        if event.isPrimary and not event.button:
            self.end()
            self.state = _Pressed(event.pointerId, tile, (event.clientX, event.clientY))
            for name, handler in self.while_held.items():
                self.document.addEventListener(name, handler)

    def move(self, event: Any) -> None:
        if not self.state or self.state.pointer != event.pointerId:
            return
        point = event.clientX, event.clientY
        if isinstance(self.state, _Pressed) and dist(point, self.state.point) > SLOP_PIXELS:
            self.state = self._lift(self.state)
        if isinstance(self.state, _Dragged) and (choice := in_hand(self.model)):
            if (cell := self._cell_at(event)) != choice.cell:
                self.send(Message("hover", cell or ""))
            self.state.picture.style.translate = f"{point[0]}px {point[1]}px"
            self.state.picture.classList.toggle("landed", cell is not None)

    def drop(self, event: Any) -> None:
        dragged = isinstance(self.state, _Dragged) and self.state.pointer == event.pointerId
        if dragged and (cell := self._cell_at(event)):
            self.send(Message("cell", cell))
        self.end()

    def end(self) -> None:
        if isinstance(self.state, _Dragged):
            self.state.picture.remove()
            self.send(Message("hover"))
        if self.state:
            for name, handler in self.while_held.items():
                self.document.removeEventListener(name, handler)
        self.state = None

    def _lift(self, pressed: _Pressed) -> _Dragged:
        picture = pressed.tile.querySelector(".tile").cloneNode(True)
        picture.classList.add("dragged")
        self.document.body.append(picture)
        self.send(Message("lift", pressed.tile.getAttribute("data-value")))
        return _Dragged(pressed.pointer, picture)

    def _cell_at(self, event: Any) -> str | None:
        """A finger's events stay with the tile on which it came down."""
        under = self.document.elementFromPoint(event.clientX, event.clientY)
        cell = under.closest("[data-do=cell]:not([aria-disabled])") if under else None
        return str(cell.getAttribute("data-cell")) if cell else None
