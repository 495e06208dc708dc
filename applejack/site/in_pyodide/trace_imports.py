"""Rehearses the page's start, and lists in modules.txt every module that it loaded.

The scratch folder holds micropip's wheel, an empty wheel for it to install, and in imports.txt the
modules that the game's and PyScript's sources name.
"""

import contextlib
import importlib
import sys
from pathlib import Path


async def install_a_wheel() -> None:
    import pyodide_js

    await pyodide_js.loadPackage(f"./{next(Path().glob('micropip-*.whl'))}")
    micropip = importlib.import_module("micropip")
    await micropip.install(f"emfs:{next(Path.cwd().glob('empty-*.whl'))}")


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
    datetime.datetime.strptime(datetime.date.today().strftime("%Y"), "%Y")
    gettext.translation("none", fallback=True)
    gettext.c2py("n != 1")
    importlib.resources.files("micropip").joinpath("py.typed").read_bytes()


async def main() -> None:
    await install_a_wheel()
    import_what_is_named()
    take_the_rare_paths()
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = {spec.origin for spec in specs if spec and isinstance(spec.origin, str)}
    Path("modules.txt").write_text("\n".join(sorted(origins)))
