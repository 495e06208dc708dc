"""What the browser tells the model."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

A = TypeVar("A")
B = TypeVar("B")


class Message(NamedTuple):
    """An element's `data-do` and `data-value`, or news from the browser.

    The value is text only this far: each handler names the function that parses it.
    """

    name: str
    value: str = ""


def pair(first: Callable[[str], A], second: Callable[[str], B]) -> Callable[[str], tuple[A, B]]:
    """Parses a form's field, which sends what it is about, a colon, and what was entered."""

    def parse(text: str) -> tuple[A, B]:
        subject, _colon, entered = text.partition(":")
        return first(subject), second(entered)

    return parse
