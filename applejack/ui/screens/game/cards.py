"""How a daily deal or a campaign stands: as it is shown after a game."""

from datetime import date

from applejack.store.links.days import DayLink
from applejack.store.progress.results import Result
from applejack.store.saves import campaign
from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, jars, note, piece, progress, row, unseen
from applejack.ui.text import standings, words
from applejack.ui.text.i18n import _


def among_rivals(model: Model, day: str, score: int, friend: int | None) -> Markup:
    """The story, over a line for each score. Until the rivals have played, how far they are."""
    both = friend is not None and el("p", standings.beside_a_friend(score, friend))
    if not (rivals := model.store.rivals.all_on(day)):
        return join(both, progress(_("The six characters are playing this deal…"), model.progress))
    order = standings.places(score, rivals, friend)

    def line(place: standings.Place) -> Markup:
        is_rival = place.who in rivals
        return el(
            "li",
            piece(place.symbol),
            el("span", place.name),
            " ",
            el("i", style=f"--share:{place.score / max(1, order[-1].score):.2f}"),
            el("b", place.score),
            class_=None if is_rival else place.who,
            data_level=place.who if is_rival else None,
            data_score=place.score if is_rival else None,
        )

    return join(
        el("p", standings.story(score, rivals), class_="story"),
        el("ol", map(line, reversed(order)), class_="standings"),
        both,
    )


def ways_to_share(model: Model, day: str, result: Result, look: str = "button") -> Markup:
    text = text_to_share(model, day, result)
    return row(
        button("copy", _("Copy the result"), value=text, look=look),
        button("picture", _("Share as a picture"), value=day, aria_haspopup="dialog"),
    )


def small_print(result: Result) -> Markup:
    return join(
        result.helped and note(icon("hint"), " ", _("Played with help")),
        result.late and note(_("Begun elsewhere or on another day, it adds to no streak.")),
    )


def helped_mark(result: Result) -> Markup | None:
    """Beside a score that has no room for words."""
    said = _("Played with help")
    return (
        el("span", icon("hint"), unseen(said), class_="helped", title=said)
        if result.helped
        else None
    )


def streak_of(model: Model, day: str, result: Result) -> int:
    return 0 if result.late else model.store.results.streak(date.fromisoformat(day))


def text_to_share(model: Model, day: str, result: Result) -> str:
    """It names no tile, variety or move."""
    score = words.score(result.score, result.helped)
    lines = [_("Applejack, daily deal of {date}: {score}", date=day, score=score)]
    if rivals := model.store.rivals.all_on(day):
        lines += [standings.story(result.score, rivals), standings.in_emoji(result.score, rivals)]
    if (streak := streak_of(model, day, result)) > 1:
        lines.append(words.streak(streak))
    if site := model.host.public_address:
        lines.append(DayLink(date.fromisoformat(day), result.score).address(site))
    return "\n".join(lines)


def campaign_scores(scores: tuple[int, ...]) -> Markup:
    padded = (*scores, *[None] * campaign.GAMES)[: campaign.GAMES]
    games = ((_("Game {number}", number=n), score) for n, score in enumerate(padded, start=1))
    return jars([*games, (_("Total"), sum(scores))])
