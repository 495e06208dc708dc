"""The one screen for looking back on a game: its state, and how it is drawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, Self

from applejack.engine import parsing
from applejack.engine.game import Game
from applejack.engine.record import Record
from applejack.store.saves.ids import new_id
from applejack.store.saves.save import Save, read_comments
from applejack.store.saves.seat import people
from applejack.ui.coach.fairness import day_given_away, help_must_wait
from applejack.ui.coach.showing import Showing
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Shown
from applejack.ui.core.tasks import Pause, Steps, Work, work
from applejack.ui.kit.course import Course, Track, chart
from applejack.ui.kit.markup import Markup, classes, join
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.messages import Message
from applejack.ui.screens.replay import views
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
    from applejack.ui.coach.reviewing import Reviewing

on = Feature()

_LETTERS_READ_IN_A_SECOND = 20
_STEPS = {"ArrowLeft": "-1", "ArrowRight": "1"}
_COMMENTING = {
    "c": Message("write-comment"),
    "n": Message("seek-comment", "1"),
    "N": Message("seek-comment", "-1"),
}


class Coach(Enum):
    """Whether the grades lie over the game."""

    IF_KEPT = "if-kept"
    """Until it has been seen whether the game has a review."""
    ON = "on"
    OFF = "off"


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

    def __init__(self, notebook: Notebook, moment: int = 0, coach: Coach = Coach.IF_KEPT) -> None:
        super().__init__()
        self.notebook = notebook
        self.moment = max(0, min(moment, len(self.whole.steps)))
        """The number of actions played."""
        self.coach = coach
        self.reviewing: Reviewing | None = None
        """From the first time that the coach is on."""
        self.showing = Showing.PLAYED
        self.playing = False
        self.writing: Writing | None = None
        self.overlong: dict[int, str] = {}
        """What was typed, by moment, where only its beginning could be saved."""

    @classmethod
    def looking_back(cls, notebook: Notebook) -> Self:
        """A finished game opens at its end, where the coach shows the moments that mattered."""
        game = notebook.game
        return cls(notebook, len(game.steps), Coach.ON) if game.position.over else cls(notebook)

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        record, moment, more = parsing.several(3, bookmark)
        game, view = Game.from_record(Record.from_stored(record)), parsing.fields(more)
        notebook = Notebook(game, parsing.optional(parsing.text, view.get("save")))
        seats = range(game.position.players)
        seat = parsing.optional(partial(parsing.whole, within=seats), view.get("seat"))
        coach = parsing.member(Coach, view.get("coach", Coach.IF_KEPT.value))
        replay = cls(notebook, parsing.whole(moment, range(len(game.steps) + 1)), coach)
        replay.showing = parsing.member(Showing, view.get("showing", Showing.PLAYED.value))
        replay._call_the_coach(model, seat)
        replay.overlong = read_comments(view.get("overlong", {}))
        if view.get("writing"):
            replay.open_box()
        return replay

    def bookmark(self, model: Model) -> Any:
        view = {
            "coach": self.coach.value,
            "seat": self.reviewing and self.reviewing.seat,
            "showing": self.showing.value,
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
        self._call_the_coach(model)

    def _call_the_coach(self, model: Model, seat: int | None = None) -> None:
        if self.coach is Coach.OFF:
            return
        game = self.whole
        if not game.position.over or help_must_wait(model, game) or day_given_away(model, game):
            self.coach = Coach.OFF
        if self.coach is Coach.IF_KEPT:
            is_kept = model.store.shelf.reviews.of(game, model.saved_as(game))
            self.coach = Coach.ON if is_kept else Coach.OFF
        if self.coach is Coach.ON and not self.reviewing:
            from applejack.ui.coach import kept, reviewing  # They bring the master.

            reviews = kept.of(model, game)
            seat = self._own_seat(model, reviews) if seat is None else seat
            self.reviewing = reviewing.Reviewing(game, reviews, seat)

    def _own_seat(self, model: Model, reviewed: Iterable[int]) -> int:
        saved = model.store.shelf.summary(self.notebook.save_id or "")
        if saved and saved.you is not None:
            return saved.you
        return next(chain(reviewed, people(self.whole.record.players)), 0)

    def arrive(self) -> None:
        self.playing = False

    def work(self, model: Model) -> Work | None:
        if self.playing:
            return work(self._play_through, model)
        if self.coach is Coach.ON and self.reviewing and not self.reviewing.finished:
            return work(self._review, model, self.reviewing, self.reviewing.seat)
        return None

    def _review(self, model: Model, reviewing: "Reviewing", _seat: int) -> Steps:
        from applejack.ui.coach import kept  # It brings the master.

        review = yield from reviewing.go_on()
        reviewing.finish(kept.keep(model, self.whole, review))
        model.effects.append(Announce(_("The review is ready.")))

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
        moved, self.moment, self.showing = moment != self.moment, moment, Showing.PLAYED
        if not moved:
            return
        if self.writing:
            self.open_box()
        if self.commentary:
            model.effects.append(Announce(self.commentary.spoken(moment, self.showing)))
        elif moment:
            events, players = self.whole.steps[moment - 1].events, self.whole.record.players
            model.effects.append(Announce(narration.spoken(events, words.names(players))))
        if self.comment:
            model.effects.append(Announce(_("Comment: {text}", text=self.comment)))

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
        return self.reviewing.commentary if self.reviewing and self.coach is Coach.ON else None

    @property
    def comments(self) -> Mapping[int, str]:
        return self.whole.record.comments

    @property
    def comment(self) -> str:
        return self.comments.get(self.moment, "")

    @property
    def track(self) -> Track:
        return Track(self.moment, len(self.whole.steps), tuple(self.comments))

    @property
    def course(self) -> Course:
        if self.commentary:
            return self.commentary.course()
        honey = tuple(position.honey for position in self.whole.positions)
        return Course(_("Honey in hand"), honey, Scene.after(self.game).seat)

    @property
    def shown(self) -> Shown:
        return Shown(self.whole, self.game)

    @property
    def stage(self) -> object:
        return self.writing is None, self.showing is Showing.PLAYED

    def focus(self) -> str:
        return views.TEXT if self.writing else "toggle-playing"

    def navigate(self, key: str, focused: str) -> Message | None:
        if key == "Escape" and self.writing:
            return Message("close-comment")
        step = Message("step", _STEPS[key]) if key in _STEPS else None
        return super().navigate(key, focused) or step

    def scene(self) -> Scene:
        scene = Scene.after(self.game)
        return self.commentary.laid_out(scene, self.showing) if self.commentary else scene

    def draw(self, model: Model) -> Drawing:
        scene, comment = self.scene(), self._comment(model)
        verdict = None
        if self.commentary and not self.writing:
            verdict = self.commentary.card(scene, self.showing)
        parts = layout.Parts(
            bar=region(views.bar, Clock.of(scene), scene.position.over, self.writing is not None),
            actions=region(views.transport, self.track, self.playing, self._coach_buttons()),
            track=region(chart, self.course, self.track, "scrub"),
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

    def _coach_buttons(self) -> Markup:
        if not self.whole.position.over:
            return join()
        onward = views.next_moment(bool(self.commentary.stops)) if self.commentary else None
        return join(views.coach_switch(self.coach is Coach.ON), onward)
