"""How every command reads its records."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from applejack.engine.errors import ApplejackError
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


def _chunks(file: str) -> Iterator[bytes]:
    """Whatever has arrived, without waiting for more: the writer may be waiting for an answer."""
    with os.fdopen(os.dup(0), "rb", 0) if file == "-" else Path(file).open("rb", 0) as stream:
        while chunk := stream.read(1 << 16):
            yield chunk
