"""Stepping through a game, and playing on from any moment of it."""

from typing import TYPE_CHECKING, Any, Self

from applejack.engine.game import Game
from applejack.engine.position import Position
from applejack.engine.record import Record
from applejack.store.origin import Practice
from applejack.store.saves import Save
from applejack.store.seat import people
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.messages import Message
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, notify, open_dialog
from applejack.ui.core.screen import Drawing, Shown
from applejack.ui.core.tasks import Pause, Steps, Task
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, menu_button, tool
from applejack.ui.kit.regions import region
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import GameScreen
from applejack.ui.table.views import layout
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

if TYPE_CHECKING:
    from applejack.ui.coach.commentary import Commentary

on = Feature()

_STEPS = {"ArrowLeft": "-1", "ArrowRight": "1"}


@on.screen
class Replay(GameScreen):
    name = "replay"

    def __init__(self, whole: Game, moment: int = 0, *, seat: int | None = None) -> None:
        super().__init__()
        self.whole = whole
        self.moment = max(0, min(moment, len(whole.steps)))
        """The number of actions played."""
        self.seat = seat
        """The one that matters most: one's own, or that of the review which led here."""
        self.commentary: Commentary | None = None
        self.better_shown = False
        self._has_looked = False

    @classmethod
    def open(cls, model: Model, bookmark: Any = None) -> Self:
        record, moment, view = bookmark
        replay = cls(Game.from_record(Record.from_data(record)), moment)
        if isinstance(view, dict):
            replay.seat, replay.better_shown = view["seat"], bool(view["better"])
        return replay

    def bookmark(self, model: Model) -> Any:
        view = {"seat": self.seat, "better": self.better_shown}
        return [self.whole.record.to_data(), self.moment, view]

    def wake(self, model: Model) -> None:
        if help_must_wait(model, self.whole):
            self.commentary, self._has_looked = None, False
        elif not self.commentary and not self._has_looked:
            self.look_for_reviews(model)

    def look_for_reviews(self, model: Model) -> None:
        game, self._has_looked = self.whole, True
        if not game.position.over:
            return
        shelf, save_id = model.store.shelf, model.saved_as(game)
        if self.seat is None and save_id and (saved := shelf.summary(save_id)):
            self.seat = saved.you
        if stored := shelf.reviews.of(game, save_id):
            # Most replays have no use for these.
            from applejack.ui.coach import commentary, kept

            if reviews := kept.read(stored, game):
                self.commentary = commentary.Commentary(game, reviews, self.seat)

    @property
    def game(self) -> Game:
        return self.whole.rewound(self.moment)

    @property
    def shown(self) -> Shown:
        return Shown(self.whole, self.game)

    def focus(self) -> str:
        return "toggle-playing"

    def navigate(self, key: str, focused: str) -> Message | None:
        step = Message("step", _STEPS[key]) if key in _STEPS else None
        return super().navigate(key, focused) or step

    def scene(self) -> Scene:
        scene = Scene.after(self.game)
        return self.commentary.laid_out(scene, self.better_shown) if self.commentary else scene

    def draw(self, model: Model) -> Drawing:
        scene, playing = self.scene(), model.running(_play_through) is not None
        parts = layout.Parts(
            bar=region(_bar, scene.position),
            actions=region(_transport, self.moment, len(self.whole.steps), playing, self._onward()),
            replaying=True,
        )
        if self.commentary:
            strip = self.commentary.strip(scene, self.better_shown)
            parts = parts._replace(coach=strip, cramped=True)
        return layout.draw(self, scene, parts)

    def _onward(self) -> Markup | None:
        if self.commentary:
            mistakes = self.commentary.mistakes
            passed = mistakes and mistakes[-1] <= self.moment
            label = _("First mistake") if passed else _("Next mistake")
            return _lesser("next-mistake", label, enabled=bool(mistakes))
        if not self.whole.position.over:
            return None
        first = (people(self.whole.record.players) or [0])[0]
        return _lesser("review", _("Review"), first if self.seat is None else self.seat)


in_replay = on.at(Replay)


@on("replay")
def replay_game_in_view(model: Model) -> None:
    if model.shown:
        go(model, Replay(model.shown.whole))


