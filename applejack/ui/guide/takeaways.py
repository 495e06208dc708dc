"""After a beginner's game: what went well, and one thing to try."""

from typing import NamedTuple

from applejack.engine import events as ev
from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard
from applejack.engine.scoring import BONUS, BONUS_GROUP, Score
from applejack.ui.text import words
from applejack.ui.text.i18n import _

_MANY_PASTURES = _MANY_BLOSSOMS = 6
# What a good game has of each, so that they can be compared.
_GOOD_HIVES, _GOOD_GROUP, _GOOD_BONUS = 100, 10, 14


class Takeaways(NamedTuple):
    went_well: str
    to_try: str


def takeaways(game: Game, seat: int) -> Takeaways:
    events = [event for step in game.steps for event in step.events]
    own = [event for event in events if isinstance(event, ev.Payment) and event.seat == seat]
    hives = sum(event.honey for event in own if isinstance(event, ev.HivesMet))
    spent = -sum(event.honey for event in own if isinstance(event, ev.Planted))
    orchard, score = game.position.orchards[seat], game.position.scores[seat]
    most = max(other.blossoms for other in game.position.orchards)
    to_try = _to_try(orchard, score, hives, spent, blossoms_behind=most - orchard.blossoms)
    return Takeaways(_went_well(orchard, score, hives), to_try)


def _largest(orchard: Orchard, variety: str) -> int:
    return max((group.apples for group in orchard.groups[variety]), default=0)


def _went_well(orchard: Orchard, score: Score, hives: int) -> str:
    if not orchard.trees:
        return _("Your sheep kept your honey safe.")
    variety = max(VARIETIES, key=lambda name: _largest(orchard, name))
    size = _largest(orchard, variety)
    said = {
        _("Your hives paid you {honey}.", honey=words.honey(hives)): hives / _GOOD_HIVES,
        _(
            "You grew a group of {size} {variety} apples.",
            size=size,
            variety=words.variety(variety),
        ): (size - 1) / _GOOD_GROUP,
        _("Your many colours earned a bonus of {bonus}.", bonus=score.bonus): score.bonus
        / _GOOD_BONUS,
    }
    return max(said, key=said.__getitem__)


def _to_try(orchard: Orchard, score: Score, hives: int, spent: int, blossoms_behind: int) -> str:
    if len(CELLS) - len(orchard.trees) >= _MANY_PASTURES:
        return _("Plant where the drop shows at least the price. Then you never run out of honey.")
    if blossoms_behind >= _MANY_BLOSSOMS:
        return _("Take more tiles with blossoms. An early one pays 4 honey in all.")
    if hives < 0.7 * spent:
        return _(
            "Your trees cost {spent}, and hives paid back {hives}. Leave more hives open for the "
            "next tile.",
            spent=spent,
            hives=hives,
        )
    nearly = [name for name in VARIETIES if _largest(orchard, name) == BONUS_GROUP - 1]
    if nearly and BONUS[score.varieties + 1] > score.bonus:
        return _(
            "Bring each colour to four. One more {variety} apple would have made your bonus "
            "{bonus}.",
            variety=words.variety(nearly[0]),
            bonus=BONUS[score.varieties + 1],
        )
    if not score.varieties:
        return _("Plant apples of one colour side by side. Groups of four or more pay at the end.")
    if score.varieties < len(VARIETIES) - 1:
        return _(
            "Grow a group of four in more colours. You had that in {count}, and all seven earn "
            "a bonus of {most}.",
            count=score.varieties,
            most=BONUS[-1],
        )
    return _("See which harvest comes next, and add to that group just before it.")
