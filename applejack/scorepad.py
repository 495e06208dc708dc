"""The score pad as plain text, for the command line."""

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.position import TURNS_EACH
from applejack.engine.scoring import SOLO_GOAL, SOLO_OUTSTANDING


def score_pad(game: Game) -> str:
    scores = game.position.scores
    names = [
        _printable(player.name) or f"Player {seat}"
        for seat, player in enumerate(game.record.players, start=1)
    ]
    rows: dict[str, list[int] | list[str]] = {"": names}
    for index, variety in enumerate(VARIETIES):
        rows[f"  {variety}"] = [score.yields[index] for score in scores]
    rows["Harvest, doubled"] = [score.harvest for score in scores]
    rows["Variety bonus"] = [score.bonus for score in scores]
    rows["Blossoms"] = [score.blossoms for score in scores]
    rows["Honey in hand"] = [score.honey for score in scores]
    rows["Total" if game.position.over else "If it ended now"] = [score.total for score in scores]
    widths = [max(len(name), 3) + 2 for name in names]
    lines = [
        f"{label:16}" + "".join(f"{cell:>{width}}" for cell, width in zip(row, widths, strict=True))
        for label, row in rows.items()
    ]
    return "\n".join([*lines, _verdict(game, names), ""])


def _verdict(game: Game, names: list[str]) -> str:
    position = game.position
    if not position.over:
        turn = position.turn // position.players + 1
        return f"Not over: {names[position.seat]} is to move, on turn {turn} of {TURNS_EACH}."
    if position.players == 1:
        return f"The goal is {SOLO_GOAL}, and {SOLO_OUTSTANDING} is outstanding."
    winners = [names[seat] for seat in position.winners]
    return " and ".join(winners) + (" wins." if len(winners) == 1 else " share the win.")


def _printable(name: str) -> str:
    """A name must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in name)
