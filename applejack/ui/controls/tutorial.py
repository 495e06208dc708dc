"""Walking through the lessons. The game is real, but only the lesson's own move is accepted."""

from contextlib import suppress
from dataclasses import replace

from applejack.engine.actions import Action
from applejack.engine.errors import ApplejackError
from applejack.ui import lessons
from applejack.ui.choice import Choice
from applejack.ui.controls import games, tabletop
from applejack.ui.controls.navigation import go
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Announce, Focus
from applejack.ui.model import Model, Table
from applejack.ui.saves import Save

on = Routes()

_KEY = "lesson"


@on("tutorial")
def start(model: Model, number: str) -> None:
    model.table = Table(Save(lessons.game()))
    go(model, "table")
    _teach(model, model.table, int(number or 0))


def resume(model: Model) -> None:
    """A reload goes back to the lesson."""
    number = model.tab_storage.get(_KEY)
    if number and number in map(str, range(len(lessons.LESSONS))):
        start(model, number)


@on.table("next-lesson")
def next_lesson(model: Model, table: Table, _value: str) -> None:
    if table.lesson is None:
        return
    if table.lesson + 1 < len(lessons.LESSONS):
        _teach(model, table, table.lesson + 1)
    else:
        games.quick_computer(model, "")


def tidy(model: Model) -> None:
    """Once the tutorial has been left, the game that was open before it is open again."""
    if model.table and model.table.lesson is not None and model.screen not in ("table", "replay"):
        model.table, save_id = None, model.shelf.open_id
        with suppress(ApplejackError):
            model.table = tabletop.lay_out(model, save_id) if save_id else None
    if (not model.table or model.table.lesson is None) and model.tab_storage.get(_KEY):
        model.tab_storage.remove(_KEY)


def attempt(model: Model, table: Table, action: Action) -> None:
    lesson = lessons.LESSONS[table.lesson or 0]
    if lesson.accepts(action):
        tabletop.play(model, table, action)
        next_lesson(model, table, "")
    else:
        table.choice = Choice.of(lesson.move) if lesson.move else Choice()
        table.nudged = True
        model.effects.append(Announce(lesson.nudge))


def _teach(model: Model, table: Table, number: int) -> None:
    lesson, table.lesson = lessons.LESSONS[number], number
    tabletop.change(model, table, replace(table.save, game=lessons.game().rewound(lesson.moment)))
    model.tab_storage.set(_KEY, str(number))
    model.variety = None
    model.effects.append(Announce(lesson.text))
    if model.by_keyboard:
        model.effects.append(
            tabletop.next_focus(model, table) if lesson.move else Focus("next-lesson")
        )
