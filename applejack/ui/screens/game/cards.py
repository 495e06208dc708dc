"""How a daily deal or a campaign stands: as it is shown after a game."""

from datetime import date

from applejack.store.links.days import DayLink
from applejack.store.progress.results import Result
from applejack.store.saves import campaign
from applejack.store.saves.origin import Origin, score_to_beat
from applejack.ui.core.model import Model
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, jars, note, piece, progress, row, unseen
from applejack.ui.text import standings, words
from applejack.ui.text.i18n import _


def among_rivals(model: Model, day: str, score: int, friend: int | None) -> Markup:
    """A line for each score or, until the rivals have played, how far they are."""
    if not (rivals := model.store.rivals.all_on(day)):
        return progress(_("The six characters are playing this deal…"), model.progress)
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

    return el("ol", map(line, reversed(order)), class_="standings")


def friends_score(model: Model, day: str, origin: Origin | None) -> int | None:
    """That of the latest link to this day, which may have come after the game was over."""
    latest = model.store.days[day].beat
    return score_to_beat(origin) if latest is None and origin else latest


def story(model: Model, day: str, score: int, friend: int | str | None) -> list[str]:
    """As much of it as is known."""
    rivals = model.store.rivals.all_on(day)
    said = [standings.story(score, rivals)] if rivals else []
    return said if friend is None else [*said, standings.beside_a_friend(score, friend)]


def told(lines: list[str]) -> Markup:
    return el("div", (el("p", line) for line in lines), class_="story")


def ways_to_share(model: Model, day: str, result: Result, look: str = "button") -> Markup:
    """They wait for the rivals, without whom there is no story to tell."""
    text, ready = text_to_share(model, day, result), bool(model.store.rivals.all_on(day))
    return row(
        button("copy", _("Copy the result"), value=text, look=look, enabled=ready),
        button(
            "picture", _("Share as a picture"), value=day, enabled=ready, aria_haspopup="dialog"
        ),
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
        lines.append(DayLink(date.fromisoformat(day), result.score, result.helped).address(site))
    return "\n".join(lines)


def campaign_scores(scores: tuple[int, ...]) -> Markup:
    padded = (*scores, *[None] * campaign.GAMES)[: campaign.GAMES]
    games = ((_("Game {number}", number=n), score) for n, score in enumerate(padded, start=1))
    return jars([*games, (_("Total"), sum(scores))])
