"""The characters' games, and the coach's review of each."""

import json
from pathlib import Path

from applejack.bots import choose
from applejack.bots.coach.analysis import Analysis, analyse
from applejack.bots.thinking import finish
from applejack.engine import parsing
from tools.bench_players.matches import deal

SEED = 1
"""Not the hints', so that the master's moves are not simply the review's own."""
OPPONENT = "medium"


def reviewed(level: str, number: int, cache: Path | None = None) -> Analysis:
    """Of the level's game on that deal. It is played only if the cache does not hold it."""
    file = cache / f"{level}-{number}.json" if cache else None
    if file and file.exists():
        actions, review = json.loads(file.read_bytes())
    else:
        actions, review = _played(level, number)
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps([actions, review]), encoding="utf-8")
    return Analysis.from_data(review, parsing.each(parsing.action, actions))


def _played(level: str, number: int) -> tuple[list[str], dict[str, object]]:
    """Every other deal is solo, and the rest have two, three and four players in turn."""
    players = 2 + number // 2 % 3 if number % 2 else 1
    game, seat = deal(number, players, variants=number % 5 == 4), number // 6 % players
    while not game.position.over:
        mover = level if game.position.seat == seat else OPPONENT
        game = game.play(choose(game.position, mover, SEED))
    review = finish(analyse(game.positions, game.record.actions, seat))
    return [str(action) for action in game.record.actions], review.to_data()
