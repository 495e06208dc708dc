"""Compiles every file of sources.zip into bytecode.zip, under the same names."""

import importlib.util
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")


def bytecode(name: str, source: bytes) -> bytes:
    # Pyodide's own packages read their docstrings.
    optimize = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)


async def main() -> None:
    sys.tracebacklimit = 0  # A syntax error names its own file and line.
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("bytecode.zip", "w") as output:
        for name in sources.namelist():
            output.writestr(name, bytecode(name, sources.read(name)))
