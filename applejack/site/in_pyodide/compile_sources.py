"""Compiles every file of sources.zip into bytecode.zip, under the same names."""

import ast
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from itertools import groupby
from types import CodeType

UNCHECKED_HASH = (1).to_bytes(4, "little")
# Of a location table's entries: see InternalDocs/code_objects.md in CPython.
LINE_ONLY, NO_LINE, LONGEST_RUN = 0x80 | 13 << 3, 0x80 | 15 << 3, 8


def drop_signatures(tree: ast.AST) -> None:
    """Each annotated function would bring a second one along, which the game never calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None


def with_lines_only(code: CodeType) -> CodeType:
    """Even without columns, Python notes a line for each instruction. Once for a run will do."""
    constants = [with_lines_only(c) if isinstance(c, CodeType) else c for c in code.co_consts]
    return code.replace(co_consts=tuple(constants), co_linetable=bytes(line_table(code)))


def line_table(code: CodeType) -> Iterator[int]:
    previous = code.co_firstlineno
    for line, run in groupby(position[0] for position in code.co_positions()):
        for left in range(len(list(run)), 0, -LONGEST_RUN):
            yield (NO_LINE if line is None else LINE_ONLY) | min(left, LONGEST_RUN) - 1
            if line is not None:
                yield from signed_varint(line - previous)
                previous = line


def signed_varint(number: int) -> Iterator[int]:
    rest = abs(number) << 1 | (number < 0)
    while rest >= 64:
        yield 64 | rest & 63
        rest >>= 6
    yield rest


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide's own packages read their docstrings.
    optimize = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    tree = ast.parse(source, name)
    if name.startswith(("applejack/", "web/")):
        drop_signatures(tree)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(with_lines_only(code))


async def main() -> None:
    sys.tracebacklimit = 0  # A syntax error names its own file and line.
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as output:
        for name in sources.namelist():
            output.writestr(name, bytecode(name, sources.read(name)))
