"""The review of a finished game."""

from dataclasses import replace
from typing import Any, Self

from applejack.bots.review import Mistake, Review, review
from applejack.engine.actions import Action, Plant
from applejack.engine.game import Game
from applejack.engine.orchard import Plot
from applejack.engine.position import Position
from applejack.engine.record import Record
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go
from applejack.ui.core.screen import Drawing, Screen
from applejack.ui.core.tasks import Steps, Task
from applejack.ui.kit import orchard, tiles
from applejack.ui.kit.charts import Series, chart
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import (
    button,
    card,
    choices,
    ledger_line,
    note,
    page,
    progress,
    row,
    use,
)
from applejack.ui.kit.regions import region
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.screens.replay import Replay
from applejack.ui.table.choice import Choice
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

on = Feature()


@on.screen
class ReviewScreen(Screen):
    name = "review"

    def __init__(self, game: Game, seat: int, reviews: dict[int, Review]) -> None:
        self.game = game
        self.seat = seat
        self.reviews = reviews
        """By seat. They are the table's too, so that coming here again costs no wait."""

    @classmethod
    def open(cls, model: Model, bookmark: Any = None) -> Self:
        game = Game.from_record(Record.from_data(bookmark[0]))
        return cls(game, range(game.position.players).index(bookmark[1]), {})

    def bookmark(self, model: Model) -> Any:
        return [self.game.record.to_data(), self.seat]

    def wake(self, model: Model) -> None:
        if self.seat not in self.reviews:
            model.task = Task(_review, model, self)

    def draw(self, model: Model) -> Drawing:
        names = words.names(self.game.record.players)
        seats = {str(seat): name for seat, name in enumerate(names)}
        if self.seat in self.reviews:
            content = _findings(self.game, self.seat, self.reviews[self.seat], names)
        else:
            task = model.running(_review)
            content = card(
                names[self.seat],
                progress(_("Going through the decisions…"), task.progress if task else 0),
                row(button("back", _("Cancel"))),
            )
        whose = len(names) > 1 and choices(_("Whose moves"), "review-seat", seats, str(self.seat))
        return Drawing({"screen": region(join, page("review", _("Review"), whose, content))})


in_review = on.at(ReviewScreen)


@on.at(OwnTable, lambda table: table.position.over)("review", int)
def open_review(model: Model, table: OwnTable, seat: int) -> None:
    go(model, ReviewScreen(table.game, seat, table.reviews))


@in_review("review-seat", int)
def choose_seat(model: Model, screen: ReviewScreen, seat: int) -> None:
    screen.seat, model.task = seat, None


@in_review("show-mistake", int)
def show_mistake(model: Model, screen: ReviewScreen, rank: int) -> None:
    mistake = screen.reviews[screen.seat].mistakes[rank]
    go(model, Replay(screen.game, mistake.index, mistake))


def _review(model: Model, screen: ReviewScreen) -> Steps:
    game = screen.game
    positions = [*(step.before for step in game.steps), game.position]
    work = review(positions, game.record.actions, screen.seat)
    while True:
        try:
            fraction = next(work)
        except StopIteration as done:
            screen.reviews[screen.seat] = done.value
            model.effects.append(Announce(_("The review is ready.")))
            return
        yield model.report(fraction)


def _findings(game: Game, seat: int, review: Review, names: tuple[str, ...]) -> Markup:
    series = [Series(name, [row[s] for row in review.expected], s) for s, name in enumerate(names)]
    flags = [(mistake.index, review.expected[mistake.index][seat]) for mistake in review.mistakes]
    first, last = round(review.expected[0][seat]), round(review.expected[-1][seat])
    luck, lost = round(review.luck), round(review.lost)
    label = _("The expected score went from {first} to {last}.", first=first, last=last)
    turns = [narration.turn_number(step.before) for step in game.steps]
    ticks = [(turns.index(number), number) for number in (1, 5, 10, 15, 19)]
    mistakes = [_mistake(game, n, mistake, names) for n, mistake in enumerate(review.mistakes)]
    return join(
        card(
            _("Expected score"),
            chart(label, _("Turn"), series, flags, ticks),
            el(
                "ul",
                ledger_line(_("Expected at the start"), str(first)),
                ledger_line(_("Luck: how the tiles came, against the average"), words.signed(luck)),
                ledger_line(
                    _("Decisions, against the best that could be seen"), words.signed(-lost)
                ),
                ledger_line(
                    _("Other players' moves, and error in the estimates")
                    if len(names) > 1
                    else _("Error in the estimates"),
                    words.signed(last - first - luck + lost),
                ),
                ledger_line(_("Final score"), str(last), "total"),
                class_="ledger",
            ),
        ),
        el(
            "div",
            mistakes
            or card(_("Well played!"), note(_("No decision cost any honey worth mentioning."))),
        ),
    )


def _mistake(game: Game, number: int, mistake: Mistake, names: tuple[str, ...]) -> Markup:
    position = game.steps[mistake.index].before
    title = _(
        "{rank}. Turn {number} cost about {honey}",
        rank=number + 1,
        number=narration.turn_number(position),
        honey=words.honey(max(1, round(mistake.loss))),
    )
    name, played, better = names[position.seat], mistake.played, mistake.better
    turned = (
        isinstance(played, Plant)
        and isinstance(better, Plant)
        and played == replace(better, rotation=played.rotation)
    )
    return card(
        title,
        el(
            "div",
            _move(position, name, _("Played"), played),
            _move(position, name, _("Better"), better),
            class_="comparison",
        ),
        el("p", turned and [_("The same tile, turned another way."), " "]),
        row(button("show-mistake", _("Show on the board"), value=number)),
    )


def _move(position: Position, name: str, label: str, action: Action) -> Markup:
    choice = Choice.of(action)
    if choice.tile and choice.cell:
        plot = Plot(choice.tile, choice.rotation, choice.face_down)
        drawing = orchard.with_move(position.orchard, position.seat, name, choice.cell, plot)
    else:
        drawing = orchard.small(position.orchard, position.seat, name)
    lying = tiles.face(choice.tile, choice.rotation) if choice.tile else use("supply")
    tile = tiles.framed(lying, aria_label=choice.tile and words.tile(choice.tile, choice.rotation))
    return el("figure", drawing, el("figcaption", el("b", label), tile, " ", words.brief(action)))
