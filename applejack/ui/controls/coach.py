"""Hints, the review and the master's par."""

from dataclasses import replace

from applejack.bots.advice import best_moves
from applejack.bots.levels import think
from applejack.bots.review import review
from applejack.engine.position import TURNS_EACH
from applejack.ui import words
from applejack.ui.choice import Choice
from applejack.ui.controls import replay, tabletop
from applejack.ui.controls.navigation import go
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce
from applejack.ui.i18n import _
from applejack.ui.model import Analysis, Model, Pause, Sheet, Steps, Table, Task
from applejack.ui.reasons import reason

on = Routes()

HINTS = 3
PAR_SEED = 0
"""Fixed, so that everyone sees the same par for a deal."""


@on.table("hint", live=True)
def hint(model: Model, table: Table, sure: str) -> None:
    record, model.sheet = table.game.record, None
    if table.hints:
        show_hint(model, table, "0")
    elif record.daily and not (sure or record.assisted or model.diary.result(record.daily)):
        model.sheet = Sheet("hint")
    elif not model.task and table.lesson is None:
        model.task = Task("hint", _find_hints(model, table))


def _find_hints(model: Model, table: Table) -> Steps:
    hints = yield from best_moves(table.position, HINTS)
    if not tabletop.catch_up(model, table):
        table.hints = tuple(hints)
        tabletop.store(model, table, table.save.assisted())
        show_hint(model, table, "0")


@on.table("show-hint", live=True)
def show_hint(model: Model, table: Table, index: str) -> None:
    if int(index) >= len(table.hints):
        return
    action = table.proposal = table.hints[int(index)].action
    table.choice = Choice.of(action)
    model.variety, model.cursor = None, table.choice.cell or model.cursor
    model.effects.append(Announce(f"{words.action(action)}. {reason(table.position, action)}"))


@on.table("close-hints")
def close_hints(model: Model, table: Table, _value: str) -> None:
    table.hints = ()


@on.table("review")
def open_review(model: Model, table: Table, seat: str) -> None:
    if not table.position.over:
        return
    go(model, "review")
    known = model.analysis
    if not known or not known.review or (known.game, known.seat) != (table.game, int(seat)):
        model.analysis = Analysis(table.game, int(seat))
        model.task = Task("review", _review(model, model.analysis))


def _review(model: Model, analysis: Analysis) -> Steps:
    game = analysis.game
    positions = [*(step.before for step in game.steps), game.position]
    work = review(positions, game.record.actions, analysis.seat)
    while True:
        try:
            progress = next(work)
        except StopIteration as done:
            analysis.review = done.value
            model.effects.append(Announce(_("The review is ready.")))
            return
        yield _report(model, progress)


@on.table("par")
def find_par(model: Model, table: Table, _value: str) -> None:
    if table.position.over and table.position.players == 1 and not model.task:
        model.task = Task("par", _find_par(model, table))


def _find_par(model: Model, table: Table) -> Steps:
    game = table.game.rewound(0)
    while not game.position.over:
        game = game.play((yield from think(game.position, "master", PAR_SEED)))
        yield _report(model, game.position.turn / TURNS_EACH)
    if tabletop.catch_up(model, table):
        return
    tabletop.store(model, table, replace(table.save, par=game.record.actions))
    model.diary.take_note(table.save)
    model.effects.append(Announce(_("The master's par: {par}", par=table.save.par_score)))


@on.table("watch-par")
def watch_par(model: Model, table: Table, _value: str) -> None:
    replay.watch(model, table.save.par_game, back="table")
    replay.toggle_playing(model, "")


@on("stop")
def stop(model: Model, _value: str) -> None:
    model.task = None


def _report(model: Model, progress: float) -> Pause | None:
    """Redraw only when the bar would be seen to move."""
    if model.task and progress - model.task.progress >= 0.02:
        model.task.progress = progress
        return Pause()
    return None
