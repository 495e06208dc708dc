"""One started game for many tests, since starting costs more than most of them do."""

from e2e.looking import DESKTOP, Look, start

_FORGET_EVERYTHING = """(language) => {
  localStorage.clear();
  dispatchEvent(new StorageEvent("storage", {key: null}));
  location.hash = `go=home&lang=${language}`;
  document.activeElement.blur();
}"""
_AT_REST = """() => document.querySelector("#screen-home") && history.state.endsWith(":0")"""


class SharedPage:
    def __init__(self, browser, url):
        self.page = start(browser, url)
        # A refusal is mentioned once, which would be in whichever test came to it first.
        self.page.evaluate("void (navigator.storage.persist = async () => true)")

    def reset(self, viewport=DESKTOP, language="en", motion="no-preference"):
        """It does so as another tab and a link could, through nothing private to the game."""
        page = self.page
        Look(viewport).apply(page)
        page.emulate_media(reduced_motion=motion)
        page.evaluate(_FORGET_EVERYTHING, language)
        page.wait_for_function(_AT_REST)
        page.get_by_role("heading", name="Applejack").click()
        return page
