"""Whether the player is getting better: their level over time, and their costliest habit."""

from collections.abc import Container, Generator, Sequence
from contextlib import suppress
from typing import NamedTuple

from applejack.bots.coach import level
from applejack.bots.coach.analysis import Analysis, analyse
from applejack.engine.errors import ApplejackError
from applejack.engine.players import LEVELS
from applejack.store.progress.statistics import gather
from applejack.store.saves.origin import Tally
from applejack.store.saves.summary import Summary
from applejack.ui.coach import habits, kept
from applejack.ui.coach.fairness import help_must_wait
from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import ROUNDED, button, card, note, progress, use
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext

_SHOWN = 60
_REVIEWED_UNASKED = 20
"""Each takes the coach ten seconds or more. Earlier games are shown if they have a review."""
_LIKE = 0.25
"""Within so much of a character's rung, a level is called theirs."""
_WIDTH, _RUNG, _LEFT, _MARGIN = 340, 32, 104, 18


class Progress(NamedTuple):
    games: tuple[level.Performance, ...]
    """The oldest first. Deleted games are among them."""
    reviews: tuple[Analysis, ...]
    """Of those that are still saved."""
    to_review: tuple[Summary, ...]
    """The latest first."""


def find(model: Model, tried: Container[str]) -> Generator[None, None, Progress]:
    """Of the games without help in which one seat was the player's own."""
    finishes = gather(model.store.finishes(), Tally.UNASSISTED).finishes
    own = [f for f in finishes if f.shortfall is not None or (f.saved and f.saved.you is not None)]
    games, reviews, to_review = [], [], []
    for age, finish in enumerate(reversed(own[-_SHOWN:])):
        if finish.shortfall is not None:
            games.append(level.Performance(finish.shortfall, finish.players))
        elif finish.saved and (found := kept.own(model, finish.saved.id)):
            games.append(level.Performance.of(found))
            reviews.append(found)
        elif finish.saved and age < _REVIEWED_UNASKED and finish.saved.id not in tried:
            to_review.append(finish.saved)
        yield
    if to_review and not model.store.room.to_spare:
        to_review = []
    return Progress(tuple(games[::-1]), tuple(reviews[::-1]), tuple(to_review))


def review(model: Model, game: Summary) -> Generator[float, None, None]:
    assert game.you is not None
    with suppress(ApplejackError):  # A damaged game is as good as none.
        whole = model.store.shelf.load(game.id).game
        if not help_must_wait(model, whole):
            analysis = yield from analyse(whole.positions, whole.record.actions, game.you)
            model.store.shelf.reviews.keep(game.id, game.you, analysis.to_data())


def view(found: Progress | None, fraction: float) -> Markup:
    """`fraction` is how far the coach has got with the game that it is reviewing."""
    levels = level.over_time(found.games) if found else []
    left = len(found.to_review) if found else 0
    looking = ngettext(
        "The coach has {n} game to look at…", "The coach has {n} games to look at…", left
    )
    return card(
        _standing(levels[-1]) if levels else _("Your level"),
        _chart(levels),
        bool(levels) and el("small", _("From earlier games to your latest"), class_="level"),
        found and (_method() if levels else _too_few(len(found.games) + left)),
        bool(left) and progress(looking, fraction),
    )


def habit(found: Progress | None) -> Markup | None:
    if not found or len(found.reviews) < level.LEAST_GAMES:
        return None
    cost = habits.Cost.greatest(found.reviews[-level.GAMES :])
    train = cost and button(
        "train", _("Solve puzzles on this"), value=cost.habit.value, look="button primary"
    )
    return el("section", habits.told(cost, train, heading="h2"), class_="card tight")


def _standing(rung: float) -> str:
    if abs(rung - round(rung)) <= _LIKE:
        return _("You play about as well as {name}", name=words.character(LEVELS[round(rung)]))
    below, above = (words.character(LEVELS[int(rung) + step]) for step in (0, 1))
    return _("Your level is between {below} and {above}", below=below, above=above)


def _method() -> Markup:
    return note(
        _(
            "It goes by your latest games without help, ten at most: how near you came to what "
            "the master expects, allowing for luck as far as the coach can tell."
        )
    )


def _too_few(games: int) -> Markup | None:
    if (missing := level.LEAST_GAMES - games) <= 0:
        return None
    return el(
        "p",
        ngettext(
            "Finish {n} more game of your own without help, and your level appears here.",
            "Finish {n} more games of your own without help, and your level appears here.",
            missing,
        ),
    )


def _chart(levels: Sequence[float]) -> Markup:
    def y(rung: float) -> float:
        return round(_MARGIN + _RUNG * (len(LEVELS) - 1 - rung), 1)

    def rung(number: int, name: str) -> Markup:
        return join(
            el("path", d=f"M{_LEFT} {y(number)}H{_WIDTH}", stroke="var(--line)"),
            use(f"portrait-{name}", 16, y(number)),
            el("text", words.character(name), x=36, y=y(number), dy="0.35em"),
        )

    right = _WIDTH - _MARGIN
    step = (right - _LEFT - _MARGIN) / max(1, len(levels) - 1)
    points = [(right - step * (len(levels) - 1 - n), y(each)) for n, each in enumerate(levels)]
    course = "M" + "L".join(f"{px:.1f} {py}" for px, py in points)
    line = el("path", d=course, fill="none", stroke="var(--accent)", stroke_width=4, **ROUNDED)
    began = levels and words.character(LEVELS[round(levels[0])])
    said = began and _("Your level over time. It began nearest to {name}.", name=began)
    return el(
        "svg",
        (rung(*entry) for entry in enumerate(LEVELS)),
        bool(points) and [line, use("honey", *points[-1], 1.1)],
        viewBox=f"0 0 {_WIDTH} {y(0) + _MARGIN}",
        class_="level fixed-type",
        **({"role": "img", "aria_label": said} if said else {"aria_hidden": True}),
    )
