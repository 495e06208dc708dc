"""A campaign as a map: its orchards along the road, and the tiles carried between them."""

from collections.abc import Iterator, Sequence

from applejack.engine.box import TILES
from applejack.store.saves import campaign, glance
from applejack.store.saves.summary import Summary
from applejack.ui.kit import orchard, tiles
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, piece, unseen
from applejack.ui.kit.road import meadow, road
from applejack.ui.text import saves, words
from applejack.ui.text.i18n import _, ngettext


def draw(latest: Summary | None, games: Sequence[Summary]) -> Markup:
    """`latest` is the campaign's furthest game. Without one, the whole road lies ahead."""
    return join(_signpost(latest), road(_stops(campaign.stages(latest, games) if latest else [])))


def _signpost(latest: Summary | None) -> Markup:
    if latest and campaign.is_complete(latest):
        title, line = _("The campaign is complete"), saves.last_played(latest)
    else:
        title = _("Four orchards, one harvest")
        line = _("Four solo games add up. Take a few tiles along from each to the next.")
    scores = campaign.scores(latest) if latest else ()
    total = el("p", el("small", _("Total")), " ", el("b", sum(scores)), class_="wash")
    said = el("div", el("h2", title), el("p", line, class_="note"))
    return el("section", said, bool(scores) and total, class_="card campaign-signpost")


def _stops(stages: Sequence[Summary | None]) -> Iterator[Child]:
    """Each orchard, and then what is carried on from it."""
    scores = campaign.scores(stages[-1]) if stages and stages[-1] else ()
    games = [*stages, *[None] * (campaign.GAMES + 1)]
    for index in range(campaign.GAMES):
        number, following = index + 1, games[index + 1]
        carried = None
        if following:
            carried = _kept(following)
        elif len(stages) <= number < campaign.GAMES:
            to_keep = ngettext("Keep up to {n} tile", "Keep up to {n} tiles", number)
            carried = el("p", to_keep, class_="carried to-come")
        yield _stop(number, games[index], scores, index == len(scores)), carried


def _stop(number: int, game: Summary | None, scores: tuple[int, ...], current: bool) -> Markup:
    name = _("Game {number}", number=number)
    played = number <= len(scores)
    state: Child = None
    if played:
        state = piece("honey"), el("b", scores[number - 1])
    elif current:
        state = el("b", saves.turn(game) if game else _("Up next"))
    label = el("span", el("span", name), " ", state, class_="plaque")
    look = classes("stop", current=current, distant=not (game or current))
    if not game:
        return el("div", meadow(number), label, class_=look)
    purpose = unseen(_("Look back") if played else _("Continue"))
    grown = orchard.small(glance.orchard(game, 0), 0, name)
    return button("visit-stage", purpose, " ", label, grown, value=game.id, look=look)


def _kept(game: Summary) -> Markup:
    kept = [TILES[tile] for tile in game.deal.kept if tile in TILES]
    pictures = (
        tiles.framed(tiles.miniature(tile), aria_label=_("Kept: {fruit}", fruit=words.fruit(tile)))
        for tile in kept
    )
    return el("p", pictures, class_="carried")
