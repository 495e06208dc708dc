"""Numba, set up to compile the trainer together with the player's own feature functions."""

import operator
from collections.abc import Callable
from functools import cache
from inspect import isfunction
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable

from applejack.bots.learned import features, shapes, sieve
from applejack.bots.learned.network import WIDTH

F = TypeVar("F", bound=Callable[..., Any])

Array = Any
"""A NumPy array."""
Struct = Any
"""One element of a structured NumPy array, which compiled code reads and writes in place."""

# Nothing compiled allocates, so it can do without the reference counts that slow every call.
_OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
_numba: Any = numba


def compiled(function: F) -> F:
    return cast(F, _numba.njit(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """Only an inlined function may return a view of an array without reference counts."""
    return cast(F, _numba.njit(inline="always")(function))


def aligned_zeros(count: int, kind: Any) -> Array:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = count * np.dtype(kind).itemsize
    spare = np.zeros(size + 64, np.uint8)
    return spare[-spare.ctypes.data % 64 :][:size].view(kind)


def structs(count: int, kind: Any) -> Array:
    return as_structs(aligned_zeros(count, kind))


def as_structs(array: Array) -> Array:
    """A view in which fields are attributes in plain Python, as they are in compiled code."""
    return array.view(_with_attributes(array.dtype) if _numba.config.DISABLE_JIT else np.recarray)


@cache
def _with_attributes(kind: Any) -> Any:
    """Without the compiler, NumPy's own record arrays make the trainer twice as slow."""

    def field(name: str) -> property:
        return property(operator.itemgetter(name), lambda struct, to: struct.__setitem__(name, to))

    return np.dtype((type("Struct", (np.void,), {name: field(name) for name in kind.names}), kind))


def _add_row(_context: Any, target: Any, source: Any) -> Any:
    """`target += source` on two rows of floats, as one vector addition. Most time goes here."""

    def generate(context: Any, builder: Any, signature: Any, arrays: Any) -> None:
        ir = _numba.core.cgutils.ir
        vector = ir.VectorType(ir.FloatType(), WIDTH).as_pointer()
        rows = [
            builder.bitcast(context.make_array(kind)(context, builder, array).data, vector)
            for kind, array in zip(signature.args, arrays, strict=True)
        ]
        builder.store(builder.fadd(*(builder.load(row, align=4) for row in rows)), rows[0], align=4)

    return _numba.types.void(target, source), generate


add_row = operator.iadd if _numba.config.DISABLE_JIT else cast(Any, intrinsic)(_add_row)


def _count_bits(_context: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, given: builder.ctpop(given[0])


def _share_features() -> None:
    count_bits = cast(Any, intrinsic)(_count_bits)
    cast(Any, overload_method)(_numba.types.Integer, "bit_count")(
        lambda number: lambda number: count_bits(number)
    )
    for module in (shapes, features, sieve):
        for function in vars(module).values():
            if isfunction(function) and function.__module__ == module.__name__:
                cast(Any, register_jitable)(**_OPTIONS)(function)


_share_features()
