"""A replay's state, and how it is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from applejack.engine import parsing
from applejack.engine.game import Game
from applejack.engine.players import MAX_PLAYERS
from applejack.engine.record import Record
from applejack.store.saves.ids import new_id
from applejack.store.saves.save import Save, read_comments
from applejack.store.saves.seat import people
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Shown
from applejack.ui.core.tasks import Pause, Steps, Work, work
from applejack.ui.kit.markup import Markup, classes, join
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.messages import Message
from applejack.ui.screens.replay import views
from applejack.ui.screens.replay.fairness import help_must_wait
from applejack.ui.screens.replay.notebook import Notebook
from applejack.ui.table import keys
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import GameScreen
from applejack.ui.table.views import layout
from applejack.ui.table.views.clock import Clock
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

if TYPE_CHECKING:
    from applejack.ui.coach.commentary import Commentary

on = Feature()

_LETTERS_READ_IN_A_SECOND = 20
_STEPS = {"ArrowLeft": "-1", "ArrowRight": "1"}
_COMMENTING = {
    "c": Message("write-comment"),
    "n": Message("seek-comment", "1"),
    "N": Message("seek-comment", "-1"),
}


class Reviews(Enum):
    """Why a replay has no commentary."""

    UNSOUGHT = auto()
    NONE_KEPT = auto()


@dataclass
class Writing:
    """The box for a comment is open. Each letter is saved as it is typed."""

    box: str
    """Its element's id. A new one makes the browser show other text than was typed there."""
    before: Save | None = None
    """The save before the first letter, so that typing is one revision and not hundreds."""
    after: Save | None = None
    """The save as the last letter left it."""


