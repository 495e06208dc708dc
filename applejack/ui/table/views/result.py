"""The end of a game: the orchards, the verdict and the score pad.

The markup is the finished result. During the count, the stylesheet holds each part of it back until
its cue, so nothing is redrawn, and scripts and screen readers have it all at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.scoring import FINAL_DIE
from applejack.ui.kit import scorepad
from applejack.ui.kit.count import Beat, Count, Extra, cue, schedule
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, heading, icon, piece, portrait, pressable
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.table.views import tally
from applejack.ui.text import words
from applejack.ui.text.i18n import _

_CONFETTI = 14


class Parts(NamedTuple):
    """What differs from one kind of table to another."""

    bar: Markup
    title: str
    onward: Markup
    """The one main action."""
    remark: str | None = None
    """A line under the title."""
    others: Child = None
    """The other things to do."""
    cards: Child = None
    """They go with the score pad."""
    orchard: Markup | None = None
    """In a solo game, something to show in place of the orchard's picture."""
    emblem: Markup | None = None
    """A picture beside the title."""
    praise: tuple[str | None, ...] = ()
    """More lines under it."""


def draw(game: Game, parts: Parts, counting: bool = False) -> Drawing:
    position = game.position
    count, solo = schedule(position.scores), position.players == 1
    seats = (_seat(game, seat, count, parts.orchard, counting) for seat in range(position.players))
    stage = el(
        "div",
        el(
            "div",
            _verdict(game, parts),
            counting and _commentary(count),
            class_="card tight foremost verdict",
        ),
        el("div", seats, class_="tallies"),
        solo and scorepad.solo_measure(count),
        el("div", parts.onward, class_="onward"),
        class_="stage",
    )
    pad = scorepad.score_pad(position.scores, words.names(game.record.players))
    papers = el("div", parts.cards, class_="stack cards"), el("div", pad, class_="card tight pad")
    screen = el(
        "div",
        el("header", parts.bar, class_="bar"),
        el("main", stage, parts.others, el("div", papers, class_="stack papers")),
        counting
        and pressable(
            "div",
            "skip-count",
            class_="skip-anywhere",
        ),
        class_=classes("finale", f"for-{position.players}", counting=counting),
        id="screen-finish",
        style=cue(count.verdict),
    )
    return Drawing({"screen": region(join, screen)}, {"data-lap": str(position.die)})


def _verdict(game: Game, parts: Parts) -> Markup:
    """A computer that wins takes a bow."""
    first, *sharing = (game.record.players[seat] for seat in game.position.winners)
    face = first.computer and not sharing and portrait(first)
    lines = (el("p", line) for line in (parts.remark, *parts.praise) if line)
    return el("div", face or parts.emblem, el("div", heading(parts.title), lines), class_="cued")


def _seat(game: Game, seat: int, count: Count, instead: Markup | None, counting: bool) -> Markup:
    own, players = game.position.orchards[seat], game.record.players
    name, wins = words.names(players)[seat], seat in tally.crowned(game.position)
    return el(
        "div",
        el(
            "div",
            instead or tally.still_life(own, seat, name),
            counting and tally.counting(count, own, seat),
            counting and wins and el("div", _confetti(), class_="confetti"),
            class_="plot",
        ),
        tally.nameplate(count, seat, players[seat], name, wins),
        class_=classes("tally", f"seat-{seat}", wins=wins),
    )


def _confetti() -> Iterator[Markup]:
    for n in range(_CONFETTI):
        symbol = "blossom" if n % 2 else f"apple-{VARIETIES[n // 2]}"
        yield el("span", piece(symbol), style=f"--turn:{n / _CONFETTI:.2f}turn")


def _commentary(count: Count) -> Markup:
    """It stands in the verdict's place, and says what is being counted."""
    opening = el("p", el("b", _("The final harvest")), style=cue(0, count.beats[0].start))
    captions = (el("p", _caption(beat), style=cue(beat.start, beat.length)) for beat in count.beats)
    return el(
        "div",
        el("div", opening, captions, aria_hidden=True),
        button("skip-count", _("Skip"), look="button small", aria_label=_("Skip the count")),
        class_="commentary",
    )


def _caption(beat: Beat) -> Markup:
    match beat.subject:
        case Extra.BONUS:
            symbol, title = icon("star"), _("Variety bonus")
            rule = _("For four varieties or more")
        case Extra.BLOSSOMS:
            symbol, title, rule = piece("blossom"), _("Blossoms"), _("1 honey each")
        case Extra.HONEY:
            symbol, title, rule = piece("honey"), _("Honey in hand"), _("Every drop counts")
        case variety:
            symbol, title = piece(f"apple-{variety}"), words.capital(words.variety(variety))
            rule = (
                _("Apples minus {die}, doubled", die=FINAL_DIE)
                if any(beat.gains)
                else _("No group is big enough")
            )
    return join(symbol, el("span", el("b", title), el("small", rule)))
