"""A browser tab without a browser: it draws the real markup, and presses what is in it."""

import re
from collections import Counter
from datetime import datetime, timedelta
from functools import lru_cache
from html import unescape

from applejack import Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES
from applejack.pictures import artwork
from applejack.store.progress.statistics import gather
from applejack.store.saves.origin import Tally
from applejack.ui import address, app, features, page
from applejack.ui.core.effects import Announce, Download, Focus
from applejack.ui.core.history import History
from applejack.ui.core.host import Host
from applejack.ui.core.notices import Refusal
from applejack.ui.core.tasks import Pause
from applejack.ui.exchange.arriving.files import Purpose
from applejack.ui.kit.regions import Painter
from applejack.ui.messages import Message
from tests.games import play_sensibly
from tests.storage import FakeStorage

ADDRESS = "https://example.org/applejack/"
ROUTES = features.survey()


class Browser(FakeStorage):
    """Storage and a clock, shared by its tabs."""

    now = datetime(2026, 12, 25, 12)

    def clock(self):
        self.now += timedelta(seconds=1)
        return self.now

    def open(self, fragment="", **host):
        host = {"clock": self.clock, "artwork": artwork, **host}
        host = Host(ROUTES, self, ADDRESS, tab_storage=FakeStorage(), **host)
        return Tab(host, Entries(fragment))


class Entries:
    """A tab's history. Entry 0 is another site."""

    def __init__(self, fragment=""):
        self.entries = [(None, "elsewhere"), (None, fragment.removeprefix("#"))]
        self.index = 1
        self.pending = 0

    state = property(lambda self: self.entries[self.index][0])
    fragment = property(lambda self: self.entries[self.index][1])
    length = property(lambda self: len(self.entries))

    def push(self, state, fragment=None):
        entry = state, self.fragment if fragment is None else fragment
        self.index += 1
        self.entries[self.index :] = [entry]

    def replace(self, state, fragment):
        self.entries[self.index] = state, fragment

    def go(self, steps):
        self.pending = steps


# These are enough for the markup that `el` writes, and far quicker than a real parser.
@lru_cache(2000)
def _element(tag, attributes):
    pairs = re.findall(r' ([\w-]+)(?:="([^"]*)")?', attributes)
    return {"tag": tag, **{name: unescape(value) for name, value in pairs}}


@lru_cache(2000)
def _elements_with(name, markup):
    hint = "" if name == "tag" else f" {name}"
    tags = re.findall(r"<(\w+)([^>]*)>", markup) if hint in markup else []
    return [_element(tag, attributes) for tag, attributes in tags if hint in attributes]


@lru_cache(500)
def _texts(markup):
    return [unescape(text) for text in re.split(r"<[^>]*>", markup) if text]


