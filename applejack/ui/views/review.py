"""The review of a finished game."""

from dataclasses import replace

from applejack.bots.review import Mistake, Review
from applejack.engine.actions import Action, Plant
from applejack.engine.position import Position
from applejack.ui import narration, words
from applejack.ui.choice import Choice
from applejack.ui.i18n import _
from applejack.ui.markup import Markup, el, join
from applejack.ui.model import Analysis, Model
from applejack.ui.reasons import reason
from applejack.ui.views import orchard, tiles
from applejack.ui.views.charts import Series, chart
from applejack.ui.views.log import ledger_line
from applejack.ui.views.parts import button, card, choices, note, page, progress, row, use


def review_screen(model: Model, analysis: Analysis) -> Markup:
    names = words.names(analysis.game.record.players)
    seats = {str(seat): name for seat, name in enumerate(names)}
    if analysis.review:
        content = _findings(analysis, analysis.review, names)
    else:
        task = model.busy_with("review")
        content = card(
            names[analysis.seat],
            progress(_("Going through the decisions…"), task.progress if task else 0),
            row(button("go", _("Cancel"), value="table")),
        )
    return page(
        "review",
        _("Review"),
        len(names) > 1 and choices(_("Whose game"), "review", seats, str(analysis.seat)),
        content,
    )


def expected_explained() -> Markup:
    return note(
        _(
            "An expected score is the computer's estimate of the final score with good play from "
            "here on, averaged over the tiles that could still come. It never sees the supply's "
            "order."
        )
    )


def _findings(analysis: Analysis, review: Review, names: tuple[str, ...]) -> Markup:
    seat = analysis.seat
    series = [Series(name, [row[s] for row in review.expected], s) for s, name in enumerate(names)]
    flags = [(mistake.index, review.expected[mistake.index][seat]) for mistake in review.mistakes]
    first, last = round(review.expected[0][seat]), round(review.expected[-1][seat])
    luck, lost = round(review.luck), round(review.lost)
    label = _("The expected score went from {first} to {last}.", first=first, last=last)
    turns = [narration.turn_number(step.before) for step in analysis.game.steps]
    ticks = [(turns.index(number), number) for number in (1, 5, 10, 15, 19)]
    mistakes = [_mistake(analysis, n, mistake, names) for n, mistake in enumerate(review.mistakes)]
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
            expected_explained(),
        ),
        mistakes
        or card(_("Nothing to improve"), note(_("No decision cost any honey worth mentioning."))),
    )


def _mistake(analysis: Analysis, number: int, mistake: Mistake, names: tuple[str, ...]) -> Markup:
    position = analysis.game.steps[mistake.index].before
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
        el(
            "p", turned and [_("The same tile, turned another way."), " "], reason(position, better)
        ),
        row(button("show-mistake", _("Show on the board"), value=number)),
    )


def _move(position: Position, name: str, label: str, action: Action) -> Markup:
    choice = Choice.of(action)
    drawing = orchard.with_move(position.orchard, position.seat, name, choice)
    lying = tiles.face(choice.tile, choice.rotation) if choice.tile else use("supply")
    tile = tiles.framed(lying, aria_label=choice.tile and words.tile(choice.tile, choice.rotation))
    return el("figure", drawing, el("figcaption", el("b", label), tile, " ", words.brief(action)))
