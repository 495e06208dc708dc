"""The table's parts during an exercise: the task, the verdict and the ways on."""

from applejack.engine.position import Position
from applejack.ui.core.screen import Drawing
from applejack.ui.kit import tiles
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, heading, icon, menu_button, tool
from applejack.ui.kit.regions import region
from applejack.ui.screens.exercises import verdicts
from applejack.ui.screens.exercises.attempt import Attempt, Result
from applejack.ui.screens.exercises.exercise import Brief, Exercise, Series
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import Table
from applejack.ui.table.views import actions, guidance, layout, offer
from applejack.ui.text.i18n import _

_SYMBOLS = {
    Result.PENDING: "help",
    Result.MISSED: "close",
    Result.SOLVED: "check",
    Result.SHOWN: "hint",
}


def onward(series: Series, is_last: bool) -> str:
    if series.kept:
        return _("All puzzles") if is_last else _("Next puzzle")
    return _("Back to the review") if is_last else _("Next")


def draw(table: Table, exercise: Exercise, attempt: Attempt | None, way_on: str) -> Drawing:
    scene, brief = table.scene(), exercise.brief()
    parts = layout.Parts(
        bar=region(_bar, scene.position, scene.live),
        actions=region(_ways_on, attempt, way_on) if attempt else region(actions.actions, scene),
        coach=region(_verdict, exercise, attempt) if attempt else region(join),
        corners=region(_corners, brief),
        cramped=offer.is_heaped(scene.position) or bool(attempt and attempt.final),
    )
    regions, attributes, title = layout.draw(table, scene, parts)
    regions["title"] = region(heading, brief.title, "sr-only")
    regions["guidance"] = region(_guidance, scene, table.variety, brief)
    own = {
        "data-actions": str(scene.moment),
        "data-verdict": attempt.result.value if attempt else None,
        "data-reading": "" if attempt else None,
    }
    return Drawing(regions, {**attributes, **own}, title)


def _bar(position: Position, undecided: bool) -> Markup:
    return join(
        tool("back", "back", _("Back")),
        layout.clock(position),
        layout.log_button(),
        tool("show-answer", "hint", _("Answer"), enabled=undecided, id="show-answer"),
        tool("skip-exercise", "forward", _("Skip"), enabled=undecided, id="skip"),
        menu_button(),
    )


def _corners(brief: Brief) -> Markup:
    return join(el("p", brief.title, class_="theme"), el("p", brief.detail, class_="which"))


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
        class_="guidance task",
    )


def _verdict(exercise: Exercise, attempt: Attempt) -> Markup:
    waiting = attempt.result is not Result.PENDING and _("Working it out…")
    return el(
        "section",
        el(
            "span", icon(_SYMBOLS[attempt.result]), class_="seal", id=f"seal-{attempt.result.value}"
        ),
        el("h2", verdicts.headline(attempt)),
        el("p", verdicts.grounds(exercise, attempt) or waiting),
        class_=f"coach ruling {attempt.result.value}",
        aria_label=_("Verdict"),
    )


def _ways_on(attempt: Attempt, way_on: str) -> Markup:
    """The main button keeps its id, and with it the focus, from one verdict to the next."""
    if attempt.final:
        ready = bool(attempt.comparison)
        return join(
            button("explain-answer", _("Why?"), enabled=ready, id="why", aria_haspopup="dialog"),
            button("next-exercise", way_on, look="button primary", id="go-on"),
        )
    missed = attempt.result is Result.MISSED
    return join(
        button("show-answer", _("Show the answer"), enabled=missed),
        button("try-again", _("Try again"), look="button primary", enabled=missed, id="go-on"),
    )
