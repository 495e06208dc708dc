"""Around the result of one's own game: what it counted for, and where to go from here."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard
from applejack.engine.players import LEVELS
from applejack.store.arriving.claiming import may_claim
from applejack.store.progress.medals import won_with
from applejack.store.saves import campaign
from applejack.store.saves.origin import Campaign, day_of, score_to_beat
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat, people
from applejack.store.saves.sharing import ByLink, Here
from applejack.ui.coach.par import par_card
from applejack.ui.core.model import Model
from applejack.ui.guide.takeaways import takeaways
from applejack.ui.kit import cells, ground, orchard
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, card, note, picture, row
from applejack.ui.kit.regions import Drawing
from applejack.ui.messages import Name
from applejack.ui.screens import rivals
from applejack.ui.screens.game import cards, honours, medals
from applejack.ui.table.views import result
from applejack.ui.text import kinds, narration, words
from applejack.ui.text.i18n import _, ngettext

_ICONS = {
    "same-deal": "M-8-8v5h5M-7.5-3A8 8 0 1 1-7.5 3",
    "replay": "M-9-8V8H9M-5 3l4-5 3 3 6-7",
    "share-as": "M0 3V-9M-4-5l4-4 4 4M-8 0v8H8V0",
    "go": "M-9 0l9-8 9 8M-6-2V8H6V-2",
}


class Ways(NamedTuple):
    """The main ways on from a finished game."""

    again: Markup
    first: Markup | None = None
    """What is left to do before that."""
    news: tuple[str, ...] = ()


class SoFar(NamedTuple):
    """What takes a while after the last move."""

    counting: bool
    par: float | None
    """How far the master has got with the same deal, while it plays."""
    honours: honours.Honours


def draw(
    model: Model,
    save: Save,
    bar: Markup,
    ways: Ways,
    keeping: tuple[str, ...],
    cursor: str,
    so_far: SoFar,
) -> Drawing:
    position, players = save.game.position, save.game.record.players
    names = words.names(players)
    parts = result.Parts(
        bar=bar,
        title=narration.verdict(position, names, save.you),
        onward=ways.again,
        praise=(*days_story(model, save), _head_starts(save), *ways.news),
        remark=_remark(save),
        others=_other_ways_on(save),
        cards=_cards(model, save, so_far.par),
    )
    parts = _with_honours(_with_medal(parts, save), so_far.honours)
    if save.standing.daily == model.today.isoformat():
        onward = button("go", _("Your place today"), value="daily", look="button primary")
        parts = parts._replace(onward=onward)
    if ways.first:
        parts = parts._replace(onward=el("div", ways.first, parts.onward, class_="unsent"))
    if so_far.honours.is_first_result or _is_a_beginners(save):
        parts = parts._replace(onward=join(_takeaways(save), parts.onward))
    if isinstance(save.origin, Campaign) and campaign.is_complete(save):
        onward = button("go", _("Back to the campaign"), value="campaign", look="button primary")
        parts = parts._replace(onward=onward)
    elif isinstance(save.origin, Campaign):
        parts = parts._replace(
            onward=_keep_tiles(campaign.tiles_to_keep(save), len(keeping)),
            orchard=_choosable(position.orchards[0], names[0], keeping, cursor),
        )
    return result.draw(save.game, parts, so_far.counting)


def _with_medal(parts: result.Parts, save: Save) -> result.Parts:
    if save.game.position.players > 1 or not save.standing.statistics:
        return parts
    score = save.game.position.scores[0].total
    return parts._replace(
        emblem=medals.emblem(won_with(score)), praise=(*parts.praise, medals.remark(score))
    )


def _with_honours(parts: result.Parts, found: honours.Honours) -> result.Parts:
    plaques = bool(found.firsts) and honours.plaques(found.firsts)
    parts = parts._replace(praise=(*parts.praise, found.on_the_ladder))
    if found.next_rival:
        parts = parts._replace(onward=rivals.main_action(found.next_rival))
    if found.is_first_result:
        more = el("summary", _("More")), parts.others, plaques
        return parts._replace(others=el("details", more, class_="other-ways-folded"))
    return parts._replace(praise=(*parts.praise, found.earned), cards=join(plaques, parts.cards))


def _is_a_beginners(save: Save) -> bool:
    """A game against one computer on the ladder's first two rungs."""
    levels = sorted(player.computer or "" for player in save.game.record.players)
    return levels in (["", level] for level in LEVELS[:2])


def _takeaways(save: Save) -> Markup:
    """Where several people share the device, those of the one who is furthest behind."""
    scores, players = save.game.position.scores, save.game.record.players
    seat = min(people(players), key=lambda s: scores[s].total) if save.you is None else save.you
    went_well, to_try = takeaways(save.game, seat)
    name = words.names(players)[seat]
    well = _("What went well") if save.you is not None else _("Well done, {name}", name=name)
    lines = (well, went_well), (_("Try next time"), to_try)
    said = (el("p", el("b", title, ":"), " ", text) for title, text in lines)
    return el("div", said, class_="card tight takeaways cued")


def _head_starts(save: Save) -> str | None:
    players = save.game.record.players
    seats = zip(words.names(players), players, strict=True)
    given = [f"{name} {words.signed(p.head_start)}" for name, p in seats if p.head_start]
    return _("Head start: {given}", given=words.listed(given)) if given else None


