"""The puzzles: the themes, and the player's own mistakes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from applejack.bots.coach.facts import Habit
from applejack.puzzles import Theme
from applejack.puzzles.puzzle import THEME_FOR
from applejack.store.progress.puzzles import Mark
from applejack.ui.coach.fairness import say_that_help_must_wait
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import notify, open_dialog
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, icon, item_text, page, picture, unseen, use
from applejack.ui.messages import pair
from applejack.ui.screens.exercises import mistakes, shipped
from applejack.ui.screens.exercises.exercise import Exercise
from applejack.ui.screens.exercises.mistakes import OwnMistake
from applejack.ui.screens.exercises.table import begin
from applejack.ui.text import words
from applejack.ui.text.i18n import _
from applejack.ui.text.marks import standing

on = Feature()

Marks = Mapping[str, Mark]

_OWN = "own"
_EMBLEMS: dict[str, tuple[tuple[str, float, float, float], ...]] = {
    Theme.TWO_HIVES.value: (("hive", -12, 0, 1), ("hive", 12, 0, 1)),
    Theme.PREPARING.value: (("hive", -8, 6, 1.15), ("bee", 13, -12, 0.9)),
    Theme.JOINING.value: (
        ("apple-red", 0, -10, 0.85),
        ("apple-red", -11, 9, 0.85),
        ("apple-red", 11, 9, 0.85),
    ),
    Theme.ROOM.value: (
        ("apple-orange", -12, 4, 0.9),
        ("apple-orange", 2, 12, 0.9),
        ("blossom", 10, -10, 0.9),
    ),
    Theme.SAVING.value: (("honey", 0, 0, 1.5),),
    Theme.NEXT_VARIETY.value: (
        ("apple-yellow", 0, -10, 0.85),
        ("apple-dark-green", -11, 9, 0.85),
        ("apple-pink", 11, 9, 0.85),
    ),
    Theme.PASTURE.value: (("sheep", 0, 0, 1),),
    Theme.DENYING.value: (("portrait-hard", 0, 0, 1.6),),
    _OWN: (("portrait-master", 0, 0, 1.6),),
}
"""Each piece of the art, with its place and size."""
_SYMBOLS = {Mark.MISSED: "close", Mark.SEEN: "hint", Mark.LATER: "check", Mark.FIRST: "star"}


@on.screen
class Puzzles(Page):
    name = "puzzles"
    opened: str | None = None
    """The set that was played last, to which the keyboard comes back."""
    _own: tuple[int, tuple[OwnMistake, ...]] | None = None

    def own(self, model: Model) -> tuple[OwnMistake, ...]:
        """Looking for them reads every save, so it is done again only after one has changed."""
        revision = model.store.shelf.reviews.revision
        if not self._own or self._own[0] != revision:
            self._own = revision, mistakes.own(model)
        return self._own[1]

    def focus(self) -> str:
        return f"set-{self.opened}" if self.opened else "heading"

    def view(self, model: Model) -> Markup:
        marks = model.store.puzzles.marks()
        themes = (
            _set(t.value, shipped.theme_name(t), shipped.theme_idea(t), shipped.in_theme(t), marks)
            for t in Theme
        )
        sets = el("ul", themes, _own(self.own(model), marks), class_="columns puzzle-sets")
        return page("puzzles", _("Puzzles"), sets)


def _own(exercises: Sequence[Exercise], marks: Marks) -> Markup:
    title = _("Your own mistakes")
    if exercises:
        return _set(_OWN, title, _("The worst moves of your reviewed games."), exercises, marks)
    how = _("Finish a game and look back on it. Its clear mistakes come back here as puzzles.")
    said = item_text(el("b", title), " ", el("small", how))
    return el("li", el("p", _emblem(_OWN), said, id=f"set-{_OWN}", tabindex=-1), class_="card")


def _set(name: str, title: str, idea: str, exercises: Sequence[Exercise], marks: Marks) -> Markup:
    own = [marks.get(exercise.id, Mark.NEW) for exercise in exercises]
    solved = sum(mark.solved for mark in own)
    count = _("Solved: {solved} of {all}", solved=solved, all=len(own))
    track = el("span", (el("i", class_=_look(mark)) for mark in own), class_="mark-track")
    said = item_text(el("b", title), " ", el("small", idea), " ", track, unseen(count))
    return el(
        "li",
        button("solve", _emblem(name), said, value=name, look="item", id=f"set-{name}"),
        button(
            "list-puzzles",
            icon("star" if solved == len(own) else "log"),
            f"{solved}/{len(own)}",
            value=name,
            look="tool",
            id=f"list-{name}",
            aria_label=f"{solved}/{len(own)}. " + _("Choose a puzzle: {title}", title=title),
            aria_haspopup="dialog",
        ),
        class_="card",
    )


def _emblem(name: str) -> Markup:
    return picture(56, 56, (use(*placed) for placed in _EMBLEMS[name]), class_="emblem")


def _look(mark: Mark) -> str:
    return f"mark-{mark.name.lower()}"


def _pip(mark: Mark) -> Markup:
    return el("span", bool(mark) and icon(_SYMBOLS[mark]), class_=f"seal {_look(mark)}")


@dataclass
class PuzzleList(Dialog):
    screen: Puzzles
    name: str

    def view(self, model: Model) -> tuple[str, Markup]:
        marks = model.store.puzzles.marks()
        key = el("ul", (el("li", _pip(m), standing(m)) for m in Mark if m), class_="mark-key")
        if self.name == _OWN:
            games = groupby(self.screen.own(model), lambda mistake: mistake.day)
            parts = [
                (words.day(day), [self._entry(m, m.summary, marks) for m in of_day])
                for day, of_day in games
            ]
            title = _("Your own mistakes")
        else:
            theme = Theme(self.name)
            levels = groupby(shipped.in_theme(theme), lambda each: each.puzzle.difficulty)
            parts = [
                (shipped.difficulty_name(level), [self._entry(p, p.number, marks) for p in alike])
                for level, alike in levels
            ]
            title = shipped.theme_name(theme)
        lists = ([el("h3", name), el("ul", items, class_="puzzle-list")] for name, items in parts)
        return title, join(lists, key)

    def _entry(self, exercise: Exercise, label: Child, marks: Marks) -> Markup:
        mark = marks.get(exercise.id, Mark.NEW)
        content = label, bool(mark) and _pip(mark), unseen(f": {standing(mark)}")
        return el("li", button("solve", content, value=f"{self.name}:{exercise.id}"))


in_puzzles = on.at(Puzzles)


@in_puzzles("list-puzzles", str)
def list_puzzles(model: Model, screen: Puzzles, name: str) -> None:
    open_dialog(model, PuzzleList(screen, name))


@in_puzzles("solve", pair(str, str))
def solve(model: Model, screen: Puzzles, asked: tuple[str, str]) -> None:
    name, chosen = asked
    series = mistakes.of_own(model) if name == _OWN else shipped.of_theme(Theme(name))
    exercise = series.find(chosen) if chosen else series.resumed(model.store.puzzles.marks())
    if exercise:
        screen.opened = name
        begin(model, series, exercise)
    else:
        notify(model, _("The game that this puzzle came from is no longer here."))


@on("todays-puzzle")
def solve_todays(model: Model) -> None:
    series = shipped.of_day(model.today)
    begin(model, series, series.exercises[0])


@on("train", Habit)
def train(model: Model, habit: Habit) -> None:
    """A habit without a theme is trained on the player's own moves that showed it."""
    theme = THEME_FOR.get(habit)
    series = shipped.of_theme(theme) if theme else mistakes.of_habit(model, habit)
    if exercise := series.resumed(model.store.puzzles.marks()):
        begin(model, series, exercise)
    else:
        say_that_help_must_wait(model)
