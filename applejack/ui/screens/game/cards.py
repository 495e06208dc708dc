"""How a daily deal or a campaign stands: as it is shown after a game."""

from datetime import date

from applejack.store import campaign
from applejack.store.results import Result
from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Child, Markup, el
from applejack.ui.kit.parts import button, card, jars, note, piece, row
from applejack.ui.text import words
from applejack.ui.text.i18n import _

_DROPS = 10
"""The par, as a row of honey."""


def daily_result(model: Model, day: str, result: Result, *more: Child) -> Markup:
    when, streak = date.fromisoformat(day), _streak(model, day, result)
    facts = [
        words.day(when),
        result.par and _("The master's par: {par}", par=result.par),
        streak > 1 and words.streak(streak),
    ]
    return card(
        _("Your score for the day"),
        el("p", el("b", result.score), " ", _drops(result), class_="day-score"),
        note(" · ".join(fact for fact in facts if fact)),
        result.late and note(_("Begun elsewhere or on another day, it adds to no streak.")),
        *more,
        row(button("copy", _("Copy the result"), value=text_to_share(model, day, result))),
    )


def _drops(result: Result) -> Markup | None:
    if not result.par:
        return None
    full = _full_drops(result.score, result.par)
    drops = (el("span", piece("honey"), class_=n >= full and "dry") for n in range(_DROPS))
    return el("span", drops, class_="drops")


def _full_drops(score: int, par: int) -> int:
    return min(_DROPS, round(_DROPS * score / par))


def _streak(model: Model, day: str, result: Result) -> int:
    return 0 if result.late else model.store.results.streak(date.fromisoformat(day))


def text_to_share(model: Model, day: str, result: Result) -> str:
    """It names no tile, variety or move."""
    lines = [_("Applejack, daily deal of {date}: {score}", date=day, score=result.score)]
    if result.par:
        full = _full_drops(result.score, result.par)
        lines += ["🍯" * full + "▫️" * (_DROPS - full), _("The master's par: {par}", par=result.par)]
    if (streak := _streak(model, day, result)) > 1:
        lines.append(words.streak(streak))
    return "\n".join(filter(None, [*lines, model.host.public_address]))


def campaign_scores(scores: tuple[int, ...]) -> Markup:
    padded = (*scores, *[None] * campaign.GAMES)[: campaign.GAMES]
    games = ((_("Game {number}", number=n), score) for n, score in enumerate(padded, start=1))
    return jars([*games, (_("Total"), sum(scores))])
