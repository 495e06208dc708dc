"""Whole games between computer players, written down so that any change in play shows.

After a deliberate change, `python -m tests.bots.playthroughs` writes them again.
"""

from typing import NamedTuple
from unittest.mock import patch

from applejack import Game
from applejack.bots import choose
from applejack.bots.advice import best_moves
from applejack.bots.coach.analysis import analyse
from applejack.bots.search import search
from applejack.bots.thinking import finish
from tests.games import DATA

FOLDER = DATA / "playthroughs"
VARIANTS = {"side_b": True, "apple_tokens": True, "reserve": True}


class Playthrough(NamedTuple):
    levels: str
    """By seat."""
    rules: dict
    master_rounds: tuple[int, ...] = ()
    """The master is slow, so hard stands in for it in all other rounds."""
    coached: bool = False
    """Whether to add a hint, and a review of the last turns."""


PLAYTHROUGHS = {
    "gentle-variants": Playthrough("gentle gentle", VARIANTS),
    "solo-easy": Playthrough("easy", {}),
    "solo-medium": Playthrough("medium", {"kept": (7, 42)}),
    "solo-keen": Playthrough("keen", {}),
    "keen-variants": Playthrough("keen keen", VARIANTS),
    "solo-hard": Playthrough("hard", {}, coached=True),
    "solo-master": Playthrough("master", {}, (0, 9, 13, 17, 18)),
    "solo-variants": Playthrough("master", VARIANTS, (5, 16)),
    "two-players": Playthrough("hard master", {}, (8, 17)),
    "three-players-variants": Playthrough("master easy medium", VARIANTS, (10, 18)),
    "four-players-variants": Playthrough("hard hard master hard", VARIANTS, (3, 17)),
}


def stored(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


def play(name):
    """A line for each action."""
    playthrough = PLAYTHROUGHS[name]
    seats = playthrough.levels.split()
    game = Game.new([""] * len(seats), seed=name, **playthrough.rules)
    while not (position := game.position).over:
        level = seats[position.seat]
        if level == "master" and position.turn // len(seats) not in playthrough.master_rounds:
            level = "hard"
        action, finalists = decide(position, level, seed=len(game.steps))
        yield f"{position.turn} {level}: {action}{_listed(finalists)}"
        game = game.play(action)
    yield f"scores: {[score.total for score in game.position.scores]}"
    if playthrough.coached:
        yield from _coaching(game)


def decide(position, level, seed):
    """The action and any search's finalists, whose estimates show even the smallest change."""
    finalists = []

    def watched(*arguments):
        found = yield from search(*arguments)
        finalists.extend((finalist.move.action, finalist.estimate()) for finalist in found)
        return found

    with patch("applejack.bots.search.search", watched):
        return choose(position, level, seed), finalists


def _coaching(game):
    yield f"hint{_listed(finish(best_moves(game.steps[9].before)))}"
    steps = [step for step in game.steps if step.before.turn >= 16]
    positions = [*(step.before for step in steps), game.position]
    result = finish(analyse(positions, [step.action for step in steps], 0))
    expected = " ".join(f"{score:.3f}" for (score,) in result.expected)
    yield f"review: expected {expected}, luck {result.luck:.3f}, lost {result.lost:.3f}"


def _listed(estimates):
    return "".join(f" | {action} = {estimate:.3f}" for action, estimate in estimates)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in PLAYTHROUGHS:
        text = "".join(f"{line}\n" for line in play(name))
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8")
