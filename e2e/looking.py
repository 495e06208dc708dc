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
  return [...inFront.querySelectorAll("button, a.button, label, td")].flatMap((control) => {
    const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) if (spills(texts.currentNode, control)) found.push(texts.currentNode);
    return found.map(({data}) => `"${data}" spills from ${control.localName}.${control.className}`);
  });
}"""


class Look(NamedTuple):
    viewport: dict
    color_scheme: str = "light"
    forced_colors: str = "none"

    def apply(self, page):
        page.set_viewport_size(self.viewport)
        page.emulate_media(color_scheme=self.color_scheme, forced_colors=self.forced_colors)


def start(browser, url, **options):
    page = browser.new_page(service_workers="block", **options)
    open_game(page, url)
    return page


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
    return page.evaluate(_SIDEWAYS) + page.evaluate(_SPILT_LABELS)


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
