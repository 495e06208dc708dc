"""The standard library that the page gets: compiled, and cut down to what a rehearsal needed."""

import ast
import gzip
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from applejack.site import archives, bytecode, cache, vendor
from applejack.site.project import WEB, Files, read_tree

_REHEARSE = bytecode.SCRIPTS / "rehearse.py"
# Lines that define a class's fields or a pattern. If one is missed, the page compiles it itself.
_WORTH_A_NOTE = re.compile(rb"^(?:class |@dataclass|    \w+: |.*\bre\.).*", re.MULTILINE)
_OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/zstd/__init__.py")
# A browser has no sockets and no processes, and Pyodide brings an event loop of its own.
_NOT_IN_A_BROWSER = {
    "socket.py": b"AF_UNSPEC = AI_PASSIVE = SOCK_STREAM = None",
    "subprocess.py": b"PIPE = None",
    "asyncio/unix_events.py": b"__all__ = ()\n"
    b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
    **{f"asyncio/{name}.py": b"__all__ = ()" for name in ("sslproto", "streams", "subprocess")},
}
_STAND_INS = {
    **_NOT_IN_A_BROWSER,
    "tarfile.py": b"",
    "html/entities.py": b"html5 = None",
    **dict.fromkeys(_OPTIONAL, b"raise ModuleNotFoundError(__name__)"),
}
"""Large modules that the loaders import and never use. Any use of a stand-in is an error."""


def pruned(sources: Mapping[str, bytes], wheels: Mapping[str, bytes]) -> bytes:
    """A gzipped zip, for a page that has these sources and installs these wheels.

    Compressed as a whole it is smaller than a deflated zip, and it is the browser that inflates
    it, not Python.
    """
    whole = bytecode.standard_library()
    additions = start_up_modules()
    code = [text for name, text in {**sources, **additions}.items() if name.endswith(".py")]
    imports = _listed_imports(code)

    def make(folder: Path) -> None:
        modules = archives.unpack(whole.read_bytes())
        compiled = bytecode.precompile(additions)
        given = {**wheels, "imports.txt": imports, "library.zip": archives.pack(modules | compiled)}
        found = bytecode.run("rehearse the start", _REHEARSE, given, library="library.zip")
        needed = {
            name: modules[name] for name in found["modules.txt"].decode().split() if name in modules
        }
        notes = {"rehearsed.marshal": found["rehearsed.marshal"]}
        packed = archives.pack(needed | compiled | notes)
        (folder / "library.zip.gz").write_bytes(gzip.compress(packed, mtime=0))

    # Not the sources themselves, or every edit would cost a rehearsal.
    outline = b"\n".join(line for text in code for line in _WORTH_A_NOTE.findall(text))
    inputs = {"imports": imports, "outline": outline, whole.parent.name: b"", vendor.MICROPIP: b""}
    inputs |= additions | bytecode.toolchain(_REHEARSE)
    return (cache.folder("pruned", inputs, make) / "library.zip.gz").read_bytes()


def _listed_imports(code: list[bytes]) -> bytes:
    """Kept, since parsing every source would be half of a second build."""

    def make(folder: Path) -> None:
        (folder / "imports.txt").write_text("\n".join(sorted(named_imports(code))))

    inputs = {sys.version: b"\0".join(code), "library.py": Path(__file__).read_bytes()}
    return (cache.folder("imports", inputs, make) / "imports.txt").read_bytes()


def named_imports(sources: Iterable[bytes]) -> set[str]:
    """What these sources import from Python and Pyodide, inside functions too."""
    names: set[str] = set()
    nodes: list[ast.AST] = [ast.parse(source) for source in sources]
    while nodes:
        node = nodes.pop()
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
        elif not isinstance(node, ast.expr):
            nodes.extend(ast.iter_child_nodes(node))
    known = sys.stdlib_module_names | {"pyodide"}
    return {name for name in names if name.partition(".")[0] in known}


def start_up_modules() -> Files:
    """Our own start-up modules, and PyScript's package, which it would compile on every visit."""
    pyscript = read_tree(vendor.node_modules() / "@pyscript/core/src/stdlib/pyscript")
    package = {f"pyscript/{name}": text for name, text in pyscript.items()}
    return read_tree(WEB / "quickstart") | _STAND_INS | package
