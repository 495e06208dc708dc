"""Fills in the HTML pages.

Styles, art and start-up scripts are inlined: once a page itself has arrived, nothing that fails
to download can keep it from explaining itself. The game's page begins with what its start screen
needs, and has the rest after that.
"""

import html
from collections.abc import Callable, Container, Mapping
from pathlib import Path
from typing import Literal

from applejack.site import runtime, scripts, sprite, styles
from applejack.site.parts import Parts
from applejack.site.project import ROOT, WEB, fill, read
from applejack.site.sentences import OF_THE_START, ON_THE_POSTER, SENTENCES

Mode = Literal["site", "embedded", "single-file"]

_STYLE = WEB / "style/main.css"
_FONTS = WEB / "style/tokens/fonts.css"
_FIRST_SCRIPTS = ("screen", "stills")
_GAME_SCRIPTS = (
    *("downloads", "unpack", "offline", "patch", "fly", "drag"),
    *("no-database", "extras", "boot"),
)


def game_page(
    parts: Parts,
    *,
    mode: Mode,
    links: str,
    font_address: Callable[[str], str] | None = None,
    packed: str = "",
) -> bytes:
    sizes = {name: len(data) for name, data in parts.files.items() if not name.endswith(".woff2")}
    build = {"mode": mode, "base": parts.base, "sizes": sizes, "relays": parts.relays}
    build["routes"] = parts.stills.routes
    build["sentences"] = {
        code: {key: said[key] for key in OF_THE_START} for code, said in parts.sentences.items()
    }
    build["extras"] = {Path(name).stem: name for name in parts.extras}
    address = font_address or parts.runtime_address
    fonts = styles.with_fonts(styles.bundled(_FONTS), address)
    # The single file has the fonts themselves in their sheet, and they are too large to go first.
    first_fonts, later_fonts = ("", fonts) if mode == "single-file" else (fonts, "")
    shown = {
        "landscape": sprite.whole(read(WEB / "landscape.svg")),
        "frame": parts.stills.frame,
        "stills": parts.stills.start_screen(),
    }
    first_markup = [read(ROOT / "index.html"), read(WEB / "start/support.js"), *shown.values()]
    first_style = styles.bundled(_STYLE, only_for="".join(first_markup))
    art, other_art = sprite.split(read(WEB / "art.svg"), first_style + shown["stills"])
    values = {
        **shown,
        "links": links,
        "fonts": first_fonts,
        "first_style": first_style,
        "art": art,
        "first_scripts": scripts.inline(_FIRST_SCRIPTS),
        "style": later_fonts + styles.bundled(_STYLE),
        "other_art": other_art,
        "later_stills": parts.stills.later(),
        "rest": scripts.inline(["rest", "own-orchard"]),
        "game": parts.base + parts.game_folder,
        "packed": packed,
        "idiomorph": runtime.idiomorph(),
        "scripts": scripts.inline(_GAME_SCRIPTS, build=build),
    }
    return filled(ROOT / "index.html", parts, values, may_use_storage=mode != "embedded")


def filled(
    template: Path,
    parts: Parts,
    values: Mapping[str, str],
    *,
    may_use_storage: bool,
    unsaid: Container[str] = ON_THE_POSTER | OF_THE_START,
) -> bytes:
    """A page with its values, and with all the sentences but those that it leaves `unsaid`."""
    sentences = {
        code: {key: sentence for key, sentence in said.items() if key not in unsaid}
        for code, said in parts.sentences.items()
    }
    first = ["preferences"] if may_use_storage else ["frames-only", "preferences"]
    preferences = scripts.inline(first, sentences=sentences, mayUseStorage=may_use_storage)
    english = {f"say_{key}": html.escape(sentence) for key, sentence in SENTENCES.items()}
    refusals = {code: said["unsupported"] for code, said in parts.sentences.items()}
    support = scripts.inline(["support"], target="es5", refusals=refusals)
    checks = {"preferences": preferences, "support": support}
    return fill(read(template), {**english, **values, **checks}).encode()
