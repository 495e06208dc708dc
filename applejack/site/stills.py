"""Has the game draw its start screen and its rules, for web/start/stills.js to show."""

import json
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from applejack.site import cache, vendor
from applejack.site.project import read

_FILE = "stills.json"


class Stills(NamedTuple):
    frame: str
    pictures: list[str]
    """Large parts of the start screen that are the same in every language."""
    languages: dict[str, dict[str, str]]
    """For each, the markup by element id."""
    pieces: dict[str, str]
    """All that the embed's poster can draw, by name."""
    orchard: str
    """The pieces of a returning player's orchard."""
    routes: dict[str, dict[str, str]]
    """Which module handles what: see ui/features.py."""

    def start_screen(self) -> str:
        pictures = (_template(f"picture-{n}", markup) for n, markup in enumerate(self.pictures))
        return "".join([*pictures, self._templates("screen"), self._templates("notices")])

    def later(self) -> str:
        return self._templates("dialog") + _template("orchard", self.orchard)

    def _templates(self, region: str) -> str:
        return "".join(
            _template(f"{region}-{code}", self._without_pictures(regions[region]))
            for code, regions in self.languages.items()
        )

    def _without_pictures(self, markup: str) -> str:
        for number, picture in enumerate(self.pictures):
            markup = markup.replace(picture, f"<!--picture-{number}-->")
        return markup


def draw(package: Mapping[str, bytes]) -> Stills:
    """In a process of its own, from the very files that the page gets, translations included."""

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="applejack-") as scratch:
            for name, content in package.items():
                cache.write_whole(Path(scratch, name), content)
            command = [sys.executable, "-BES", "-m", "applejack.ui.stills", str(folder / _FILE)]
            vendor.run("draw the start screen", command, cwd=Path(scratch))

    return Stills(**json.loads(read(cache.folder("stills", package, make) / _FILE)))


def _template(name: str, markup: str) -> str:
    return f'<template id="still-{name}">{markup}</template>'
