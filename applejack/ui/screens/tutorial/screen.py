"""The table as a tutorial: a real game that is never saved, and takes only the lesson's move."""

from dataclasses import replace
from enum import Enum
from typing import Self

from applejack.engine import parsing
from applejack.engine.actions import Action, Keep, Pasture
from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, go_to_start
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, menu_button, piece
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.screens.game.guided import GUIDE
from applejack.ui.screens.home import take_on
from applejack.ui.screens.tutorial import lessons
from applejack.ui.screens.tutorial.lessons import LESSONS, Lesson
from applejack.ui.table import facts, playing
from applejack.ui.table.choice import Choice, Side
from applejack.ui.table.scene import Scene
from applejack.ui.table.unsaved import UnsavedTable
from applejack.ui.table.views import actions, guidance, layout, result
from applejack.ui.table.views.clock import Clock
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

on = Feature()


class Tap(Enum):
    """What the learner is to tap next."""

    TILE = "tile"
    CELL = "cell"
    ROTATE = "rotate"
    PLANT = "plant"
    PASTURE = "pasture"
    NEXT = "next"


@on.screen
class Tutorial(UnsavedTable):
    name = "tutorial"

    def __init__(self, number: int = 0) -> None:
        self.number = number
        super().__init__(lessons.game().rewound(self.lesson.moment))

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self:
        return cls(parsing.whole(bookmark or 0, range(len(LESSONS))))

    def bookmark(self, model: Model) -> int:
        return self.number

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def live(self) -> bool:
        return len(self.game.steps) == self.lesson.moment

    @property
    def stage(self) -> int:
        return self.number

    @property
    def seat_in_view(self) -> int:
        return 0

    @property
    def tap(self) -> Tap:
        choice, wanted = self.choice, Choice.of(self.lesson.move)
        if not self.live:
            return Tap.NEXT
        if choice.tile != wanted.tile:
            return Tap.TILE
        if choice.cell != wanted.cell or choice.hovering:
            return Tap.CELL
        if isinstance(self.lesson.move, Pasture):
            return Tap.PASTURE
        return Tap.PLANT if choice.rotation == wanted.rotation else Tap.ROTATE

    def confirm(self, model: Model, action: Action) -> None:
        if action != self.lesson.move:
            self._lay_out()
            model.effects.append(Announce(_instruction(self.tap)))
            return
        playing.play(model, self, action)
        if self.lesson is LESSONS[-1]:
            self.change(model, replace(self.save, game=lessons.game()))
            model.effects.append(Focus("heading"))
        model.effects.append(Announce(_(self.lesson.outcome)))

    def _lay_out(self) -> None:
        """The lesson's tile on its cell, as two taps would have it."""
        tile, cell, *_how = Choice.of(self.lesson.move)
        assert tile and cell
        self.choice = Choice(tile, cell, facts.best_rotation(self.position.orchard, tile, cell))

    def focus(self) -> str:
        move = self.lesson.move
        places = {
            Tap.TILE: f"tile-{move.tile}",
            Tap.CELL: f"cell-{move.cell}",
            Tap.NEXT: "next-lesson",
        }
        return places.get(self.tap, self.tap.value)

    def scene(self) -> Scene:
        move = self.lesson.move
        # One thing glows at a time. Keeping a tile is the one action that names no cell.
        marks = {Tap.TILE: (Keep(move.tile),), Tap.NEXT: ()}.get(self.tap, (move,))
        choice = self.choice._replace(side=Side.DOWN) if self.tap is Tap.PASTURE else self.choice
        return super().scene()._replace(choice=choice, marks=marks, only_marks=True)

    def draw(self, model: Model) -> Drawing:
        position, tap = self.position, self.tap
        if position.over:
            bar = join(menu_button(), layout.log_button())
            verdict = narration.verdict(position, words.names(self.game.record.players), 0)
            drawing = result.draw(self.game, result.Parts(bar, verdict, _farewell()))
        else:
            scene = self.scene()
            # While an outcome is read, the sign and the sum are still those of its move.
            before, move = lessons.game().steps[self.lesson.moment].before, self.lesson.move
            told = (
                scene
                if self.live
                else scene._replace(position=before, choice=Choice.of(move), live=True)
            )
            parts = layout.Parts(
                bar=region(join, menu_button(), Clock.of(told).sign()),
                actions=region(actions.actions, scene) if self.live else region(_next_button),
                coach=region(_card, self.number, tap),
                guidance=region(guidance.guidance, told, self.variety, False),
            )
            drawing = layout.draw(model, self, scene, parts)
        attributes = {
            **drawing.attributes,
            "data-actions": str(len(self.game.steps)),
            "data-spotlight": f"{self.lesson.spotlight} {tap.value}",
        }
        return drawing._replace(attributes=attributes)


