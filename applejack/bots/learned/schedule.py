"""What the track has in store for one player: harvests, blossoms and the troughs coming up."""

from typing import NamedTuple

from applejack.bots.learned import features
from applejack.engine.box import TROUGHS, VARIETIES, Space
from applejack.engine.position import TURNS_EACH
from applejack.engine.scoring import FINAL_DIE

CENTRE = TROUGHS
"""Solo's centre, counted as one more pile of tiles after the troughs."""

SPACES_EACH = 8


class Harvest(NamedTuple):
    variety: int
    die: int
    placements: int
    """How many more tiles the player places before it."""


class Schedule(NamedTuple):
    harvests: tuple[Harvest, ...]
    payments: tuple[tuple[int, ...], ...]
    """For each variety and die, how many times it will still pay. The last harvest counts twice."""
    waits: tuple[int, ...]
    """For each variety, the placements before its next harvest."""
    blossom_soon: int
    """What a blossom pays before the player's next placement."""
    blossom_total: int
    centre_soon: bool
    """Whether the die reaches the centre just before that placement."""
    slots: tuple[tuple[int, int], ...]
    """The piles that the player will soon be offered, each with its slot among the features."""


def schedule(track: tuple[Space, ...], now: int, next_turn: int, drawing: bool) -> Schedule:
    """What lies ahead, during turn `now`, of a player who next places a tile in `next_turn`."""
    players = len(track) // SPACES_EACH
    last_turn = TURNS_EACH * players - 1
    harvests = []
    payments = [[2 * (die == FINAL_DIE) for die in (1, 2, 3)] for _ in VARIETIES]
    waits = [TURNS_EACH] * len(VARIETIES)
    blossom_soon, blossom_total = 0, 1
    for turn in range(now, last_turn):
        lap, space = divmod(turn, len(track))
        placements = (turn - next_turn) // players + 1
        for variety in map(VARIETIES.index, track[space].harvests):
            harvests.append(Harvest(variety, lap + 1, placements))
            payments[variety][lap] += 1
            waits[variety] = min(waits[variety], placements)
        if players > 1 and space == len(track) - 1:
            blossom_total += lap + 1
            blossom_soon += 0 if placements else lap + 1
    # Whoever draws has passed over this turn's offer.
    offers = range(next_turn + players * drawing, last_turn + 1, players)
    return Schedule(
        tuple(harvests),
        tuple(map(tuple, payments)),
        tuple(waits),
        blossom_soon,
        blossom_total,
        now < next_turn <= last_turn and not track[next_turn % len(track)].troughs,
        _slots([track[turn % len(track)] for turn in offers[: 4 if players == 1 else 2]], players),
    )


def _slots(spaces: list[Space], players: int) -> tuple[tuple[int, int], ...]:
    first = features.SOLO_SLOT if players == 1 else features.SHARED_SLOT
    slots: dict[int, int] = {}
    for ahead, space in enumerate(spaces):
        if not space.troughs:
            slots[CENTRE] = features.CENTRE_SLOT + (ahead > 0)
        for side, trough in enumerate(space.troughs):
            slots.setdefault(trough, first + (ahead + 1 if ahead else side))
    return tuple(slots.items())
