"""Stepping through a game, and playing on from any moment of it."""

from applejack.engine.game import Game
from applejack.ui import narration, words
from applejack.ui.controls import tabletop
from applejack.ui.controls.navigation import go
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce
from applejack.ui.model import Model, Pause, Replay, Steps, Table, Task
from applejack.ui.saves import Save

on = Routes()


def watch(model: Model, game: Game, back: str) -> Replay:
    model.replay = Replay(game, back)
    go(model, "replay")
    return model.replay


@on.table("replay")
def replay_open_game(model: Model, table: Table, _value: str) -> None:
    watch(model, table.game, back="table")


@on("show-mistake")
def show_mistake(model: Model, index: str) -> None:
    if model.analysis and model.analysis.review:
        mistake = model.analysis.review.mistakes[int(index)]
        replay = watch(model, model.analysis.game, back="review")
        replay.cursor, replay.mistake = mistake.index, mistake


@on("scrub")
def scrub(model: Model, cursor: str) -> None:
    if model.replay and model.screen == "replay":
        model.task = None
        _seek(model, model.replay, int(cursor))


@on("step")
def step(model: Model, steps: str) -> None:
    if model.replay:
        scrub(model, str(model.replay.cursor + int(steps)))


@on("toggle-playing")
def toggle_playing(model: Model, _value: str) -> None:
    if model.replay:
        model.task = None if model.task else Task("playing", _play_through(model, model.replay))


def _play_through(model: Model, replay: Replay) -> Steps:
    if replay.cursor == len(replay.game.steps):
        _seek(model, replay, 0)
    while replay.cursor < len(replay.game.steps):
        yield Pause(max(0.3, 1.6 * model.settings.pause))
        _seek(model, replay, replay.cursor + 1)


def _seek(model: Model, replay: Replay, cursor: int) -> None:
    cursor = max(0, min(cursor, len(replay.game.steps)))
    if cursor and cursor != replay.cursor:
        events, players = replay.game.steps[cursor - 1].events, replay.game.record.players
        model.effects.append(Announce(narration.spoken(events, words.names(players))))
    replay.cursor, replay.mistake = cursor, None


@on("play-on")
def play_on(model: Model, _value: str) -> None:
    """A new game from here. If nobody at the table is a person, the one to move becomes one."""
    if not (replay := model.replay):
        return
    game = Save(replay.game).rewound(replay.cursor).game
    players = game.record.players
    if all(player.computer for player in players):
        players = tuple(
            player._replace(computer=None) if seat == game.position.seat else player
            for seat, player in enumerate(players)
        )
    tabletop.begin(model, Save(game.amended(players=players, daily=None), guest=True))
