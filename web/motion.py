"""What moves from one element to another, which a stylesheet cannot know the way for."""

import asyncio
from typing import Any

from applejack.ui.core.effects import Carry

FLIGHT_MS = 260
LINGER_SECONDS = 2.5
DROP_MS = 620
FIRST_DROP_MS = 300
BETWEEN_DROPS_MS = 70
BETWEEN_PAYMENTS_MS = 450
"""As far apart as the payments light up in motion.css."""

_DROP = (
    '<svg class="drop" viewBox="-15 -15 30 30" aria-hidden="true"'
    ' style="animation-duration:{}ms;animation-delay:{}ms"><use href="#honey"/></svg>'
)


class Motion:
    def __init__(self, window: Any) -> None:
        self._find = window.document.getElementById
        self._fly = window.applejackShell.fly
        self._document = window.document
        self._still = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._lingering: tuple[Any, Any, asyncio.TimerHandle] | None = None

    def fly(self, source_id: str, target_id: str) -> None:
        if not self._still.matches:
            self._fly(source_id, target_id, FLIGHT_MS)

    def carry(self, honey: Carry) -> None:
        """It sets out once the table has settled, so that measuring it costs the tap nothing."""
        if not self._still.matches:
            delay = FIRST_DROP_MS + honey.order * BETWEEN_PAYMENTS_MS
            asyncio.get_event_loop().call_later(delay / 1000, self._set_out, honey)

    def _set_out(self, honey: Carry) -> None:
        purse = self._document.querySelector(f".player.seat-{honey.seat} .purse .piece")
        boxes = (found.getBoundingClientRect() for found in map(self._find, honey.sources) if found)
        start = next((box for box in boxes if box.width), None)
        if not purse or not start:
            return
        end = purse.getBoundingClientRect()
        x, y = start.x + start.width * honey.point[0], start.y + start.height * honey.point[1]
        arrival = f"--to:{end.x + end.width / 2:.0f}px,{end.y + end.height / 2:.0f}px"
        drops = "".join(_DROP.format(DROP_MS, n * BETWEEN_DROPS_MS) for n in range(honey.drops))
        html = f'<div class="honey" style="--from:{x:.0f}px,{y:.0f}px;{arrival}">{drops}</div>'
        self._document.body.insertAdjacentHTML("beforeend", html)
        flock = self._document.body.lastElementChild
        last_lands = honey.drops * BETWEEN_DROPS_MS + DROP_MS
        asyncio.get_event_loop().call_later(last_lands / 1000, flock.remove)

    def linger(self, seat: int) -> None:
        self.move_on()
        if (layer := self._find(f"layer-{seat}")) and (table := self._find("screen-table")):
            layer.classList.add("lingering")
            table.classList.add("turning")
            timer = asyncio.get_event_loop().call_later(LINGER_SECONDS, self.move_on)
            self._lingering = layer, table, timer

    def move_on(self) -> None:
        if self._lingering:
            (layer, table, timer), self._lingering = self._lingering, None
            timer.cancel()
            layer.classList.remove("lingering")
            table.classList.remove("turning")
