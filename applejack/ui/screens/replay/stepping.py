"""Opening a replay, moving through it, and playing on from it."""

from applejack.store.saves.origin import Practice
from applejack.store.saves.save import Save
from applejack.ui.coach.fairness import help_must_wait, say_that_help_must_wait
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go
from applejack.ui.screens.game import opening
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.screens.replay.notebook import Notebook
from applejack.ui.screens.replay.screen import Replay

on = Feature()
in_replay = on.at(Replay)


@on("replay")
def look_back(model: Model) -> None:
    if isinstance(screen := model.screen, Replay):
        go(model, Replay.looking_back(screen.notebook))
    elif screen.name == "finding" and (behind := model.trail.find(Replay)):
        model.trail.drop(type(screen))
        go(model, behind)
    elif model.shown:
        go(model, Replay.looking_back(Notebook.of(model, model.shown.whole)))


@on.at(OwnTable)("watch-par")
def watch_par(model: Model, table: OwnTable) -> None:
    replay = Replay(Notebook.of(model, table.save.par_game))
    go(model, replay)
    replay.playing = True


@in_replay("scrub", int)
def scrub(model: Model, replay: Replay, moment: int) -> None:
    replay.playing = False
    replay.seek(model, moment)


@in_replay("step", int)
def step(model: Model, replay: Replay, steps: int) -> None:
    scrub(model, replay, replay.moment + steps)


@in_replay("seek-comment", int)
def seek_comment(model: Model, replay: Replay, direction: int) -> None:
    if ahead := [at for at in replay.comments if (at - replay.moment) * direction > 0]:
        scrub(model, replay, min(ahead) if direction > 0 else max(ahead))


@in_replay("toggle-playing")
def toggle_playing(model: Model, replay: Replay) -> None:
    replay.writing, replay.playing = None, not replay.playing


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
