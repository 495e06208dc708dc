"""Reasons to come back: the daily deal and the campaign."""

from collections.abc import Iterable
from datetime import date, timedelta

from applejack.ui import campaign, daily, words
from applejack.ui.i18n import _
from applejack.ui.markup import Child, Markup, classes, el
from applejack.ui.model import Model
from applejack.ui.views import setup
from applejack.ui.views.parts import button, card, note, page, row

_WEEK = 7


def day_words(day: date) -> str:
    # Translators: the months as they stand in a date, with commas between.
    months = _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")
    return _("{day} {month} {year}", day=day.day, month=months[day.month - 1], year=day.year)


def _weekday(day: date) -> str:
    return _("Mon,Tue,Wed,Thu,Fri,Sat,Sun").split(",")[day.weekday()]


def daily_screen(model: Model) -> Markup:
    today = model.host.clock().date()
    result = model.diary.result(today.isoformat())
    week = (today - timedelta(days=back) for back in reversed(range(_WEEK)))
    streak = model.diary.streak(today)
    kept = result and model.shelf.text(result.game) is not None
    return page(
        "daily",
        _("Daily deal"),
        card(
            day_words(today),
            el(
                "p",
                _(
                    "One solo deal a day, the same for everyone. "
                    "Your first game without hints or assisted undo counts."
                ),
            ),
            _jars(
                (_weekday(day), (r := model.diary.result(day.isoformat())) and r.score)
                for day in week
            ),
            note(
                _("Your streak: {streak}", streak=words.streak(streak))
                if streak
                else _("Play on days in a row to build a streak.")
            ),
            row(
                result and kept and button("open", _("See today's game"), value=result.game),
                button(
                    "play-daily",
                    _("Play it again for fun") if result else _("Play today's deal"),
                    look=classes("button", primary=not result),
                ),
            ),
        ),
        result and daily_result(model, today.isoformat()),
    )


def daily_result(model: Model, day: str, assisted: bool = False) -> Markup:
    result = model.diary.result(day)
    if not result:
        retry = _("This game does not count. Retry the deal without help for a result that does.")
        elsewhere = _("This game does not count, because it was not played here.")
        return card(_("Daily deal"), note(retry if assisted else elsewhere))
    streak = model.diary.streak(date.fromisoformat(day))
    text = _boast(day, result, streak, model.host.address)
    return card(
        _("The result that counts"),
        el("p", text.removesuffix(model.host.address), class_="boast"),
        row(button("copy", _("Copy the result"), value=text)),
    )


def _boast(day: str, result: daily.Result, streak: int, address: str) -> str:
    """A result to share. It names no tile, variety or move."""
    lines = [_("Applejack, daily deal of {date}: {score}", date=day, score=result.score)]
    if result.par:
        full = min(10, round(10 * result.score / result.par))
        lines += ["🍯" * full + "▫️" * (10 - full), _("The master's par: {par}", par=result.par)]
    if streak > 1:
        lines.append(words.streak(streak))
    return "\n".join(filter(None, [*lines, address]))


def campaign_screen(model: Model) -> Markup:
    latest = campaign.furthest(model.shelf.listing().games)
    going = latest and not campaign.is_complete(latest)
    return page(
        "campaign",
        _("Campaign"),
        latest
        and card(
            _("Your campaign") if going else _("The campaign is complete"),
            campaign_scores(campaign.scores(latest)),
            going and row(button("open", _("Continue"), value=latest.id, look="button primary")),
        ),
        card(
            _("A new campaign"),
            el(
                "p",
                _(
                    "Four solo games in a row. After games one, two and three you keep one, two "
                    "and three tiles from your orchard, and they start the next game in the "
                    "centre. The result is the sum of the four scores."
                ),
            ),
            setup.variants(model.setup, "screen"),
            row(
                button(
                    "start-campaign",
                    _("Start the campaign"),
                    look=classes("button", primary=not going),
                )
            ),
        ),
    )


def campaign_scores(scores: tuple[int, ...]) -> Markup:
    padded = (*scores, *[None] * campaign.GAMES)[: campaign.GAMES]
    games = ((_("Game {number}", number=n), score) for n, score in enumerate(padded, start=1))
    return _jars([*games, (_("Total"), sum(scores))])


def _jars(entries: Iterable[tuple[str, int | None]]) -> Markup:
    def jar(label: Child, score: int | None) -> Markup:
        amount = el("b", "–" if score is None else score)
        return el("li", el("small", label), " ", amount, class_=None if score is None else "full")

    return el("ol", (jar(*entry) for entry in entries), class_="jars")
