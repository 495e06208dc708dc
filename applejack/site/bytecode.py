"""Compiles Python ahead of time, and finds out which modules the page needs.

A stock start spends two thirds of its time compiling the standard library, on every visit.
"""

import ast
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from applejack.site import archives, cache, vendor
from applejack.site.project import Files, fingerprint, read

_SCRIPTS = Path(__file__).parent / "in_pyodide"
_COMPILE = _SCRIPTS / "compile_sources.py"
_TRACE = _SCRIPTS / "trace_imports.py"


def standard_library() -> Path:
    """A zip of the whole standard library, as bytecode."""

    def make(folder: Path) -> None:
        cache.announce("Compiling Python's standard library")
        stock = _pyodide() / "python_stdlib.zip"
        files = archives.unpack(stock.read_bytes())
        sources = {name: text for name, text in files.items() if name.endswith(".py")}
        compiled = {f"{name}c": code for name, code in _compile(sources, stock).items()}
        (folder / "library.zip").write_bytes(archives.pack(compiled))

    return cache.folder("library", _toolchain(_COMPILE), make) / "library.zip"


def precompile(files: Mapping[str, bytes]) -> Files:
    """The same files, with a .pyc in place of each .py. Only new sources are compiled."""
    store = cache.home() / f"bytecode-{fingerprint(_toolchain(_COMPILE))}"
    places = {
        name: store / fingerprint({name: source})
        for name, source in files.items()
        if name.endswith(".py")
    }
    if new := {name: files[name] for name, place in places.items() if not place.exists()}:
        for name, code in _compile(new, standard_library()).items():
            cache.write_whole(places[name], code)
    data = {name: content for name, content in files.items() if name not in places}
    return data | {f"{name}c": place.read_bytes() for name, place in places.items()}


def needed_modules(sources: Mapping[str, bytes]) -> set[str]:
    """The files of the standard library that a page with these sources can come to import."""
    imports = "\n".join(sorted(named_imports(sources.values()))).encode()

    def trace(folder: Path) -> None:
        (folder / "imports.txt").write_bytes(imports)
        name, empty = archives.wheel("empty", "0", {})
        (folder / name).write_bytes(empty)
        micropip = Path(shutil.copy(vendor.micropip(), folder))
        _run("trace the game's imports", _TRACE, standard_library(), folder)
        micropip.unlink()

    inputs = {**_toolchain(_TRACE), "imports": imports, vendor.MICROPIP: b""}
    origins = read(cache.folder("trace", inputs, trace) / "modules.txt").splitlines()
    return {origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin}


def named_imports(sources: Iterable[bytes]) -> set[str]:
    """What these sources import from Python and Pyodide, inside functions too."""
    names: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
                # A capital marks a class or a constant, which need not cause a new trace.
                names.update(f"{node.module}.{a.name}" for a in node.names if a.name.islower())
    known = sys.stdlib_module_names | {"pyodide"}
    return {name for name in names if name.partition(".")[0] in known}


def _compile(sources: Mapping[str, bytes], library: Path) -> Files:
    with tempfile.TemporaryDirectory(prefix="applejack-") as scratch:
        Path(scratch, "sources.zip").write_bytes(archives.pack(sources))
        _run("compile the Python sources", _COMPILE, library, Path(scratch))
        return archives.unpack(Path(scratch, "bytecode.zip").read_bytes())


def _run(purpose: str, script: Path, library: Path, scratch: Path) -> None:
    command = [_SCRIPTS / "run.mjs", _pyodide(), library, script]
    vendor.run(purpose, [vendor.node(), *command], cwd=scratch)


def _pyodide() -> Path:
    return vendor.node_modules() / "pyodide"


def _toolchain(script: Path) -> Files:
    """Everything but its input that a script's output depends on."""
    parts = (_pyodide() / "package.json", _SCRIPTS / "run.mjs", script)
    return {path.name: path.read_bytes() for path in parts}
