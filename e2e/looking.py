"""Screens to open the game on, and what a person would see wrong at a glance."""

from typing import NamedTuple

from tools.browser import open_game

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1366, "height": 768}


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
    """Whatever scrolls sideways."""
    return page.evaluate(
        """() => [...document.querySelectorAll("html, dialog[open] .dialog-body, #board, #log")]
          .filter((element) => element.scrollWidth > element.clientWidth)
          .map((element) => `${element.localName}#${element.id} scrolls sideways`)"""
    )
