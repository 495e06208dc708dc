"""The solo games that the figures come from."""

from pathlib import Path

from applejack import Game, read_games
from applejack.bots import choose


def solo(level: str, deal: int, cache: Path | None = None) -> Game:
    """The level's game on that deal. It is played only if the cache does not hold it."""
    file = cache / f"{level}-{deal}.json" if cache else None
    if file and file.exists():
        (game,) = read_games(file.read_bytes())
        return game
    game = Game.new([""], seed=f"strategy {deal}")
    while not game.position.over:
        game = game.play(choose(game.position, level))
    if file:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(game.to_json(), encoding="utf-8")
    return game
