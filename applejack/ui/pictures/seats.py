"""A player in a picture: the orchard with its marks, and a card under it."""

from collections.abc import Iterator

from applejack.engine.box import Tile
from applejack.engine.orchard import Orchard
from applejack.engine.players import COLOURS, colours
from applejack.engine.scoring import FINAL_DIE, Score
from applejack.ui.kit import ground, orchard, tiles
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import use
from applejack.ui.pictures.blocks import Block, at
from applejack.ui.pictures.moment import Moment
from applejack.ui.pictures.palette import numbered
from applejack.ui.pictures.signs import confined, label, panel, star, tag
from applejack.ui.text.i18n import _

WIDTH = 520
_CARD = 500
_CARD_TOP = 456


def seat(moment: Moment, number: int) -> Block:
    position = moment.position
    own, reserve = position.orchards[number], position.reserves[number]
    names = (at(*ground.centre(cell), ground.cell_name(cell)) for cell in own.empty_cells)
    board = join(ground.ground(own), orchard.plots(own), names, _marks(moment, number))
    card = _card(moment, number)
    markup = join(
        at(WIDTH / 2, ground.BOARD[1] / 2, board, reserve and _reserve(reserve)),
        at((WIDTH - _CARD) / 2, _CARD_TOP, card.markup),
    )
    colour = COLOURS.index(colours(moment.players)[number])
    return Block(WIDTH, _CARD_TOP + card.height, numbered(markup, "seat", colour))


def _marks(moment: Moment, number: int) -> Iterator[Markup]:
    groups = moment.position.orchards[number].groups[moment.group] if moment.group else ()
    yield from (ground.ring(group.cells, "heavy") for group in groups)
    if moment.move and moment.move.seat == number:
        yield ground.ring([moment.move.cell], "chosen heavy")
    yield ground.counts(groups)


def _reserve(tile: Tile) -> Markup:
    return at(214, 170, at(0, 0, tiles.face(tile), scale=0.76), tag(_("Reserve"), 0, 44))


def _card(moment: Moment, number: int) -> Block:
    position, player = moment.position, moment.players[number]
    face = player.computer or player.face
    score = position.scores[number]
    if position.over:
        leads = position.players > 1 and number in position.winners
        figures = join(
            leads and el("g", use("medal", 360, 31, 1.45), color="var(--honey)"),
            star(400, 31, 1.35),
            label(score.total, 452, 31, 36, room=72),
        )
    else:
        leads = number == position.seat
        figures = join(
            use("honey", 346, 30, 1.2),
            label(score.honey, 362, 31, 28, room=50, anchor="start"),
            star(428, 31),
            label(score.total, 445, 31, 23, room=46, anchor="start", colour="soft-ink"),
        )
    left, height = 60 if face else 18, 140 if position.over else 104
    name = label(
        moment.names[number],
        left,
        31,
        27,
        room=326 - left,
        anchor="start",
        colour="seat",
        display=True,
    )
    markup = join(
        panel(_CARD, height, edge="seat", line=4) if leads else panel(_CARD, height),
        face and el("g", use(f"portrait-{face}", 33, 31, 1.35), color="var(--seat)"),
        confined(f"name-{number}", 332, 60, name),
        figures,
        _groups(position.orchards[number], min(position.die, FINAL_DIE)),
        position.over and _sum(score),
    )
    return Block(_CARD, height, markup)


def _groups(own: Orchard, die: int) -> Iterator[Markup]:
    """Each variety's largest group, and any other that pays."""
    for index, (variety, found) in enumerate(own.groups.items()):
        largest, *others = sorted((group.apples for group in found), reverse=True) or [0]
        sizes = "·".join(map(str, [largest or "–", *(size for size in others if size > die)]))
        x, colour = 30 + 68 * index, "ink" if largest > die else "soft-ink"
        yield use(f"apple-{variety}", x, 78)
        yield label(sizes, x + 17, 79, 20, room=36, anchor="start", colour=colour)


def _sum(score: Score) -> Markup:
    parts = {
        _("Harvest"): score.harvest,
        _("Bonus"): score.bonus,
        _("Blossoms"): score.blossoms,
        _("Honey"): score.honey,
    }
    text = " + ".join(f"{name} {amount}" for name, amount in parts.items())
    return label(text, _CARD / 2, 118, 17, room=_CARD - 16, colour="soft-ink")