def days_story(model: Model, save: Save) -> list[str]:
    if not (day := day_of(save.origin)):
        return []
    friend = cards.friends_score(model, day, save.origin)
    return cards.story(model, day, save.own_score or 0, friend)


def _remark(save: Save) -> str | None:
    if (beat := score_to_beat(save.origin)) is not None and not day_of(save.origin):
        if (save.own_score or 0) > beat:
            return _("You have beaten {score}.", score=beat)
        return _("The score to beat on this deal: {score}", score=beat)
    if isinstance(save.origin, Campaign) and campaign.is_complete(save):
        honey = words.honey(sum(campaign.scores(save)))
        return _("Four orchards, and {honey} in all", honey=honey)
    return margin(score.total for score in save.game.position.scores)


def margin(totals: Iterable[int]) -> str | None:
    best, *others = sorted(totals, reverse=True)
    if not others:
        return None
    if best == others[0]:
        return _("{honey} each", honey=words.honey(best))
    if best == others[0] + 1:
        return _("By a single drop of honey")
    return _("By {honey}", honey=words.honey(best - others[0]))


def _cards(model: Model, save: Save, par: float | None) -> Markup:
    origin, complete = save.origin, campaign.is_complete(save)
    day, solo = day_of(origin), save.game.position.players == 1
    return join(
        _small_print(save),
        isinstance(origin, Campaign)
        and card(
            _("The campaign is complete") if complete else _("Campaign"),
            cards.campaign_scores(campaign.scores(save)),
        ),
        _daily(model, save, day) if day else solo and par_card(save, par),
    )


def _small_print(save: Save) -> Markup | None:
    if save.seat and not save.seat.plays:
        return el(
            "div",
            note(_("You did not finish this game yourself, so it does not count.")),
            class_="card",
        )
    if save.standing.statistics is None:
        claim = may_claim(save.summary) and button("claim", _("It is my game"), look="button small")
        why = note(kinds.why_it_counts_nowhere(save.origin, save.game.record.players))
        return el("div", why, claim, class_="card")
    if save.game.record.assisted:
        helped = note(_("Played with a little help: a hint, or a move taken back."))
        rung = any(player.computer for player in save.game.record.players) and note(
            _("It takes a win without help to go up the ladder.")
        )
        return el("div", helped, rung, class_="card")
    return None


def _daily(model: Model, save: Save, day: str) -> Markup:
    counted, when = model.store.results.result(day), words.day(date.fromisoformat(day))
    score, friend = save.game.position.scores[0].total, cards.friends_score(model, day, save.origin)
    rivals = cards.among_rivals(model, day, score, friend)
    watch = bool(save.par) and row(
        button("watch-par", _("Watch {name} play it", name=words.character("master")), look="plain")
    )
    if not counted or counted.game not in (save.id, save.identity):
        why = _("This one was just for fun, and sets no score for the day.")
        return card(_("The deal of {date}", date=when), rivals, note(why), watch)
    streak = cards.streak_of(model, day, counted)
    return card(
        _("Your score for the day"),
        rivals,
        note(when, streak > 1 and f" · {words.streak(streak)}"),
        cards.small_print(counted),
        cards.ways_to_share(model, day, counted),
        watch,
    )


def _other_ways_on(save: Save) -> Markup:
    def way(do: Name, caption: str, value: object = None, opens: str | None = None) -> Markup:
        icon = picture(24, 24, el("path", d=_ICONS[do]), class_="icon")
        return button(do, icon, el("span", caption), value=value, look="tool", aria_haspopup=opens)

    # Those who have played this deal together want to see the game, and not to begin it again.
    shared = {Here: "deal", ByLink: "game", Seat: "replay"}[type(save.sharing)]
    return el(
        "div",
        way("same-deal", _("Retry this deal")),
        way("replay", _("Look back")),
        way("share-as", _("Share"), shared, opens="dialog"),
        way("go", _("Start screen"), "home"),
        class_="card tight other-ways",
    )


def _keep_tiles(allowed: int, chosen: int) -> Markup:
    how = ngettext(
        "Tap a tree in your orchard to keep it.",
        "Tap up to {n} trees in your orchard to keep them.",
        allowed,
    )
    why = _("Kept tiles wait in the middle of the next game's harvest board.")
    # There is no way back, so the button says when something would be left behind.
    if chosen == allowed:
        onward = _("On to the next game")
    elif chosen:
        onward = ngettext("Go on with only {n} tile", "Go on with only {n} tiles", chosen)
    else:
        onward = _("Go on without a tile")
    return el(
        "div",
        el("p", [el("b", how), " ", why] if allowed else _("There is no tile to keep.")),
        button("next-game", onward, look="button primary" if chosen == allowed else "plain"),
        class_="card tight keeping",
    )


def _choosable(own: Orchard, name: str, keeping: tuple[str, ...], cursor: str) -> Markup:
    states = (
        cells.Cell(cell, own.rim, own[cell], message="keep-cell")._replace(
            pressed=cell in keeping, enabled=cell in own.trees, cursor=cell == cursor
        )
        for cell in CELLS
    )
    rings = [[ground.ring([cell], "chosen bold"), ground.tick(cell)] for cell in keeping]
    return el("div", orchard.trees(own, 0), cells.buttons(0, name, states, rings), class_="orchard")
