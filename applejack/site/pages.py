"""Fills in the HTML pages.

Styles, art and start-up scripts are inlined: once a page itself has arrived, nothing that fails
to download can keep it from explaining itself.
"""

import html
import json
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Literal

from applejack.site import runtime, sprite
from applejack.site.parts import Parts
from applejack.site.project import ROOT, WEB, fill, read
from applejack.site.sentences import SENTENCES

Mode = Literal["site", "embedded", "single-file"]

_GAME_SCRIPTS = ("screen", "downloads", "unpack", "offline", "patch", "no-database", "boot")


def game_page(
    parts: Parts,
    *,
    mode: Mode,
    links: str,
    font_address: Callable[[str], str] | None = None,
    packed: str = "",
) -> bytes:
    sizes = {name: len(data) for name, data in parts.files.items() if not name.endswith(".woff2")}
    build = {"mode": mode, "base": parts.base, "sizes": sizes}
    values = {
        "links": links,
        "style": _style(sorted(WEB.glob("style/*.css")), font_address or parts.runtime_address),
        "art": sprite.whole(read(WEB / "art.svg")),
        "landscape": sprite.whole(read(WEB / "landscape.svg")),
        "game": parts.base + parts.game_folder,
        "packed": packed,
        "idiomorph": runtime.idiomorph(),
        "scripts": _scripts(_GAME_SCRIPTS, build=build),
    }
    return _page(ROOT / "index.html", parts, values, may_use_storage=mode != "embedded")


def poster_page(parts: Parts) -> bytes:
    sheets = [WEB / "style" / name for name in ("base.css", "shell.css")]
    values = {
        "style": _style(sheets, parts.runtime_address),
        "art": sprite.only("title-art", read(WEB / "art.svg")),
        "scripts": _scripts(["poster"]),
    }
    return _page(WEB / "embed.html", parts, values, may_use_storage=False)


def constants(**values: object) -> str:
    """JavaScript that declares these values, and is safe inside a script element."""
    return "\n".join(
        f"const {name} = {json.dumps(value, ensure_ascii=False)};".replace("<", r"\u003c")
        for name, value in values.items()
    )


def _page(
    template: Path, parts: Parts, values: Mapping[str, str], *, may_use_storage: bool
) -> bytes:
    preferences = _scripts(
        ["preferences"], sentences=parts.sentences, mayUseStorage=may_use_storage
    )
    english = {f"say_{key}": html.escape(sentence) for key, sentence in SENTENCES.items()}
    return fill(read(template), {**english, **values, "preferences": preferences}).encode()


def _scripts(names: Iterable[str], **values: object) -> str:
    """Scripts of web/start/, after the constants that they expect from the build."""
    return "\n".join([constants(**values), *(read(WEB / f"start/{name}.js") for name in names)])


def _style(sheets: Iterable[Path], font_address: Callable[[str], str]) -> str:
    css = "\n".join(read(sheet) for sheet in sheets)
    return re.sub(r'url\("([\w-]+\.woff2)"\)', lambda font: f'url("{font_address(font[1])}")', css)
