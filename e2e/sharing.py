"""One started game for many tests, since starting costs more than most of them do."""

from e2e.looking import DESKTOP, Look
from tools.browser import open_game

_FORGET_EVERYTHING = """(language) => {
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage", {key: null}));
  location.hash = `go=home&lang=${language}`;
  document.activeElement.blur();
}"""
_GRANT_PERSISTENCE = "if (navigator.storage) navigator.storage.persist = async () => true"
_AT_REST = """() => document.querySelector("#screen-home") && history.state.endsWith(":0")"""


class SharedPage:
    def __init__(self, browser, url):
        self.page = browser.new_page(service_workers="block")
        # A refusal is mentioned once after each load, in whichever test comes to it first.
        self.page.context.add_init_script(_GRANT_PERSISTENCE)
        open_game(self.page, url)

    def reset(self, viewport=DESKTOP, language="en", motion="no-preference"):
        """It does so as another tab and a link could, through nothing private to the game."""
        page = self.page
        Look(viewport).apply(page)
        page.emulate_media(reduced_motion=motion)
        page.evaluate(_FORGET_EVERYTHING, language)
        page.wait_for_function(_AT_REST)
        page.get_by_role("heading", name="Applejack").click()
        return page
