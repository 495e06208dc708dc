"""Rehearses the page's start, and records the modules that it loaded and what it had to compile.

The scratch folder holds the two wheels, and in imports.txt the modules that the sources name.
"""

import contextlib
import importlib
import marshal
import sys
from pathlib import Path


async def start_the_game() -> None:
    import pyodide_js

    await pyodide_js.loadPackage(f"./{next(Path().glob('micropip-*.whl'))}")
    micropip = importlib.import_module("micropip")
    await micropip.install(f"emfs:{next(Path.cwd().glob('applejack-*.whl'))}")
    for member in importlib.import_module("applejack").__loader__.bundle.entries:  # type: ignore[union-attr]
        name = member.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        # If the page needs a module that is broken, it will say so with the whole traceback.
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def import_what_is_named() -> None:
    for name in Path("imports.txt").read_text().split():
        # "from a import b" is listed as a and a.b, and b need not be a module.
        with contextlib.suppress(ImportError):
            importlib.import_module(name)


def take_the_rare_paths() -> None:
    """The standard library imports some modules only when they are first needed."""
    import ast
    import codecs
    import dataclasses
    import datetime
    import gettext
    import importlib.resources
    import traceback
    import warnings

    for encoding in ("ascii", "latin-1", "utf-8-sig", "cp437", "unicode-escape"):
        codecs.lookup(encoding)
    for width in (16, 32):  # json.loads detects all of these.
        for order in ("", "-le", "-be"):
            codecs.lookup(f"utf-{width}{order}")
    for mistake in ("sys.pth", "1 +", "int('9' * 9999)", "import jsn"):
        try:
            exec(mistake)
        except Exception:
            traceback.format_exc()
    warnings.formatwarning("", UserWarning, "", 1)
    repr(dataclasses.make_dataclass("Point", [("x", int)], frozen=True, slots=True)(1))
    ast.unparse(ast.parse("x: int"))  # How annotations are turned into text.
    divmod(1 << 40_000, 3**9_000)  # Long division of very long numbers is written in Python.
    datetime.date.today().strftime("%Y")
    gettext.translation("none", fallback=True)
    gettext.c2py("n != 1")
    importlib.resources.files("applejack").joinpath("py.typed").read_bytes()


async def main() -> None:
    await start_the_game()
    Path("rehearsed.marshal").write_bytes(marshal.dumps(sys.modules["_rehearsed"].notes))
    import_what_is_named()
    take_the_rare_paths()
    modules = [module for module in sys.modules.values() if hasattr(module, "__dict__")]
    # Not `__file__`, which a module that is built into Python may have too.
    origins = [getattr(module.__dict__.get("__spec__"), "origin", None) for module in modules]
    members = {origin.partition(".zip/")[2] for origin in origins if isinstance(origin, str)}
    Path("modules.txt").write_text("\n".join(sorted(members)))
