"""Endings in which the network's favourite move is a mistake, and their exact worth.

New weights make other mistakes: `python -m tests.bots.endgames` finds and stores some.
"""

from itertools import count, islice
from statistics import fmean

from applejack import Draw, Game, read_games
from applejack.bots import choose
from applejack.engine import turn
from tests.bots.positions import played_by
from tests.games import DATA

FILE = DATA / "endgames.jsonl"
MARGIN = 2
"""The honey that each mistake costs, at least."""


class RefillError(Exception):
    """A refill has too many outcomes to try them all."""


def stored():
    return [game.position for game in read_games(FILE.read_bytes())]


def exact_worth(position, action):
    """The mover's final score, less any opponent's, if both play perfectly after this action.

    It tries every action and every draw, and asks only the engine.
    """
    if action == Draw():
        drawn = (turn.play(position, action, iter([tile]))[0] for tile in position.unseen)
        return fmean(map(best_worth, drawn))
    after, _ = turn.play(position, action, iter(position.unseen))
    if after.unseen != position.unseen:
        raise RefillError
    if after.over:
        totals = [score.total for score in after.scores]
        return totals.pop(position.seat) - sum(totals)
    return best_worth(after) if after.seat == position.seat else -best_worth(after)


def best_worth(position):
    return max(exact_worth(position, action) for action in position.legal_actions())


def _mistakes(players):
    """Games two turns from their end, in which the master does better than hard."""
    for deal in count():
        start = Game.new([""] * players, seed=f"endgame {deal}")
        game = played_by("hard", start, turns=start.position.last_turn - 1)
        position = game.position
        hard, master = choose(position, "hard"), choose(position, "master")
        # A draw so early would take too long to work out.
        if hard != master and Draw() not in (hard, master):
            try:
                if exact_worth(position, master) >= exact_worth(position, hard) + MARGIN:
                    yield game
            except RefillError:
                continue


if __name__ == "__main__":
    games = [game for players in (1, 2) for game in islice(_mistakes(players), 3)]
    FILE.write_text("".join(f"{game.to_json()}\n" for game in games), encoding="utf-8")
