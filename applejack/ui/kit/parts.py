"""Small pieces that every screen uses."""

from collections.abc import Iterable, Mapping

from applejack.engine.players import FACES, Player
from applejack.ui.kit.markup import Child, Markup, Value, classes, el
from applejack.ui.messages import Name
from applejack.ui.text.i18n import _

_FULL_JAR = 120
"""About what the master scores alone."""
ROUNDED: dict[str, Value] = {"stroke_linecap": "round", "stroke_linejoin": "round"}


def use(symbol: str, x: float = 0, y: float = 0, scale: float = 1) -> Markup:
    return el("use", href=f"#{symbol}", transform=place(x, y, scale))


def place(x: float, y: float, scale: float = 1) -> str | None:
    if scale != 1:
        return f"translate({x:.1f} {y:.1f}) scale({scale:.2f})"
    return f"translate({x:.1f} {y:.1f})" if x or y else None


def picture(width: float, height: float, /, *children: Child, **attributes: Value) -> Markup:
    """An SVG with its origin in the middle. Without a label, it is only decoration."""
    labelled = attributes.get("aria_label")
    return el(
        "svg",
        *children,
        viewBox=f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}",
        role="img" if labelled else None,
        aria_hidden=None if labelled else True,
        **attributes,
    )


def icon(name: str) -> Markup:
    return picture(24, 24, use(f"icon-{name}"), class_="icon")


def piece(symbol: str) -> Markup:
    """An apple, a drop of honey or the like, at the size of text."""
    return picture(30, 30, use(symbol), class_="piece")


def portrait(player: Player) -> Markup:
    return piece(f"portrait-{player.computer or player.face or FACES[0]}")


def unseen(text: Child) -> Markup:
    """Words for a screen reader alone."""
    return el("span", text, class_="sr-only")


def described(words: str, *figures: Child) -> Markup:
    """Terse figures for the eye, and the same in full words for a screen reader."""
    return el("span", *figures, class_="figures", role="img", aria_label=words)


def pressable(tag: str, do: Name, *children: Child, **attributes: Value) -> Markup:
    """A drawing or a cell that sends a message when it is tapped, as a button does."""
    return el(tag, *children, data_do=do, **attributes)


def form_field(
    tag: str,
    typed: Name,
    *children: Child,
    entered: Name | None = None,
    reached: Name | None = None,
    **attributes: Value,
) -> Markup:
    """It sends `typed` with each change, `entered` on Enter, and `reached` when Tab comes to it."""
    return el(
        tag, *children, data_input=typed, data_enter=entered, data_focus=reached, **attributes
    )


def button(
    do: Name,
    *children: Child,
    value: object = None,
    look: str = "button",
    enabled: bool = True,
    **attributes: Value,
) -> Markup:
    """A button that sends a message. Disabled, it can still hold the focus."""
    return el(
        "button",
        *children,
        type="button",
        class_=look,
        data_do=do,
        data_value=None if value is None else str(value),
        aria_disabled=None if enabled else True,
        **attributes,
    )


def tool(
    do: Name, symbol: str, caption: str, value: object = None, enabled: bool = True, **more: Value
) -> Markup:
    """A button of the top bar: an icon over a small caption."""
    words = el("span", caption)
    return button(do, icon(symbol), words, value=value, look="tool", enabled=enabled, **more)


def menu_button() -> Markup:
    return tool("menu", "menu", _("Menu"), id="menu-button", aria_haspopup="dialog")


def row(*children: Child) -> Markup:
    return el("div", *children, class_="buttons")


def card(title: Child, *children: Child) -> Markup:
    return el("section", el("h2", title), *children, class_="card")


def note(*children: Child) -> Markup:
    return el("p", *children, class_="note")


def item_text(*lines: Child) -> Markup:
    """The words beside a picture: a name, with a line or two under it."""
    return el("span", *lines, class_="item-text")