class Tab:
    def __init__(self, host, entries=None):
        self.entries = entries or Entries()
        self.history = History(self.entries, host.framed)
        self.model = app.start(host._replace(visit=self.history.visit), self.entries.fragment)
        self.painter = Painter()
        self.markup, self.effects = {}, []
        self.redraw()

    def reloaded(self):
        return Tab(self.model.host, self.entries)

    def travel(self, steps):
        """The browser's Back (-1) or Forward (1) button."""
        if 0 <= self.entries.index + steps < len(self.entries.entries):
            self.entries.index += steps
            if not self.has_left:
                self._moved()

    def follow(self, fragment):
        """A link to this page, followed in this tab."""
        self.entries.push(None, fragment.removeprefix("#"))
        self._moved()

    def _moved(self):
        for message in self.history.moved():
            app.update(self.model, message)
        self.redraw()

    @property
    def has_left(self):
        return self.entries.index == 0

    def redraw(self):
        regions, self.root, self.title = page.draw(self.model)
        changes = self.painter.changes(regions)
        self.markup = {name: changes.get(name, self.markup.get(name)) for name in regions}
        self.effects += self.model.effects
        self.model.effects = []
        self.history.follow(self.model.depth, address.fragment(self.model))
        if steps := self.entries.pending:
            self.entries.pending = 0
            self.travel(steps)

    @property
    def game(self):
        return self.save.game

    @property
    def save(self):
        return self.model.open_game.save

    @property
    def screen(self):
        return self.model.screen

    @property
    def saved(self):
        """The saved games, the latest first."""
        self.model.store.shelf.reread(None)
        return self.model.store.shelf.listing().games

    @property
    def error(self):
        return self.model.notice.text if isinstance(self.model.notice, Refusal) else None

    @property
    def verdict(self):
        return self.root.get("data-verdict")

    @property
    def marks(self):
        return self.model.store.puzzles.marks()

    @property
    def focus(self):
        return [effect.element for effect in self.effects if isinstance(effect, Focus)][-1]

    @property
    def text(self):
        """What is seen, and then what only a screen reader says."""
        seen = [text for markup in self.markup.values() for text in _texts(markup)]
        return " ".join(seen + [element["aria-label"] for element in self.find(aria_label=...)])

    @property
    def spoken(self):
        return [effect.text for effect in self.effects if isinstance(effect, Announce)]

    @property
    def download(self):
        return [effect.text for effect in self.effects if isinstance(effect, Download)][-1]

    def find(self, **attributes):
        """Elements by their attributes; `...` matches any value."""
        wanted = {name.replace("_", "-"): value for name, value in attributes.items()}
        first = next(iter(wanted), "tag")
        found = [each for markup in self.markup.values() for each in _elements_with(first, markup)]
        for name, value in wanted.items():
            found = [each for each in found if name in each and value in (..., each[name])]
        return found

    def elements_in(self, region):
        return list(_elements_with("tag", self.markup[region]))

    def texts_in(self, region):
        return list(_texts(self.markup[region]))

    def repeated_ids(self):
        return [key for key, n in Counter(e["id"] for e in self.find(id=...)).items() if n > 1]

    def send(self, name, value=""):
        app.update(self.model, Message(name, str(value)))
        self.redraw()

    def press(self, name, value=None):
        found = self.find(data_do=name, **({} if value is None else {"data_value": str(value)}))
        assert found, f"no {name} {value} on the page"
        assert "aria-disabled" not in found[0], f"{name} is disabled"
        self.send(name, found[0].get("data-value", ""))

    def key(self, key, focused=""):
        self.model.browser.by_keyboard = True
        app.update(self.model, app.message_for(self.model, key, focused))
        self.redraw()

    def receive(self, content, purpose="import"):
        content = content if isinstance(content, str | bytes) else content.to_json()
        content = content.encode() if isinstance(content, str) else content
        list(app.receive(self.model, Purpose(purpose), content))
        self.redraw()

    def own(self, game):
        """Import a game, and say that it is one's own."""
        self.receive(game)
        self.press("claim")

    def statistics(self, tally=Tally.UNASSISTED):
        self.model.store.reread("")
        return gather(self.model.store.finishes(), tally)

    def wait(self, pauses=10**9):
        """Let the task run to its end, or through so many of its pauses."""
        while self.model.task and pauses:
            if isinstance(app.advance(self.model), Pause):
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

    def finish(self):
        """Play the open game to its end, and return the first seat's score."""
        self.play(*play_sensibly(self.game).record.actions[len(self.game.steps) :])
        return self.game.position.scores[0].total

    def finish_with_computers(self, choose=None):
        """Play the people's turns to the end, and let the page play the others."""
        self.wait()
        while not self.game.position.over:
            sensible = play_sensibly(self.game, len(self.game.steps) + 1).record.actions[-1]
            self.play(choose(self.game.position) if choose else sensible)
            self.send("skip-count")
            self.wait()

    def pasture(self, nth=0):
        position = self.game.position
        self.play(Pasture(position.choices[0].id, position.orchard.empty_cells[nth]))

    def play_daily(self):
        self.send("go", "daily")
        self.press("play-daily")

    def backup(self):
        self.send("back-up")
        return self.download

    @property
    def rotation(self):
        (ghost,) = self.find(data_rotation=...)
        return int(ghost["data-rotation"])

    def link(self, kind):
        self.send("share", kind)
        link = self.find(data_do="copy")[0]["data-value"]
        self.send("close")
        return link.removeprefix(ADDRESS)
