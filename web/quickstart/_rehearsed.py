"""Saves compiling what no .pyc holds: regular expressions, dataclasses and named tuples.

The build rehearses a start without any notes, so that this module takes them. The page starts
with those notes, and compiles as usual whatever is not in them. It leans on the insides of
CPython, which is safe because both run the same pinned release.
"""

import collections
import marshal
import re

TYPE_CHECKING = False  # typing has patterns of its own, which should wait for the notes.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

notes: "dict[object, Any]" = {}


def install(saved: bytes | None) -> None:
    if saved:
        notes.update(marshal.loads(saved))
    _remember_patterns(taking_notes=not saved)
    vars(collections)["eval"] = _remembering(eval, taking_notes=not saved)

    import dataclasses

    vars(dataclasses)["exec"] = _remembering(exec, taking_notes=not saved)
    _skip_docstrings(vars(dataclasses))


def _remembering(run: "Callable[..., object]", taking_notes: bool) -> "Callable[..., object]":
    def run_compiled(source: str, *namespaces: object) -> object:
        if taking_notes:
            notes[source] = compile(source, "<string>", run.__name__)
        return run(notes.get(source, source), *namespaces)

    return run_compiled


def _remember_patterns(taking_notes: bool) -> None:
    compiler = vars(re)["_compiler"]
    translate, assemble = compiler.compile, compiler._sre.compile

    def compile_pattern(pattern: str | bytes, flags: int = 0) -> object:
        if known := notes.get((pattern, flags)):
            return assemble(pattern, *known)
        if taking_notes:

            def take_note(source: object, mode: int, code: list[int], *groups: object) -> object:
                # marshal knows no subclasses of int.
                notes[pattern, int(flags)] = (int(mode), [int(word) for word in code], *groups)
                return assemble(source, mode, code, *groups)

            compiler._sre.compile = take_note
        return translate(pattern, flags)

    compiler.compile = compile_pattern


def _skip_docstrings(dataclasses: "dict[str, Any]") -> None:
    """The build strips docstrings, and a dataclass goes to great lengths to make up for that."""
    process = dataclasses["_process_class"]

    def process_class(cls: type, *options: object) -> object:
        cls.__doc__ = cls.__doc__ or cls.__name__
        return process(cls, *options)

    dataclasses["_process_class"] = process_class