in_tutorial = on.at(Tutorial)


@on("tutorial")
def start(model: Model) -> None:
    tutorial = Tutorial()
    go(model, tutorial)
    _set_task(model, tutorial)


@in_tutorial("next-lesson")
def next_lesson(model: Model, tutorial: Tutorial) -> None:
    if tutorial.lesson is not LESSONS[-1]:
        _turn_to(model, tutorial, tutorial.number + 1)
        return
    # Whoever has just learnt the game is guided, whatever somebody before them has been told.
    model.store.settings.update({"guide": "on"})
    model.store.explained.forget()
    take_on(model, GUIDE)


@in_tutorial("previous-lesson")
def previous_lesson(model: Model, tutorial: Tutorial) -> None:
    _turn_to(model, tutorial, max(0, tutorial.number - 1))


@in_tutorial("leave-tutorial")
def leave(model: Model, tutorial: Tutorial) -> None:
    go_to_start(model)


def _turn_to(model: Model, tutorial: Tutorial, number: int) -> None:
    tutorial.number = number
    game = lessons.game().rewound(tutorial.lesson.moment)
    tutorial.change(model, replace(tutorial.save, game=game))
    tutorial.variety = None
    _set_task(model, tutorial)
    tutorial.lead_on(model)


def _set_task(model: Model, tutorial: Tutorial) -> None:
    """A screen reader sees no glow, so it is told the move."""
    lesson = tutorial.lesson
    said = f"{_(lesson.heading)}. {_(lesson.task)} {words.action(lesson.move)}."
    model.effects.append(Announce(said))


def _instruction(tap: Tap) -> str:
    return {
        Tap.TILE: _("Tap the glowing tile."),
        Tap.CELL: _("Tap the glowing cell."),
        Tap.ROTATE: _("Tap Rotate."),
        Tap.PLANT: _("Tap Plant."),
        Tap.PASTURE: _("Tap Pasture."),
        Tap.NEXT: "\xa0",
    }[tap]


def _card(number: int, tap: Tap) -> Markup:
    lesson = LESSONS[number]
    back = button("previous-lesson", icon("back"), look="tool", aria_label=_("Previous lesson"))
    skip = button("leave-tutorial", _("Skip"), look="plain", aria_label=_("Skip the tutorial"))
    task, done = (
        (el("p", _(lesson.task)), el("p", _instruction(tap), role="status")),
        tap is Tap.NEXT,
    )
    count = el("small", f"{number + 1}/{len(LESSONS)}")
    return el(
        "section",
        el("header", number > 0 and back, el("h2", _(lesson.heading)), count, skip),
        el("div", el("div", task, class_=done and "done"), done and el("p", _(lesson.outcome))),
        class_="coach lesson",
        aria_label=_("Tutorial"),
    )


def _farewell() -> Markup:
    label = piece(f"portrait-{GUIDE}"), _("Play against {name}", name=words.character(GUIDE))
    said = el("h2", _("What wins")), el("p", _(LESSONS[-1].outcome))
    return join(
        el("section", said, class_="coach lesson", aria_label=_("Tutorial")),
        button("next-lesson", label, look="button primary", id="next-lesson"),
    )


def _next_button() -> Markup:
    return button("next-lesson", _("Next"), look="button primary", id="next-lesson")
