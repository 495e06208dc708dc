"""Compiles Python ahead of time, with the browser's own Python running under Node.

A stock start spends two thirds of its time compiling the standard library, on every visit.
"""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from applejack.site import archives, cache, vendor
from applejack.site.project import Files, fingerprint, read_tree

SCRIPTS = Path(__file__).parent / "in_pyodide"
_COMPILE = SCRIPTS / "compile_sources.py"


def standard_library() -> Path:
    """A zip of the whole standard library, as bytecode."""

    def make(folder: Path) -> None:
        cache.announce("Compiling Python's standard library")
        stock = _pyodide() / "python_stdlib.zip"
        files = archives.unpack(stock.read_bytes())
        sources = {name: text for name, text in files.items() if name.endswith(".py")}
        compiled = {f"{name}c": code for name, code in _compile(sources, stock).items()}
        (folder / "library.zip").write_bytes(archives.pack(compiled))

    return cache.folder("library", toolchain(_COMPILE), make) / "library.zip"


def precompile(files: Mapping[str, bytes]) -> Files:
    """The same files, with a .pyc in place of each .py. Only new sources are compiled."""
    store = cache.home() / f"bytecode-{fingerprint(toolchain(_COMPILE))}"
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


def wheel(name: str, version: str, files: Mapping[str, bytes]) -> tuple[str, bytes]:
    """A wheel in which each package's code is one file, for web/quickstart/_bundles.py."""
    contents = precompile(files)
    for package in sorted({path.partition("/")[0] for path in contents if "/" in path}):
        code = [
            path for path in contents if path.startswith(f"{package}/") and path.endswith(".pyc")
        ]
        # A bundle has no folders, so one that lacks an __init__ is given an empty one.
        inits = {f"{folder}/__init__.py" for path in code for folder in _folders(path)}
        bundle = precompile(dict.fromkeys(inits - files.keys(), b""))
        bundle |= {path: contents.pop(path) for path in code}
        contents[f"{package}.bundle"] = archives.pack(bundle)
    return archives.wheel(name, version, contents)


def run(purpose: str, script: Path, files: Mapping[str, bytes], library: Path | str) -> Files:
    """Run a script of in_pyodide/ in a folder that holds `files`, and return what is left there."""
    with tempfile.TemporaryDirectory(prefix="applejack-") as temporary:
        scratch = Path(temporary)
        for name, content in files.items():
            (scratch / name).write_bytes(content)
        arguments = [SCRIPTS / "run.mjs", _pyodide(), scratch / library, script]
        vendor.run(purpose, [vendor.node(), *arguments], cwd=scratch)
        return read_tree(scratch)


def toolchain(script: Path) -> Files:
    """Everything but its input that a script's output depends on."""
    parts = (_pyodide() / "package.json", SCRIPTS / "run.mjs", script)
    return {path.name: path.read_bytes() for path in parts}


def _compile(sources: Mapping[str, bytes], library: Path) -> Files:
    given = {"sources.zip": archives.pack(sources)}
    return archives.unpack(run("compile the sources", _COMPILE, given, library)["bytecode.zip"])


def _folders(path: str) -> list[str]:
    return [path[:index] for index, letter in enumerate(path) if letter == "/"]


def _pyodide() -> Path:
    return vendor.node_modules() / "pyodide"
