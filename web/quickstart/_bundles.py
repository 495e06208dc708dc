"""Imports from bundles: zip files of bytecode in which nothing is compressed.

The standard library is one, and each wheel installs one. Writing a file and then finding it again
costs Pyodide more than running it, and zipimport unmarshals every module twice.
"""

import marshal
import os
import site
import zipimport
from importlib.machinery import ModuleSpec

TYPE_CHECKING = False  # typing is among the imports that should wait for the finder.
if TYPE_CHECKING:
    from importlib.resources.abc import TraversableResources
    from types import ModuleType

_ZIP_HEADER = 30
_PYC_HEADER = 16


class Bundle:
    """Its modules appear to be in `folder`, where a package's data files really are."""

    def __init__(self, archive: str, folder: str) -> None:
        self.folder = folder
        self.entries = zipimport.zipimporter(archive)._get_files()  # type: ignore[attr-defined]
        self.file = os.open(archive, os.O_RDONLY)

    def read(self, member: str) -> bytes:
        size, offset = self.entries[member][3:5]
        return os.pread(self.file, size, offset + _ZIP_HEADER + len(member))


class Loader:
    def __init__(self, bundle: Bundle, member: str) -> None:
        self.bundle = bundle
        self.member = member
        self.path = f"{bundle.folder}/{member}"

    def create_module(self, spec: ModuleSpec) -> None:
        """The default kind of module will do."""

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(self.bundle.read(self.member)[_PYC_HEADER:]), module.__dict__)

    def get_resource_reader(self, name: str) -> "TraversableResources":
        from importlib.resources.readers import FileReader

        return FileReader(self)  # type: ignore[arg-type]


class BundleFinder:
    def __init__(self, library: str) -> None:
        self.library = Bundle(library, library)
        self.installed: dict[str, Bundle] = {}

    def read(self, member: str) -> bytes | None:
        return self.library.read(member) if member in self.library.entries else None

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        spec = _spec(name, stem, self.library)
        if spec is None and (bundle := self._installed(stem.partition("/")[0])):
            spec = _spec(name, stem, bundle)
        return spec

    def _installed(self, package: str) -> Bundle | None:
        if package not in self.installed:
            folder = site.getsitepackages()[0]
            if os.access(archive := f"{folder}/{package}.bundle", os.R_OK):
                self.installed[package] = Bundle(archive, folder)
        return self.installed.get(package)


def _spec(name: str, stem: str, bundle: Bundle) -> ModuleSpec | None:
    for member in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
        if member in bundle.entries:
            loader = Loader(bundle, member)
            spec = ModuleSpec(name, loader, origin=loader.path)  # type: ignore[arg-type]
            spec.has_location = True
            if member.endswith("/__init__.pyc"):
                spec.submodule_search_locations = [f"{bundle.folder}/{stem}"]
            return spec
    return None
