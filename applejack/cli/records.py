"""How every command reads its records."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from applejack.engine.errors import ApplejackError, excerpt
from applejack.engine.game import Game
from applejack.engine.reading import read_games


def answer_each(file: str, answer: Callable[[Game], str]) -> None:
    number = 1
    try:
        for game in read_games(_chunks(file)):
            print(answer(game), flush=True)
            number += 1
    except ApplejackError as error:
        raise ApplejackError("record {number}: {why}", number=number, why=error) from None


def at_moment(game: Game, at: int | None) -> Game:
    """The game after so many actions, or all of it."""
    if at is None:
        return game
    if not 0 <= at <= len(game.steps):
        raise ApplejackError(
            "there is no moment {at}: this game's go from 0 to {last}",
            at=excerpt(at),
            last=len(game.steps),
        )
    return game.rewound(at)


def _chunks(file: str) -> Iterator[bytes]:
    """Whatever has arrived, without waiting for more: the writer may be waiting for an answer."""
    with os.fdopen(os.dup(0), "rb", 0) if file == "-" else Path(file).open("rb", 0) as stream:
        while chunk := stream.read(1 << 16):
            yield chunk
