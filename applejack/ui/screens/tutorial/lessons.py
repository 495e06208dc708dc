"""The tutorial: one stored game against the gentle computer, and seven moves to make in it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from applejack.engine.actions import Pasture, Plant
from applejack.engine.errors import N_
from applejack.engine.game import Game
from applejack.engine.reading import read_games


@cache
def game() -> Game:
    (stored,) = read_games(Path(__file__).with_name("tutorial.json").read_bytes())
    return stored


class Lesson(NamedTuple):
    moment: int
    """How many of the game's actions come before the learner's move."""
    heading: str
    task: str
    outcome: str
    spotlight: str = ""
    """The part of the screen that it speaks of."""

    @property
    def move(self) -> Plant | Pasture:
        move = game().record.actions[self.moment]
        assert isinstance(move, Plant | Pasture)
        return move


LESSONS = (
    Lesson(
        0,
        N_("Hives that meet"),
        N_(
            "Honey is your money and your score. This tree costs 8. Plant it where its hive "
            "meets the hive on the rim, and the two pay you 8 back."
        ),
        N_("The hives paid for your tree, and its apples earned 2 more. You are up from 16 to 18!"),
        spotlight="player",
    ),
    Lesson(
        2,
        N_("Turn a tile"),
        N_(
            "A hive that faces an empty cell can be met later. Lay this tile down, and turn it "
            "until its hive faces the corner with the 4."
        ),
        N_("That paid nothing yet. But now two hives face that corner: your 6 and the rim's 4."),
    ),
    Lesson(
        4,
        N_("Collect the honey"),
        N_(
            "This tile can meet both hives, and each pair pays its lower number. "
            "The drop on a cell shows what the hives would pay there."
        ),
        N_(
            "You paid 6, and got 4 + 6 back. This tree also has three blossoms. Each one pays you "
            "a little honey three times in the game."
        ),
    ),
    Lesson(
        6,
        N_("Join apples"),
        N_(
            "Apples of one colour on touching tiles are a group. A little apple on a cell means "
            "that your tile would join a group there."
        ),
        N_("Your dark green group has 5 apples now. The row of apples below keeps count."),
        spotlight="apples",
    ),
    Lesson(
        8,
        N_("A harvest"),
        N_(
            "The sign at the top says which apples are harvested after this move. "
            "Dark green is one of them, so add two more first."
        ),
        N_(
            "A harvest pays each group its apples minus the die. You had 7 apples and the die "
            "shows 1, so they paid 6."
        ),
        spotlight="die",
    ),
    Lesson(
        34,
        N_("When sheep are right"),
        N_(
            "It is much later, and none of these trees would earn its price back. "
            "Lay a tile face down instead, as a pasture."
        ),
        N_(
            "Sheep cost nothing and pay 2. Use them when a tree would lose honey, or costs too "
            "much."
        ),
    ),
    Lesson(
        36,
        N_("Four of each"),
        N_(
            "At the end, colours with a group of 4 or more earn a bonus. You have four such "
            "colours. Pay 8 to add red: its apples pay, and your bonus goes from 4 to 11."
        ),
        N_(
            "At the end, big groups pay double, and the bonus and your blossoms are added. To "
            "win, let the hives pay for your trees, and grow a group of 4 in many colours."
        ),
        spotlight="apples",
    ),
)
