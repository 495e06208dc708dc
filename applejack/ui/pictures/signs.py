"""Words in a picture, and the panels that they stand on. Colours are named as in base.css."""

from typing import Literal
from unicodedata import category, east_asian_width

from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import place, use
from applejack.ui.pictures.blocks import at


def label(
    text: str | int,
    x: float,
    y: float,
    size: float,
    *,
    room: float | None = None,
    anchor: Literal["start", "middle", "end"] = "middle",
    colour: str = "ink",
    display: bool = False,
) -> Markup:
    """A line that is centred on `y`, and is set smaller if it would be wider than its `room`."""
    if room:
        size = min(size, room / max(1, ems(str(text))))
    font = "var(--display-font);font-weight:700" if display else "var(--font);font-weight:800"
    style = f"fill:var(--{colour});text-anchor:{anchor};font-size:{size:.1f}px;font-family:{font}"
    return el("text", text, x=x, y=y + 0.35 * size, style=style)


def ems(text: str) -> float:
    """Its width in a wide bold font: whoever shows an SVG may lack ours."""
    return sum(map(_em, text))


def _em(letter: str) -> float:
    if category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if letter in " .,:;'!()·fijlrtI":
        return 0.44
    if letter in "mwMW@%&" or east_asian_width(letter) in "WF" or category(letter) == "So":
        return 1.2
    if letter < "\u0250":
        return 0.84 if letter.isupper() else 0.7
    return 0.9


def confined(key: str, width: float, height: float, words: Markup) -> Markup:
    """A name may hold letters of any size, which must not cover the rest."""
    limits = el("clipPath", el("rect", width=width, height=height), id=key)
    return join(limits, el("g", words, clip_path=f"url(#{key})"))


def panel(
    width: float, height: float, fill: str = "card", edge: str = "line", line: float = 2
) -> Markup:
    def sheet(y: float, style: str) -> Markup:
        return el("rect", y=y, width=width, height=height, rx=16, style=style)

    return join(
        sheet(5, "fill:var(--shadow)"),
        sheet(0, f"fill:var(--{fill});stroke:var(--{edge});stroke-width:{line}"),
    )


def tag(text: str | int, x: float, y: float, symbol: str | None = None) -> Markup:
    """A few words on a pill."""
    indent = 15 if symbol else 0
    width = 15 * ems(str(text)) + 14 + indent
    style = "fill:var(--card);stroke:var(--edge);stroke-width:1.5"
    pill = el("rect", x=-width / 2, y=-11, width=width, height=22, rx=11, style=style)
    figure = symbol and use(symbol, 13 - width / 2, 0, 0.6)
    return at(x, y, pill, figure, label(text, indent / 2, 0, 15))


def star(x: float, y: float, scale: float = 1.2) -> Markup:
    """It stands for the score, as it does at the table."""
    style = "fill:var(--honey-wash);stroke:var(--soft-ink);stroke-width:1.6;stroke-linejoin:round"
    return el("use", href="#icon-star", transform=place(x, y, scale), style=style)
