"""Writes the site into a folder, and only ever deletes what an earlier build put there."""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from applejack.site.cache import write_whole
from applejack.site.project import BuildError, read

INVENTORY = ".applejack-site"


def check(folder: Path) -> None:
    """Refuse a folder that holds someone else's files. Cheap, so ask before building."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / INVENTORY).is_file():
        raise BuildError(
            f"{folder} is not empty, and was not made by this command. Name a new or empty folder."
        )


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    check(folder)
    inventory = folder / INVENTORY
    earlier = set(read(inventory).splitlines()) if inventory.exists() else set()
    # Listed first, so that a build which is cut short leaves nothing that the next would disown.
    _list(inventory, earlier | set(files))
    # The pages go last: a server that is running never offers one whose files are yet to come.
    for name in sorted(files, key=lambda name: "/" not in name):
        write_whole(folder / name, files[name])
    for name in earlier - set(files):
        _remove(folder.resolve(), name)
    _list(inventory, files)


def _list(inventory: Path, names: Iterable[str]) -> None:
    write_whole(inventory, "".join(f"{name}\n" for name in sorted(names)).encode())


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if folder in path.parents:
        path.unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # It still holds something.
            path.parent.rmdir()