def way(
    do: Name,
    symbol: str,
    title: str,
    *details: Child,
    value: str | None = None,
    first: bool = False,
) -> Markup:
    """A way to play, or to another screen: a picture, a name, and a few words under it."""
    label = item_text(el("b", title), ((" ", el("small", detail)) for detail in details))
    look = "button primary grand way" if first else "item way"
    return button(do, piece(symbol), label, value=value, look=look)


def heading(title: Child, look: str | None = None) -> Markup:
    """Each screen has one, and it takes the focus when the screen opens."""
    return el("h1", title, id="heading", tabindex=-1, class_=look)


def page(name: str, title: str, *children: Child, footer: Markup | None = None) -> Markup:
    """A place under a hanging sign. A footer stays in view while the rest scrolls."""
    signs = el(
        "header", tool("back", "back", _("Back")), heading(title), menu_button(), class_="bar"
    )
    parts = signs, el("main", *children), footer and el("footer", footer)
    look = classes("page", with_footer=footer)
    return el("div", parts, class_=look, id=f"screen-{name}")


def choices(
    legend: str,
    message: Name,
    options: Mapping[str, Child],
    chosen: str,
    prefix: str = "",
    scope: str = "",
) -> Markup:
    """Radio buttons in a row. `scope` tells apart two copies of a form on one page."""
    radios = (
        el(
            "label",
            el(
                "input",
                type="radio",
                name=f"{scope}{message}{prefix}",
                value=prefix + value,
                checked=value == chosen,
                data_input=message,
            ),
            el("span", label),
        )
        for value, label in options.items()
    )
    return el("fieldset", el("legend", legend), el("div", radios), class_="choices")


def progress(label: str, fraction: float) -> Markup:
    return el(
        "label", label, el("progress", max=100, value=round(100 * fraction)), class_="progress"
    )


def grid(columns: Iterable[Child], rows: Iterable[Iterable[Child]], look: str = "") -> Markup:
    """A table whose first column and first row are headings."""
    body = (
        el("tr", el("th", label, scope="row"), (el("td", cell) for cell in cells))
        for label, *cells in rows
    )
    head = el("tr", (el("th", column, scope="col") for column in columns))
    return el("table", el("thead", head), el("tbody", body), class_=classes("grid", look).strip())


def ledger_line(text: Child, amount: Child, look: str | None = None) -> Markup:
    return el("li", el("span", text), " ", el("b", amount), class_=look)


def jars(entries: Iterable[tuple[Child, int | None]]) -> Markup:
    """A shelf of honey jars, each as full as its score is high. None is one that is still empty."""

    def jar(label: Child, score: int | None) -> Markup:
        top = 23 - 34 * min(1, (score or 0) / _FULL_JAR)
        drawing = picture(
            48,
            64,
            el(
                "path",
                d="M-14-28v8q-7 3-7 10v34q0 8 8 8h26q8 0 8-8v-34q0-7-7-10v-8z",
                fill="var(--glass)" if score is None else "var(--cream)",
                stroke="var(--soft-ink)",
                stroke_width=1.5,
            ),
            score is not None
            and [
                el(
                    "path",
                    d=f"M-18 {top:.0f}V23q0 6 6 6h24q6 0 6-6V{top:.0f}z",
                    fill="var(--honey)",
                    class_="filling",
                ),
                el(
                    "path",
                    d="M-15-30h30l2 8 5 7-9-2-6 3-7-3-7 3-6-3-9 2 5-7z",
                    fill="var(--cloth)",
                    stroke="var(--shade)",
                ),
            ],
            el("path", d="M-15-23h30", stroke="var(--on-wood)", stroke_width=2.5),
            **ROUNDED,
        )
        amount = unseen("–") if score is None else el("b", score)
        glass = el("span", drawing, amount)
        return el("li", el("small", label), " ", glass)

    return el("ol", (jar(*entry) for entry in entries), class_="jars")


def text_to_copy(label: str, text: str) -> Markup:
    return el("label", label, el("textarea", text, readonly=True, rows=4), class_="copyable")
