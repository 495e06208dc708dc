"""A browser tab without a browser: it draws the real markup, and presses what is in it."""

import re
from collections import Counter
from datetime import datetime, timedelta
from functools import lru_cache
from html import unescape

from applejack import Draw, Keep, Plant
from applejack.engine.box import TILES
from applejack.ui import update
from applejack.ui.controls.keys import message_for
from applejack.ui.controls.routing import Message
from applejack.ui.effects import Announce, Download
from applejack.ui.model import Host
from applejack.ui.views import page
from applejack.ui.views.regions import Painter

ADDRESS = "https://example.org/applejack/"


class Browser(dict):
    """Storage and a clock, shared by its tabs."""

    full = False
    now = datetime(2026, 12, 25, 12)

    def set(self, key, text):
        if self.full:
            raise OSError("quota")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def everything(self):
        return dict(self)

    def clock(self):
        self.now += timedelta(seconds=1)
        return self.now

    def open(self, fragment="", **host):
        return Tab(Host(self, ADDRESS, tab_storage=Browser(), clock=self.clock, **host), fragment)


@lru_cache(2000)
def _element(tag, attributes):
    pairs = re.findall(r' ([\w-]+)(?:="([^"]*)")?', attributes)
    return {"tag": tag, **{name: unescape(value) for name, value in pairs}}


class _Parser:
    """Enough for the markup that `el` writes, and far quicker than a real parser."""

    def __init__(self, markup):
        self.elements = [_element(*tag) for tag in re.findall(r"<(\w+)([^>]*)>", markup)]
        self.texts = [unescape(text) for text in re.split(r"<[^>]*>", markup) if text]


class Tab:
    def __init__(self, host, fragment=""):
        self.model = update.start(host, fragment)
        self.painter = Painter()
        self.markup, self.parsed, self.effects = {}, {}, []
        self.redraw()

    def reloaded(self):
        return Tab(self.model.host)

    def redraw(self):
        regions = page.regions(self.model)
        changes = self.painter.changes(regions)
        self.markup = {name: changes.get(name, self.markup.get(name)) for name in regions}
        self.parsed = {n: p for n, p in self.parsed.items() if n in regions and n not in changes}
        self.effects += self.model.effects
        self.model.effects = []

    def _regions(self):
        for name, markup in self.markup.items():
            if name not in self.parsed:
                self.parsed[name] = _Parser(markup)
            yield self.parsed[name]

    @property
    def game(self):
        return self.model.table.game

    @property
    def text(self):
        return " ".join(text for region in self._regions() for text in region.texts)

    @property
    def spoken(self):
        return [effect.text for effect in self.effects if isinstance(effect, Announce)]

    @property
    def download(self):
        return [effect.text for effect in self.effects if isinstance(effect, Download)][-1]

    def find(self, **attributes):
        """Elements by their attributes; `...` matches any value."""
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        return [
            element
            for region in self._regions()
            for element in region.elements
            if wanted.keys() <= element.keys()
            and all(value in (..., element[name]) for name, value in wanted.items())
        ]

    def texts_in(self, region):
        return _Parser(self.markup[region]).texts

    def repeated_ids(self):
        return [key for key, n in Counter(e["id"] for e in self.find(id=...)).items() if n > 1]

    def send(self, name, value=""):
        update.update(self.model, Message(name, str(value)))
        self.redraw()

    def press(self, name, value=None):
        found = self.find(data_do=name, **({} if value is None else {"data_value": str(value)}))
        assert found, f"no {name} {value} on the page"
        assert "aria-disabled" not in found[0], f"{name} is disabled"
        self.send(name, found[0].get("data-value", ""))

    def key(self, key, focused=""):
        update.update(self.model, message_for(self.model, key, focused)._replace(by_keyboard=True))
        self.redraw()

    def receive(self, content, purpose="import"):
        content = content if isinstance(content, str | bytes) else content.to_json()
        update.receive(
            self.model, purpose, content.encode() if isinstance(content, str) else content
        )
        self.redraw()

    def wait(self, pauses=10**9):
        """Let the task run to its end, or through so many of its pauses."""
        while self.model.task and pauses:
            if update.advance(self.model) is not None:
                pauses -= 1
                self.redraw()

    def play(self, *actions):
        for action in actions:
            if isinstance(action, Draw) or action == Keep():
                self.press("draw")
                continue
            self.press("tile", action.tile)
            if isinstance(action, Keep):
                self.press("keep")
                continue
            self.press("cell", action.cell)
            if isinstance(action, Plant):
                while self.rotation != action.rotation % len(TILES[action.tile].rotations()):
                    self.press("rotate")
            self.press("plant" if isinstance(action, Plant) else "pasture")

    @property
    def rotation(self):
        (ghost,) = self.find(data_rotation=...)
        return int(ghost["data-rotation"])

    def link(self, kind):
        self.send("sheet", f"share:{kind}")
        link = self.find(data_do="copy")[0]["data-value"]
        self.send("close")
        return link.removeprefix(ADDRESS)
