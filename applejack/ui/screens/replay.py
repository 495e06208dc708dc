"""Stepping through a game, and playing on from any moment of it."""

from typing import Any, Self

from applejack.bots.review import Mistake
from applejack.engine.actions import parse_action
from applejack.engine.game import Game
from applejack.engine.position import Position
from applejack.engine.record import Record
from applejack.store.origin import Practice
from applejack.store.saves import Save
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.messages import Message
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, notify
from applejack.ui.core.screen import Drawing, Shown
from applejack.ui.core.tasks import Pause, Steps, Task
from applejack.ui.kit.markup import NOTHING, Markup, el, join
from applejack.ui.kit.parts import button, icon, menu_button, tool
from applejack.ui.kit.regions import region
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import GameScreen
from applejack.ui.table.views import layout
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

on = Feature()

_STEPS = {"ArrowLeft": "-1", "ArrowRight": "1"}


@on.screen
class Replay(GameScreen):
    name = "replay"

    def __init__(self, whole: Game, moment: int = 0, mistake: Mistake | None = None) -> None:
        super().__init__()
        self.whole = whole
        self.moment = max(0, min(moment, len(whole.steps)))
        """The number of actions played."""
        self.mistake = mistake
        """What the review has to say about this moment."""

    @classmethod
    def open(cls, model: Model, bookmark: Any = None) -> Self:
        record, moment, better = bookmark
        game = Game.from_record(Record.from_data(record))
        if not better:
            return cls(game, moment)
        played, (action, loss) = game.record.actions[moment], better
        return cls(game, moment, Mistake(moment, played, parse_action(action), loss))

    def bookmark(self, model: Model) -> Any:
        better = self.mistake and [str(self.mistake.better), self.mistake.loss]
        return [self.whole.record.to_data(), self.moment, better]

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
        if not self.mistake:
            return scene
        better = self.mistake.better
        return scene._replace(
            seat=scene.position.seat, choice=Choice.of(better), proposal=better, recent=()
        )

    def draw(self, model: Model) -> Drawing:
        scene, playing = self.scene(), model.running(_play_through) is not None
        parts = layout.Parts(
            bar=region(_bar, scene.position),
            actions=region(_transport, self.moment, len(self.whole.steps), playing),
            coach=region(_better_move, scene.position, self.mistake),
            replaying=True,
        )
        return layout.draw(self, scene, parts)


in_replay = on.at(Replay)


@on("replay")
def replay_game_in_view(model: Model) -> None:
    if model.shown:
        go(model, Replay(model.shown.whole))


@on.at(OwnTable)("watch-par")
def watch_par(model: Model, table: OwnTable) -> None:
    replay = Replay(table.save.par_game)
    go(model, replay)
    toggle_playing(model, replay)


@in_replay("scrub", int)
def scrub(model: Model, replay: Replay, moment: int) -> None:
    model.task = None
    _seek(model, replay, moment)


@in_replay("step", int)
def step(model: Model, replay: Replay, steps: int) -> None:
    scrub(model, replay, replay.moment + steps)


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
    if moment and moment != replay.moment:
        events, players = replay.whole.steps[moment - 1].events, replay.whole.record.players
        model.effects.append(Announce(narration.spoken(events, words.names(players))))
    replay.moment, replay.mistake = moment, None


@in_replay("play-on")
def play_on(model: Model, replay: Replay) -> None:
    """A new game from here. If nobody at the table is a person, the one to move becomes one."""
    if replay.position.over:
        return
    if _is_being_played_with_friends(model, replay.whole):
        notify(model, _("That has to wait until the game with your friends is over."))
        return
    game = Save.new(replay.whole, Practice()).rewound(replay.moment).game
    players = game.record.players
    if all(player.computer for player in players):
        players = tuple(
            player._replace(computer=None) if seat == game.position.seat else player
            for seat, player in enumerate(players)
        )
    opening.begin(model, Save.new(game.amended(players=players, daily=None), Practice()))


def _is_being_played_with_friends(model: Model, game: Game) -> bool:
    """A practice copy would have hints, and show which tiles are coming."""
    supply = bytes(game.record.supply)
    return any(not other.scores and other.deal.supply == supply for other in model.seated_games)


def _bar(position: Position) -> Markup:
    play_on = button("play-on", _("Play from here"), enabled=not position.over, look="button small")
    return join(tool("back", "back", _("Back")), layout.clock(position), play_on, menu_button())


def _better_move(position: Position, mistake: Mistake | None) -> Markup:
    if not mistake:
        return NOTHING
    verdict = _(
        "Better by about {honey}: {action}.",
        honey=words.honey(max(1, round(mistake.loss))),
        action=words.brief(mistake.better),
    )
    return el("p", el("b", verdict), class_="coach")


def _transport(moment: int, length: int, playing: bool) -> Markup:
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
    )
