"""How hard a puzzle is: whether greed solves it, and whether the rules of thumb do."""

from collections.abc import Collection

from applejack.bots import choose
from applejack.engine.actions import Action, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.position import Position
from applejack.engine.scoring import Score
from applejack.engine.turn import forecast

EASY, MEDIUM, HARD = LEVELS = (1, 2, 3)


def difficulty(position: Position, solutions: Collection[Action]) -> int:
    if earns_most_from_hives(position, solutions) or _pays_most(position, solutions):
        return EASY
    return MEDIUM if choose(position, "medium") in solutions else HARD


def earns_most_from_hives(position: Position, solutions: Collection[Action]) -> bool:
    """Whether a solution earns something, and no other move earns more."""
    own = max(hive_income(position, solution) for solution in solutions)
    return own > 0 and all(hive_income(position, way) <= own for way in position.legal_actions())


def hive_income(position: Position, action: Action) -> int:
    if not isinstance(action, Plant):
        return 0
    return position.orchard.hive_income(TILES[action.tile], action.cell, action.rotation)


def _pays_most(position: Position, solutions: Collection[Action]) -> bool:
    """By the honey at the end of the turn, or by the score if the game ended then."""
    scores: dict[Action, Score] = {
        action: forecast(position, action).scores[position.seat]
        for action in position.legal_actions()
        if isinstance(action, Plant | Pasture)
    }
    honey = max(score.honey for score in scores.values())
    total = max(score.total for score in scores.values())
    return any(scores[way].honey == honey or scores[way].total == total for way in solutions)
