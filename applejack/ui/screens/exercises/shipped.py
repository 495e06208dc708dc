"""The puzzles that come with the game, by theme and by day."""

from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property

from applejack.bots.coach.comparing import Comparison
from applejack.engine.actions import Action
from applejack.engine.errors import N_
from applejack.engine.game import Game
from applejack.puzzles import Puzzle, Theme, collection, of_the_day
from applejack.ui.screens.exercises.exercise import Brief, Exercise, Series
from applejack.ui.text import words
from applejack.ui.text.i18n import _

_THEMES = {
    Theme.TWO_HIVES: (N_("Two hives at once"), N_("Let one tile pay on two sides.")),
    Theme.PREPARING: (N_("Preparing a hive"), N_("Aim a hive where a coming tile can meet it.")),
    Theme.JOINING: (N_("Joining groups"), N_("Make one large group out of small ones.")),
    Theme.ROOM: (N_("Keeping room"), N_("Leave empty cells where a group can grow.")),
    Theme.SAVING: (N_("Saving honey"), N_("Keep enough honey for the tile that comes next.")),
    Theme.NEXT_VARIETY: (N_("The next variety"), N_("Bring one more variety into the bonus.")),
    Theme.PASTURE: (N_("When to pasture"), N_("Sometimes a sheep is worth more than a tree.")),
    Theme.DENYING: (N_("Taking what they need"), N_("What the opponent loses counts too.")),
}
_DIFFICULTIES = {1: N_("Easy puzzles"), 2: N_("Medium puzzles"), 3: N_("Hard puzzles")}


def theme_name(theme: Theme) -> str:
    return _(_THEMES[theme][0])


def theme_idea(theme: Theme) -> str:
    return _(_THEMES[theme][1])


def difficulty_name(difficulty: int) -> str:
    return _(_DIFFICULTIES[difficulty])


@dataclass(frozen=True, eq=False)
class Shipped(Exercise):
    puzzle: Puzzle
    number: int
    """In its theme, from 1."""
    day: date | None = None
    """As that day's puzzle, it keeps its theme to itself."""

    @cached_property
    def id(self) -> str:
        return self.puzzle.id

    @cached_property
    def game(self) -> Game:
        game = self.puzzle.game
        players = tuple(
            player._replace(name="", computer=None if seat == game.position.seat else "master")
            for seat, player in enumerate(game.record.players)
        )
        return game.amended(players=players)

    @property
    def answer(self) -> Comparison:
        return self.puzzle.comparison

    def brief(self) -> Brief:
        theme, task = self.puzzle.theme, _("Find the best move.")
        if self.day:
            # Nobody could find the move without knowing how it is measured.
            about = (
                theme_idea(theme) if self.answer.for_lead else _("One idea beats all the others.")
            )
            return Brief(_("Today's puzzle"), words.day(self.day), task, about)
        place = f"{self.number}/{len(of_theme(theme).exercises)}"
        return Brief(theme_name(theme), place, task, theme_idea(theme))

    def rule_at_once(self, action: Action) -> bool:
        return self.puzzle.solves(action)


@cache
def in_theme(theme: Theme) -> tuple[Shipped, ...]:
    """From easy to hard."""
    puzzles = (puzzle for puzzle in collection() if puzzle.theme is theme)
    return tuple(Shipped(puzzle, number) for number, puzzle in enumerate(puzzles, start=1))


def of_theme(theme: Theme) -> Series:
    return Series(in_theme(theme), ["theme", theme.value])


def of_day(day: date) -> Series:
    return Series((Shipped(of_the_day(day), 1, day),), ["day", day.isoformat()])
