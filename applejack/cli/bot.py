"""Somebody's own player, from a file. Whatever goes wrong in it becomes one line."""

import atexit
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from traceback import extract_tb, format_exception_only
from types import ModuleType

from applejack.engine.actions import Action, parse_action
from applejack.engine.errors import ApplejackError, IllegalActionError, excerpt
from applejack.engine.position import Position
from applejack.engine.turn import check
from applejack.scorepad import printable

_MODULE = "__bot__"
"""Not the file's name, which may be that of a module in use."""
_LONGEST_MESSAGE = 300


class BotError(ApplejackError):
    def __init__(self, message: str) -> None:
        line = printable(" ".join(message.split()))
        cut = line if len(line) <= _LONGEST_MESSAGE else line[:_LONGEST_MESSAGE] + "..."
        super().__init__("{message}", message=cut)


class Bot:
    def __init__(self, file: Path) -> None:
        """Runs the file as Python runs a script, but not as `__main__`."""
        source = file.read_bytes()
        self.file = file.resolve()
        # A dataclass looks its module up.
        module = sys.modules[_MODULE] = ModuleType(_MODULE)
        module.__file__ = str(self.file)
        sys.path.insert(0, str(self.file.parent))
        with self._blamed(f"loading {file}"):
            exec(compile(source, self.file, "exec"), vars(module))
        play = vars(module).get("play")
        if not callable(play):
            raise BotError(f"{file} does not define a function play(position)")
        self._play: Callable[[Position], object] = play

    def choose(self, position: Position) -> Action:
        """Its action, which is sure to be legal."""
        with self._blamed("play"):
            answer = self._play(position)
        if not isinstance(answer, Action | str):
            raise BotError(f"play returned {excerpt(answer)}, not an action or its text")
        action = parse_action(answer) if isinstance(answer, str) else answer
        try:
            check(position, action)
        except (IllegalActionError, TypeError) as error:
            raise BotError(f"illegal move ({action}): {error}") from None
        return action

    @contextmanager
    def _blamed(self, doing: str) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise BotError(f"{doing}{self._place(error)} {_happening(error)}") from None

    def _place(self, error: BaseException) -> str:
        """The last line that ran in the bot's own folder, rather than in a library."""
        places = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            places.append((error.filename, error.lineno))
        for name, line in reversed(places):
            if Path(name).parent == self.file.parent:
                return f" ({Path(name).name}, line {line})"
        return ""


def _happening(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"called sys.exit({'' if error.code is None else excerpt(error.code)})"
    if isinstance(error, SyntaxError):
        return f"raised {type(error).__name__}: {error.msg}"
    return "raised " + "".join(format_exception_only(error))


@contextmanager
def output_set_aside() -> Iterator[None]:
    """Standard output goes to standard error meanwhile, that of other programs and C included."""
    kept = os.dup(1)
    _divert_output()
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(kept, 1)
        os.close(kept)
        # Registered last, it runs before whatever the bot has left to say at exit.
        atexit.register(_divert_output)


def _divert_output() -> None:
    sys.stdout.flush()
    os.dup2(2, 1)