@on.screen
class Replay(GameScreen):
    name = "replay"
    shortcuts = keys.READING | _COMMENTING

    def __init__(self, notebook: Notebook, moment: int = 0, *, seat: int | None = None) -> None:
        super().__init__()
        self.notebook = notebook
        self.moment = max(0, min(moment, len(self.whole.steps)))
        """The number of actions played."""
        self.seat = seat
        """The one that matters most: one's own, or that of the review which led here."""
        self.reviews: Commentary | Reviews = Reviews.UNSOUGHT
        self.better_shown = False
        self.playing = False
        self.writing: Writing | None = None
        self.overlong: dict[int, str] = {}
        """What was typed, by moment, where only its beginning could be saved."""

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        record, moment, more = parsing.several(3, bookmark)
        game, view = Game.from_record(Record.from_stored(record)), parsing.fields(more)
        notebook = Notebook(game, parsing.optional(parsing.text, view.get("save")))
        seat = parsing.optional(partial(parsing.whole, within=range(MAX_PLAYERS)), view.get("seat"))
        replay = cls(notebook, parsing.whole(moment, range(len(game.steps) + 1)), seat=seat)
        replay.better_shown = bool(view.get("better"))
        replay.overlong = read_comments(view.get("overlong", {}))
        if view.get("writing"):
            replay.open_box()
        return replay

    def bookmark(self, model: Model) -> Any:
        view = {
            "seat": self.seat,
            "better": self.better_shown,
            "save": self.notebook.save_id,
            "writing": self.writing is not None,
            "overlong": self.overlong,
        }
        return [self.whole.record.to_data(), self.moment, view]

    def catch_up(self, model: Model) -> None:
        shown = self.comment
        self.notebook.catch_up(model)
        if self.comment != shown:
            self.overlong.pop(self.moment, None)
        # A dialog may send the text so far to another device, which makes it a revision.
        if self.writing and (self.comment != shown or (model.dialog and self.writing.before)):
            self.open_box()
        if help_must_wait(model, self.whole):
            self.reviews = Reviews.UNSOUGHT
        elif self.reviews is Reviews.UNSOUGHT:
            self.look_for_reviews(model)

    def arrive(self) -> None:
        self.playing = False

    def work(self, model: Model) -> Work | None:
        return work(self._play_through, model) if self.playing else None

    def _play_through(self, model: Model) -> Steps:
        reading = 0.0
        if self.moment == len(self.whole.steps):
            self.seek(model, 0)
            reading = len(self.comment) / _LETTERS_READ_IN_A_SECOND
        while self.moment < len(self.whole.steps):
            yield Pause(max(0.3, 1.6 * model.store.settings.pause) + reading)
            self.seek(model, self.moment + 1)
            reading = len(self.comment) / _LETTERS_READ_IN_A_SECOND
        self.playing = False

    def seek(self, model: Model, moment: int) -> None:
        moment = max(0, min(moment, len(self.whole.steps)))
        moved, self.moment, self.better_shown = moment != self.moment, moment, False
        if not moved:
            return
        if self.writing:
            self.open_box()
        if self.commentary:
            model.effects.append(Announce(self.commentary.spoken(moment)))
        elif moment:
            events, players = self.whole.steps[moment - 1].events, self.whole.record.players
            model.effects.append(Announce(narration.spoken(events, words.names(players))))
        if self.comment:
            model.effects.append(Announce(_("Comment: {text}", text=self.comment)))

    def look_for_reviews(self, model: Model) -> None:
        game, self.reviews = self.whole, self.commentary or Reviews.NONE_KEPT
        if not game.position.over:
            return
        shelf, save_id = model.store.shelf, model.saved_as(game)
        if self.seat is None and save_id and (saved := shelf.summary(save_id)):
            self.seat = saved.you
        if stored := shelf.reviews.of(game, save_id):
            from applejack.ui.coach import commentary, kept  # They bring the master.

            if reviews := kept.read(stored, game):
                self.reviews = commentary.Commentary(game, reviews, self.seat)

    def open_box(self) -> None:
        self.writing = Writing(f"box-{new_id()}")

    @property
    def whole(self) -> Game:
        return self.notebook.game

    @property
    def game(self) -> Game:
        return self.whole.rewound(self.moment)

    @property
    def commentary(self) -> "Commentary | None":
        return None if isinstance(self.reviews, Reviews) else self.reviews

    @property
    def comments(self) -> Mapping[int, str]:
        return self.whole.record.comments

    @property
    def comment(self) -> str:
        return self.comments.get(self.moment, "")

    @property
    def shown(self) -> Shown:
        return Shown(self.whole, self.game)

    @property
    def stage(self) -> object:
        return self.writing is None

    def focus(self) -> str:
        return views.TEXT if self.writing else "toggle-playing"

    def navigate(self, key: str, focused: str) -> Message | None:
        if key == "Escape" and self.writing:
            return Message("close-comment")
        step = Message("step", _STEPS[key]) if key in _STEPS else None
        return super().navigate(key, focused) or step

    def scene(self) -> Scene:
        scene = Scene.after(self.game)
        return self.commentary.laid_out(scene, self.better_shown) if self.commentary else scene

    def draw(self, model: Model) -> Drawing:
        scene, comment = self.scene(), self._comment(model)
        track = views.Track(self.moment, len(self.whole.steps), tuple(self.comments))
        verdict = None
        if self.commentary and not self.writing:
            verdict = self.commentary.strip(scene, self.better_shown)
        parts = layout.Parts(
            bar=region(views.bar, Clock.of(scene), scene.position.over, self.writing is not None),
            actions=region(views.transport, track, self.playing, self._onward()),
            coach=region(views.stacked, verdict, comment) if comment else verdict or region(join),
            names_cells=True,
            replaying=True,
        )
        table = layout.draw(model, self, scene, parts)
        strip = classes(verdict=verdict, comment=comment, writing=self.writing)
        return table._replace(attributes={**table.attributes, "data-replay": strip})

    def _comment(self, model: Model) -> Markup | None:
        if self.writing:
            text = self.overlong.get(self.moment, self.comment)
            room, keeping = self.notebook.room(self.moment), self.notebook.keeping(model)
            return views.editor(self.writing.box, self.moment, text, room, keeping)
        return views.comment(self.moment, self.comments) if self.comments else None

    def _onward(self) -> Markup | None:
        if self.commentary:
            mistakes = self.commentary.mistakes
            passed = mistakes and mistakes[-1] <= self.moment
            label = _("First mistake") if passed else _("Next mistake")
            return views.onward("next-mistake", label, enabled=bool(mistakes))
        if not self.whole.position.over:
            return None
        first = (people(self.whole.record.players) or [0])[0]
        return views.onward("review", _("Review"), first if self.seat is None else self.seat)
