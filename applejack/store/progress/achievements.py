"""The achievements that a finished game earns, read from its summary."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache

from applejack.engine.box import VARIETIES
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import HivePair, Orchard
from applejack.engine.players import MAX_PLAYERS, only_person
from applejack.engine.scoring import FINAL_DIE, SOLO_OUTSTANDING
from applejack.store.saves import campaign, glance
from applejack.store.saves.origin import Tally
from applejack.store.saves.seat import people
from applejack.store.saves.setup import Variant
from applejack.store.saves.summary import Summary

SWARM_HIVES = 3
POT_HONEY = 18
GIANT_APPLES = 14
BLOOM_BLOSSOMS = 16
FLOCK_PASTURES = 5
HUNDRED = 100
CAMPAIGN_HONEY = 400


class Feat(Enum):
    """Stored by name, in lower case."""

    NO_PASTURE = auto()
    SWARM = auto()
    HONEY_POT = auto()
    GIANT_GROUP = auto()
    FULL_BLOOM = auto()
    ALL_VARIETIES = auto()
    FLOCK = auto()
    DAILY_HUNDRED = auto()
    ALL_VARIANTS = auto()
    GREAT_CAMPAIGN = auto()
    FULL_TABLE = auto()
    MASTER_BEATEN = auto()


@lru_cache(5000)  # It lays the orchard out again, and a screen asks it of every saved game.
def feats(game: Summary) -> frozenset[Feat]:
    """Only a finished game earns any, and only if it counts as played without help."""
    if not game.scores or game.standing.statistics is not Tally.UNASSISTED:
        return frozenset()
    seats = people(game.players) if game.you is None else [game.you]
    return frozenset(feat for seat in seats for feat in _of_seat(game, game.scores, seat))


def _of_seat(game: Summary, scores: tuple[int, ...], seat: int) -> Iterator[Feat]:
    orchard, meetings = _grown(game, seat)
    if orchard.empty_cells:
        return
    score, solo = scores[seat], len(scores) == 1
    pastures = len(CELLS) - len(orchard.trees)
    groups = [group.apples for variety in VARIETIES for group in orchard.groups[variety]]
    won_alone = only_person(game.players) == seat and sum(s >= score for s in scores) == 1
    beaten = [player.computer for player in game.players if player.computer] if won_alone else []
    done = {
        Feat.NO_PASTURE: not pastures,
        Feat.SWARM: any(len(pairs) >= SWARM_HIVES for pairs in meetings),
        Feat.HONEY_POT: any(sum(pair.honey for pair in pairs) >= POT_HONEY for pairs in meetings),
        Feat.GIANT_GROUP: max(groups, default=0) >= GIANT_APPLES,
        Feat.FULL_BLOOM: orchard.blossoms >= BLOOM_BLOSSOMS,
        Feat.ALL_VARIETIES: all(orchard.yields(FINAL_DIE)),
        Feat.FLOCK: solo and score >= SOLO_OUTSTANDING and pastures >= FLOCK_PASTURES,
        Feat.DAILY_HUNDRED: game.standing.streak and score >= HUNDRED,
        Feat.ALL_VARIANTS: solo and score >= HUNDRED and game.variants == frozenset(Variant),
        Feat.GREAT_CAMPAIGN: game.standing.campaign is Tally.UNASSISTED
        and campaign.is_complete(game)
        and sum(campaign.scores(game)) >= CAMPAIGN_HONEY,
        Feat.FULL_TABLE: sum(level in ("hard", "master") for level in beaten) == MAX_PLAYERS - 1,
        Feat.MASTER_BEATEN: "master" in beaten,
    }
    yield from (feat for feat in Feat if done[feat])


def _grown(game: Summary, seat: int) -> tuple[Orchard, list[tuple[HivePair, ...]]]:
    """A seat's orchard, and the hives that met as each of its trees was planted."""
    orchard, meetings = Orchard(glance.rim(game, seat)), []
    for cell, plot in glance.placements(game, seat):
        if cell in orchard.empty_cells:
            if not plot.pasture and plot.tile.hives:
                meetings.append(orchard.hive_pairs(plot.tile, cell, plot.rotation))
            orchard = orchard.with_plot(cell, plot)
    return orchard, meetings
