"""The six levels of computer player."""

from random import Random

from applejack.bots import gentle, heuristic
from applejack.bots.thinking import Effort, Thinking, chance_for, finish, refuse_if_over
from applejack.engine.actions import Action
from applejack.engine.errors import N_, ApplejackError, excerpt
from applejack.engine.players import LEVELS
from applejack.engine.position import Position

PRIORITIES = {"easy": heuristic.EASY, "medium": heuristic.MEDIUM}
HARD_BREADTH = 24
MASTER = Effort(turns=480, candidates=14)


def choose(position: Position, level: str, seed: int = 0) -> Action:
    """The action that a computer player takes. The same seed and position give the same one."""
    return finish(think(position, level, seed))


def think(position: Position, level: str, seed: int = 0) -> Thinking[Action]:
    """`choose`, with a pause every few milliseconds."""
    if level not in LEVELS:
        raise ApplejackError(
            N_("there is no level {level}; expected one of: {levels}"),
            level=excerpt(level),
            levels=", ".join(LEVELS),
        )
    refuse_if_over(position)
    return _think(position, level, chance_for(position, seed))


def _think(position: Position, level: str, chance: Random) -> Thinking[Action]:
    if level == "gentle":
        return (yield from gentle.pick(position, chance))
    if level in PRIORITIES:
        return (yield from heuristic.pick(position, PRIORITIES[level], chance))
    # These are fifteen modules, which the page would otherwise import at every start.
    from applejack.bots import keen, lookahead, search

    if level == "keen":
        return (yield from keen.pick(position, chance))
    root = yield from lookahead.Node.root(position)
    if level == "hard":
        return (yield from root.finder.ranked(HARD_BREADTH))[0].action
    effort = MASTER._replace(for_lead=position.players > 1)
    return (yield from search.search(root, effort, chance))[0].move.action
