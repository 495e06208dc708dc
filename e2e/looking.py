"""Screens to open the game on, and what a person would see wrong at a glance."""

from contextlib import contextmanager
from typing import NamedTuple

from tools.browser import open_game

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1366, "height": 768}

_SIDEWAYS = """() => [
    ...document.querySelectorAll("html, dialog[open] .dialog-body, .with-footer, #board, #log")
  ]
  .filter((element) => element.scrollWidth > element.clientWidth)
  .map((element) => `${element.localName}#${element.id} scrolls sideways`)"""
_SPILT_LABELS = r"""() => {
  const range = new Range();
  const around = (element, control, test) => control.contains(element)
    && (test(getComputedStyle(element)) ? element : around(element.parentNode, control, test));
  const spills = (text, control) => {
    const holder = text.parentElement;
    if (holder.closest(".sr-only, svg, textarea")) return false;
    if (around(holder, control, (style) => style.textOverflow === "ellipsis")) return false;
    // A tag may hang over its button's edge, but has to hold its own words.
    const tag = around(holder, control, (style) => style.position === "absolute");
    const box = (tag || control).getBoundingClientRect();
    return [...text.data.matchAll(/[^\s-]+/g)].some(({0: word, index}) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [line, ...more] = range.getClientRects();
      if (!line) return false;
      const leading = line.height / 4; // A line's box is taller than its letters.
      return line.left < box.left - 1 || line.right > box.right + 1
        || line.top + leading < box.top || line.bottom - leading > box.bottom
        || (word.length < 20 && more.some(({top}) => top > line.top + leading));
    });
  };
  const inFront = document.querySelector("dialog[open]") ?? document;
  const controls = "button, a.button, label, td, th, h1, h2, h3, #corners p";
  return [...inFront.querySelectorAll(controls)].flatMap((control) => {
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) if (spills(texts.currentNode, control)) found.push(texts.currentNode);
    return found.map(({data}) => `"${data}" spills from ${control.localName}.${control.className}`);
  });
}"""

_BLENDING_IN = r"""() => {
  const paper = (element) => {
    const colour = element ? getComputedStyle(element).backgroundColor : "";
    return /^rgba.*, 0\)$/.test(colour) ? paper(element.parentElement) : colour;
  };
  return [...document.querySelectorAll("#app :not(svg *, .sr-only)")]
    .filter(({childNodes}) => [...childNodes].some(({data}) => data?.trim()))
    .filter((element) => getComputedStyle(element).color === paper(element))
    .filter((element) => element.checkVisibility())
    .map((element) => `${element.outerHTML} has the colour of its background`);
}"""
_STRIP = """() => {
  const meant = "a, text, title, foreignObject, [role], [tabindex], [aria-label], [data-region]";
  const emptied = new Map();
  const takeOut = (parts, kept) => {
    for (const part of document.querySelectorAll(parts)) {
      if (!part.isConnected || part.matches(kept) || part.querySelector(kept)) continue;
      const parent = part.parentNode;
      if (!emptied.has(parent)) emptied.set(parent, [...parent.childNodes]);
      part.remove();
    }
  };
  // The game may draw into its regions meanwhile.
  takeOut("#screen:has(~ :modal) *", "[data-region]");
  takeOut("svg :not(:is(text, foreignObject) *)", meant);
  return () => emptied.forEach((children, parent) => parent.replaceChildren(...children));
}"""


class Look(NamedTuple):
    viewport: dict
    color_scheme: str = "light"
    forced_colors: str = "none"

    def apply(self, page, instead_of=None):
        """Naming the look that the page has spares it from working out its styles twice."""
        if page.viewport_size != self.viewport:
            page.set_viewport_size(self.viewport)
        if not instead_of or instead_of[1:] != self[1:]:
            page.emulate_media(color_scheme=self.color_scheme, forced_colors=self.forced_colors)


def start(browser, url, **options):
    page = browser.new_page(service_workers="block", **options)
    open_game(page, url)
    return page


def hold_back_python(page, files="**/*.{wasm,mjs,js,gzip,whl}"):
    page.route(files, lambda route: None)


def out_of_view(page):
    """Those of the offer, the orchard and the buttons that would need scrolling to."""
    return page.evaluate(
        """() => [...document.querySelectorAll("#offer button, #orchard button, #actions button")]
          .filter((element) => {
            const box = element.getBoundingClientRect();
            const buttons = document.getElementById("actions");
            const row = buttons.getBoundingClientRect();
            const clear = buttons.contains(element) || box.right <= row.left;
            const floor = clear ? innerHeight : row.top + scrollY;
            return box.left < 0 || box.right > innerWidth || box.bottom + scrollY > floor;
          })
          .map((element) => element.id)"""
    )


def spills(page):
    """Whatever scrolls sideways, and the words that stick out of a control or break in two."""
    return page.evaluate(f"[{_SIDEWAYS}, {_SPILT_LABELS}].flatMap((find) => find())")


def blending_in(page):
    """Words in the very colour of their background, which axe-core only calls doubtful."""
    return page.evaluate(_BLENDING_IN)


@contextmanager
def large_font(page):
    """As if the browser's own setting were "very large"."""
    session = page.context.new_cdp_session(page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    try:
        yield
    finally:
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        session.detach()


@contextmanager
def touch_screen(page):
    """Yields `touch(*points)`: a finger goes down on the first, and is lifted at the last."""
    session = page.context.new_cdp_session(page)

    def touch(first, *others):
        moves = [("touchMove", [point]) for point in others]
        for kind, points in [("touchStart", [first]), *moves, ("touchEnd", [])]:
            points = [{"x": x, "y": y} for x, y in points]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    try:
        yield touch
    finally:
        session.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
        session.detach()


@contextmanager
def stripped(page):
    """Without what cannot be read or reached: the shapes in drawings, and what a dialog covers.

    That is most of a page, and would cost most of a scan. Every drawing keeps its box.
    """
    put_back = page.evaluate_handle(_STRIP)
    try:
        yield
    finally:
        put_back.evaluate("putBack => putBack()")
