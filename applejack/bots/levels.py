"""The four levels of computer player."""

from applejack.bots import heuristic
from applejack.bots.thinking import Thinking, chance_for, finish, refuse_if_over
from applejack.engine.actions import Action
from applejack.engine.errors import N_, ApplejackError, excerpt
from applejack.engine.position import Position
from applejack.engine.record import LEVELS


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
    taste = heuristic.BEGINNER if level == "easy" else heuristic.SOUND
    return heuristic.pick(position, taste, chance_for(position, seed))
