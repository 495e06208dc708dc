"""What the commands tell whoever runs them, beside their answers."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

REFUSED = 2
_BAR = 24


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that shows a share from 0 to 1. Only a terminal sees it, until the end."""
    watched, shown = sys.stderr.isatty(), ""

    def show(share: float) -> None:
        nonlocal shown
        line = f"{label} [{'#' * int(share * _BAR):{_BAR}}] {share:4.0%}"
        if watched and line != shown:
            shown = line
            print(line, end="\r", file=sys.stderr, flush=True)

    try:
        show(0)
        yield show
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
