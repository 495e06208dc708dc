"""One seat at the end: its orchard, its ladder and its total, and how they are counted."""

from collections.abc import Iterator, Sequence
from math import dist

from applejack.engine.box import VARIETIES
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard
from applejack.engine.players import Player
from applejack.engine.position import Position
from applejack.engine.scoring import BONUS, FINAL_DIE, SOLO_GOAL
from applejack.ui.kit import ground, orchard
from applejack.ui.kit.count import Beat, Count, Extra, cue
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import ROUNDED, picture, piece, portrait, pressable
from applejack.ui.kit.tiles import Point
from applejack.ui.text import words

_CROWN = picture(
    34,
    26,
    el("path", d="M-12 11-15-6l8 6 7-9 7 9 8-6-3 17z"),
    (el("circle", cx=x, cy=y, r=2.4) for x, y in ((-15, -7), (0, -10), (15, -7))),
    el("path", d="M-12.6 7h25.2"),
    class_="crown",
    fill="var(--gold)",
    stroke="var(--dark-wood)",
    stroke_width=1.5,
    **ROUNDED,
)


def crowned(position: Position) -> tuple[int, ...]:
    """Alone, it takes the goal to win."""
    missed = position.players == 1 and position.scores[0].total < SOLO_GOAL
    return () if missed else position.winners


def still_life(own: Orchard, seat: int, name: str) -> Markup:
    """A tap on it shows the working, as does the player's name on the score pad."""
    return pressable(
        "div",
        "seat",
        orchard.small(own, seat, name, tiny=True),
        data_seat=seat,
        data_orchard=seat,
        data_value=seat,
    )


def nameplate(count: Count, seat: int, player: Player, name: str, wins: bool) -> Markup:
    """For the eye alone: the score pad has the same in words."""
    level = player.computer and el("small", words.level(player.computer))
    return el(
        "div",
        el("span", portrait(player), wins and _CROWN, class_="head"),
        el("span", el("bdi", name), level, class_="called"),
        el("span", piece("honey"), el("span", _running_total(count, seat)), class_="takings"),
        _ladder(count, seat),
        class_="card tight nameplate",
        aria_hidden=True,
    )


def _running_total(count: Count, seat: int) -> Iterator[Markup]:
    """Every figure that the total passes through, one on top of the other."""
    since, total = 0.0, 0
    for beat in count.paying(seat):
        yield el("b", total, class_="passing", style=cue(since, beat.lands - since))
        since, total = beat.lands, beat.totals[seat]
    yield el("b", total, class_="cued", style=cue(since))


def _ladder(count: Count, seat: int) -> Markup:
    """A rung for each variety that pays. The higher ones show their bonus, and one is framed."""
    bonus = count.beat(Extra.BONUS)
    climbed = [beat for beat in count.paying(seat) if beat.subject in VARIETIES]

    def rung(height: int) -> Markup:
        beat = climbed[height - 1] if height <= len(climbed) else None
        return el(
            "li",
            beat and el("span", piece(f"apple-{beat.subject}")),
            el("b", BONUS[height] or None),
            height == len(climbed) and bool(bonus.gains[seat]) and el("i", style=cue(bonus.start)),
            class_=beat and "reached",
            style=f"--rung:{height}" + (f";{cue(beat.lands)}" if beat else ""),
        )

    return el("ol", map(rung, range(1, len(BONUS))), class_="ladder")


def counting(count: Count, own: Orchard, seat: int) -> Markup:
    """What lies over the orchard during the count: a spotlight for each beat, and its honey."""
    lights, drops = [], []
    for beat in count.beats:
        sources = _sources(beat, own, seat)
        lights.append(_spotlight(beat, [cells for cells, _honey in sources]))
        drops += [_drop(beat, honey, _middle(cells)) for cells, honey in sources]
    bonus, in_hand = count.beat(Extra.BONUS), count.beat(Extra.HONEY)
    if honey := bonus.gains[seat]:
        drops.append(_drop_from_ladder(bonus, honey))
    if honey := in_hand.gains[seat]:
        drops.append(_drop(in_hand, honey, (0, 0)))
    return el("div", lights, drops, class_="count", aria_hidden=True)


def _sources(beat: Beat, own: Orchard, seat: int) -> list[tuple[Sequence[str], int]]:
    """The cells that pay in this beat, with what they pay."""
    if isinstance(beat.subject, str):
        paid = ((group.cells, 2 * group.pays(FINAL_DIE)) for group in own.groups[beat.subject])
        return [(cells, honey) for cells, honey in paid if honey]
    if beat.subject is Extra.BLOSSOMS and beat.gains[seat]:
        return [([cell for cell, p in own.trees.items() if p.tile.blossoms], beat.gains[seat])]
    return []


def _spotlight(beat: Beat, groups: Sequence[Sequence[str]]) -> Markup:
    unlit = (ground.centre(cell) for cell in CELLS if not any(cell in cells for cells in groups))
    shade = "".join(f"M{x:.1f} {y - 50}l43.3 25v50l-43.3 25-43.3-25v-50z" for x, y in unlit)
    rings = join(ground.ring(cells, "paid") for cells in groups)
    light = picture(*ground.BOARD, el("path", d=shade, fill="var(--bark)", opacity=0.65), rings)
    return el("div", light, class_="spotlight", style=cue(beat.start, beat.length))


def _middle(cells: Sequence[str]) -> Point:
    """The centre of the cell that is nearest to all the others."""
    centres = [ground.centre(cell) for cell in cells]
    return min(centres, key=lambda here: sum(dist(here, there) for there in centres))


def _drop(beat: Beat, honey: int, source: Point) -> Markup:
    x, y = (length / ground.BOARD[0] for length in source)
    return _honey(beat, honey, "from-orchard", f"--x:{x:.3f};--y:{y:.3f}")


def _drop_from_ladder(beat: Beat, bonus: int) -> Markup:
    return _honey(beat, bonus, "from-ladder", f"--rung:{BONUS.index(bonus)}")


def _honey(beat: Beat, honey: int, look: str, source: str) -> Markup:
    timing = cue(beat.start, beat.lands - beat.start)
    return el("b", words.signed(honey), class_=f"winnings {look}", style=f"{source};{timing}")
