"""How a daily deal or a campaign stands: shown after a game, and on their own screens."""

from datetime import date

from applejack.store import campaign
from applejack.store.results import Result
from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Child, Markup, el
from applejack.ui.kit.parts import button, card, jars, note, row
from applejack.ui.text import words
from applejack.ui.text.i18n import _


def daily_result(model: Model, day: str, result: Result, *more: Child) -> Markup:
    streak = 0 if result.late else model.store.results.streak(date.fromisoformat(day))
    lines = _lines_to_share(day, result, streak)
    shared = "\n".join(filter(None, [*lines, model.host.address]))
    return card(
        _("Your score for the day"),
        el("p", "\n".join(lines), class_="result-to-share"),
        result.late and note(_("Only a deal begun here on its own day adds to a streak.")),
        *more,
        row(button("copy", _("Copy the result"), value=shared)),
    )


def _lines_to_share(day: str, result: Result, streak: int) -> list[str]:
    """They name no tile, variety or move."""
    lines = [_("Applejack, daily deal of {date}: {score}", date=day, score=result.score)]
    if result.par:
        full = min(10, round(10 * result.score / result.par))
        lines += ["🍯" * full + "▫️" * (10 - full), _("The master's par: {par}", par=result.par)]
    if streak > 1:
        lines.append(words.streak(streak))
    return lines


def campaign_scores(scores: tuple[int, ...]) -> Markup:
    padded = (*scores, *[None] * campaign.GAMES)[: campaign.GAMES]
    games = ((_("Game {number}", number=n), score) for n, score in enumerate(padded, start=1))
    return jars([*games, (_("Total"), sum(scores))])