@on.at(OwnTable)("watch-par")
def watch_par(model: Model, table: OwnTable) -> None:
    replay = Replay(table.save.par_game)
    go(model, replay)
    replay.wake(model)
    toggle_playing(model, replay)


@in_replay("scrub", int)
def scrub(model: Model, replay: Replay, moment: int) -> None:
    model.task = None
    _seek(model, replay, moment)


@in_replay("step", int)
def step(model: Model, replay: Replay, steps: int) -> None:
    scrub(model, replay, replay.moment + steps)


@in_replay("next-mistake")
def next_mistake(model: Model, replay: Replay) -> None:
    if mistakes := replay.commentary and replay.commentary.mistakes:
        scrub(model, replay, next((m for m in mistakes if m > replay.moment), mistakes[0]))


@in_replay("show-better", int)
def show_better(model: Model, replay: Replay, better: int) -> None:
    model.task, replay.better_shown = None, bool(better)
    if action := replay.scene().proposal:
        model.effects.append(Announce(words.action(action)))


@in_replay("why-better")
def explain(model: Model, replay: Replay) -> None:
    if why := replay.commentary and replay.commentary.why(replay.moment):
        model.task = None
        open_dialog(model, why)


@in_replay("toggle-playing")
def toggle_playing(model: Model, replay: Replay) -> None:
    model.task = None if model.task else Task(_play_through, model, replay)


def _play_through(model: Model, replay: Replay) -> Steps:
    if replay.moment == len(replay.whole.steps):
        _seek(model, replay, 0)
    while replay.moment < len(replay.whole.steps):
        yield Pause(max(0.3, 1.6 * model.store.settings.pause))
        _seek(model, replay, replay.moment + 1)


def _seek(model: Model, replay: Replay, moment: int) -> None:
    moment = max(0, min(moment, len(replay.whole.steps)))
    moved, replay.moment, replay.better_shown = moment != replay.moment, moment, False
    if moved and replay.commentary:
        model.effects.append(Announce(replay.commentary.spoken(moment)))
    elif moved and moment:
        events, players = replay.whole.steps[moment - 1].events, replay.whole.record.players
        model.effects.append(Announce(narration.spoken(events, words.names(players))))


@in_replay("play-on")
def play_on(model: Model, replay: Replay) -> None:
    """A new game from here. If nobody at the table is a person, the one to move becomes one."""
    if replay.position.over:
        return
    if help_must_wait(model, replay.whole):
        say_that_help_must_wait(model)
        return
    game = Save.new(replay.whole, Practice()).rewound(replay.moment).game
    players = game.record.players
    if all(player.computer for player in players):
        players = tuple(
            player._replace(computer=None) if seat == game.position.seat else player
            for seat, player in enumerate(players)
        )
    opening.begin(model, Save.new(game.amended(players=players, daily=None), Practice()))


def help_must_wait(model: Model, game: Game) -> bool:
    """Whether friends are still playing this deal, on which a review or a copy would give hints."""
    supply = bytes(game.record.supply)
    return any(not other.scores and other.deal.supply == supply for other in model.seated_games)


def say_that_help_must_wait(model: Model) -> None:
    notify(model, _("That has to wait until the game with your friends is over."))


def _bar(position: Position) -> Markup:
    play_on = button("play-on", _("Play from here"), enabled=not position.over, look="button small")
    return join(tool("back", "back", _("Back")), layout.clock(position), play_on, menu_button())


def _lesser(do: str, label: str, value: int | None = None, enabled: bool = True) -> Markup:
    return button(do, label, value=value, enabled=enabled, id="onward")


def _transport(moment: int, length: int, playing: bool, onward: Markup | None) -> Markup:
    def step(by: int, symbol: str, label: str) -> Markup:
        return button(
            "step",
            icon(symbol),
            value=by,
            look="button square",
            enabled=0 <= moment + by <= length,
            aria_label=label,
            data_repeats=True,
        )

    return join(
        button(
            "toggle-playing",
            icon("pause" if playing else "play"),
            look="button square primary",
            id="toggle-playing",
            aria_label=_("Pause") if playing else _("Play"),
        ),
        step(-1, "back", _("One move back")),
        el(
            "input",
            type="range",
            id="scrubber",
            min=0,
            max=length,
            value=moment,
            data_input="scrub",
            aria_label=_("Moves played"),
        ),
        step(1, "forward", _("One move on")),
        onward,
    )
