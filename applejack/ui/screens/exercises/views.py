"""The table's parts during an exercise: the task, the verdict and the ways on."""

from typing import NamedTuple

from applejack.ui.core.model import Model
from applejack.ui.kit import tiles
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, heading, icon, menu_button, tool
from applejack.ui.kit.regions import Drawing, Region, region
from applejack.ui.screens.exercises import verdicts
from applejack.ui.screens.exercises.attempt import Attempt, Result
from applejack.ui.screens.exercises.exercise import Brief, Exercise
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import Table
from applejack.ui.table.views import actions, guidance, layout
from applejack.ui.table.views.clock import Clock
from applejack.ui.text.i18n import _

_SYMBOLS = {
    Result.PENDING: "help",
    Result.MISSED: "close",
    Result.SOLVED: "check",
    Result.SHOWN: "hint",
}


class Exits(NamedTuple):
    """The ways out of an exercise."""

    onward: Markup
    """The buttons after the last verdict. The main one has the id "go-on"."""
    back: bool = True
    skip: bool = True
    track: Region = layout.EMPTY
    """The chart of the game that the exercise is from."""


def onward(is_last: bool) -> Markup:
    label = _("Done") if is_last else _("Next puzzle")
    return button("next-exercise", label, look="button primary", id="go-on")


def draw(
    model: Model,
    table: Table,
    exercise: Exercise,
    attempt: Attempt | None,
    exits: Exits,
    asked: bool,
) -> Drawing:
    """`asked`: the answer is wanted, and has yet to be found."""
    scene, brief = table.scene(), exercise.brief()
    verdict = attempt.result if attempt else Result.PENDING if asked else None
    parts = layout.Parts(
        bar=region(_bar, Clock.of(scene), scene.live, exits),
        actions=region(_ways_on, attempt, exits) if attempt else region(_trying, scene),
        coach=region(_verdict, exercise, attempt) if attempt else region(_waiting, asked),
        corners=region(_corners, brief),
        track=exits.track,
        names_cells=bool(attempt or brief.instead_of),
    )
    regions, attributes, title = layout.draw(model, table, scene, parts)
    regions["title"] = region(heading, brief.title, "sr-only")
    regions["guidance"] = region(_guidance, scene, table.variety, brief)
    own = {
        "data-actions": str(scene.moment),
        "data-verdict": verdict.value if verdict else None,
        "data-reading": "" if verdict else None,
    }
    return Drawing(regions, {**attributes, **own}, title)


def _bar(clock: Clock, undecided: bool, exits: Exits) -> Markup:
    return join(
        exits.back and tool("back", "back", _("Back")),
        clock.sign(),
        exits.skip and tool("skip-exercise", "forward", _("Skip"), enabled=undecided, id="skip"),
        menu_button(),
    )


def _trying(scene: Scene) -> Markup:
    return actions.actions(scene, tool("show-answer", "hint", _("Answer"), id="show-answer"))


def _corners(brief: Brief) -> Markup:
    which = el("p", brief.detail, class_="which") if brief.detail else None
    return join(el("p", brief.title, class_="theme"), which)


def _guidance(scene: Scene, variety: str | None, brief: Brief) -> Markup:
    """The task takes the prompt's place, so that a phone has the whole table in view."""
    position = scene.position
    untouched = position.must_keep or scene.choice == Choice(position.drawn)
    if variety or not untouched:
        # Whoever played this seat, a person is choosing now.
        players = tuple(player._replace(computer=None) for player in scene.players)
        return guidance.guidance(scene._replace(players=players), variety, False)
    played = Choice.of(brief.instead_of) if brief.instead_of else Choice()
    return el(
        "p",
        played.tile and tiles.framed(tiles.face(played.tile, played.rotation)),
        el("span", el("b", brief.task), " ", el("small", brief.about)),
        class_="task",
    )


def _waiting(asked: bool) -> Markup:
    return join(asked and el("p", _("Working it out…"), class_="coach waiting"))


def _verdict(exercise: Exercise, attempt: Attempt) -> Markup:
    waiting = attempt.result is not Result.PENDING and _("Working it out…")
    return el(
        "section",
        el(
            "span", icon(_SYMBOLS[attempt.result]), class_="seal", id=f"seal-{attempt.result.value}"
        ),
        el("h2", verdicts.headline(attempt)),
        el("p", verdicts.grounds(exercise, attempt) or waiting),
        _comment(verdicts.comment(exercise, attempt)),
        class_=f"coach ruling {attempt.result.value}",
        aria_label=_("Verdict"),
    )


def _comment(text: str) -> Markup | None:
    if not text:
        return None
    # A long one scrolls, which a keyboard can do only to what takes the focus.
    said = el("blockquote", text, dir="auto", tabindex=0, id="authors-comment", data_comment=True)
    return el("figure", el("figcaption", verdicts.comment_heading()), said)


def _ways_on(attempt: Attempt, exits: Exits) -> Markup:
    """The main button keeps its id, and with it the focus, from one verdict to the next."""
    if attempt.final:
        ready = bool(attempt.explanation)
        return join(
            button("explain-answer", _("Why?"), enabled=ready, id="why", aria_haspopup="dialog"),
            exits.onward,
        )
    missed = attempt.result is Result.MISSED
    return join(
        button("show-answer", _("Show the answer"), enabled=missed, id="show-answer"),
        button("try-again", _("Try again"), look="button primary", enabled=missed, id="go-on"),
    )
