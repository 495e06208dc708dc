"""Browsers that allow things only within a tap, or that spoil what is read from a canvas."""

import re
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from applejack import Game
from e2e import driving
from e2e.driving import downloaded_picture, open_picture, press, store
from tests.games import play_sensibly
from tests.ui.tab import Browser
from tools.browser import import_game, open_game

GAME = play_sensibly(Game.new(["Ada", "Bo"], seed=1), 12)

# The tap ends with the page's own listener: not even a microtask after that is within it.
ONLY_WITHIN_A_TAP = """{
  let tapping = false;
  const listen = document.addEventListener.bind(document);
  const timed = (listener) => (event) => {
    tapping = true;
    try { listener(event); } finally { tapping = false; }
  };
  document.addEventListener = (type, listener, options) =>
    listen(type, type === "click" ? timed(listener) : listener, options);
  window.requests = [];
  window.refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
  const guarded = (what) => (data) => {
    requests.push(tapping ? what : `${what}, too late`);
    return tapping ? Promise.resolve() : refuse();
  };
  navigator.clipboard.writeText = guarded("copy");
  navigator.share = guarded("share");
  navigator.canShare = () => true;
  const download = guarded("download"), click = HTMLElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () { download(); click.call(this); };
}"""
SPOILT_READS = """{
  const sample = crypto.getRandomValues(new Uint8Array(32));
  const ways = {
    stripes: (level, index) => sample[index % 32],
    white: () => 255,
    faint: (level, index) => level + (index % 7) - 3,
  };
  const spoil = (image) => {
    image.data.forEach((level, index) => { image.data[index] = ways[window.way](level, index); });
    return image;
  };
  const read = OffscreenCanvasRenderingContext2D.prototype.getImageData;
  for (const {prototype} of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const honest = prototype.getImageData;
    prototype.getImageData = function (...area) {
      return window.onlyFiles ? honest.apply(this, area) : spoil(honest.apply(this, area));
    };
  }
  const encoders = [[HTMLCanvasElement, "toBlob"], [HTMLCanvasElement, "toDataURL"]];
  for (const [{prototype}, name] of [...encoders, [OffscreenCanvas, "convertToBlob"]]) {
    const honest = prototype[name];
    prototype[name] = function (...options) {
      const {width, height} = this, pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(this, 0, 0);
      this.getContext("2d").putImageData(spoil(read.call(pen, 0, 0, width, height)), 0, 0);
      return honest.apply(this, options);
    };
  }
}"""


def opened(page, site, script):
    page.add_init_script(script)
    open_game(page, site.url)
    import_game(page, GAME)


def from_the_menu(page, name):
    page.keyboard.press("Escape")
    behind_share = {"picture": ["share-picture"], "embed": ["embed"], "share": []}
    driving.from_the_menu(page, "share", *behind_share[name])


def test_whatever_needs_a_tap_is_asked_for_within_it(page, site):
    def tap(selector, *asked):
        page.click(selector)
        assert page.evaluate("requests.splice(0)") == list(asked)
        if asked == ("copy",):
            expect(page.get_by_text("Copied.", exact=True).first).to_be_visible()

    opened(page, site, ONLY_WITHIN_A_TAP)
    for dialog in "embed", "picture", "share":
        from_the_menu(page, dialog)
        tap("[data-do=copy]", "copy")
    tap("[data-do=share-sheet]", "share")

    from_the_menu(page, "picture")
    for kind, asked in ("shared", "share"), ("png", "download"), ("svg", "download"):
        tap(f"[data-do=save-picture][data-value={kind}]", asked)
    page.evaluate("void (navigator.canShare = () => false)")
    tap("[data-do=save-picture][data-value=shared]", "download")
    from_the_menu(page, "share")
    tap("[data-do=share-sheet]", "copy")

    page.evaluate("navigator.canShare = () => true, navigator.share = refuse, 0")
    page.click("[data-do=share-sheet]")
    expect(page.get_by_role("dialog", name="Text to copy")).to_be_visible()
    assert page.evaluate("requests.splice(0)") == ["copy, too late"]
    tap("[data-do=copy]", "copy")

    elsewhere = Browser()
    elsewhere.now = datetime.now()
    tab = elsewhere.open()
    tab.play_daily()
    tab.finish()
    store(page, dict(elsewhere))
    page.evaluate("location.hash = 'go=daily'")
    tap("#screen-daily [data-do=copy]", "copy")

    page.evaluate("delete Navigator.prototype.clipboard")
    tap("#screen-daily [data-do=copy]")
    expect(page.get_by_role("dialog", name="Text to copy")).to_be_visible()


@pytest.fixture
def downloads(page):
    names = []
    page.on("download", lambda download: names.append(download.suggested_filename))
    return names


def test_a_scrambled_png_never_leaves_and_a_faintly_noisy_one_does(page, site, axe, downloads):
    opened(page, site, SPOILT_READS)
    refusal, preview = page.get_by_text("could not make a PNG"), page.locator("dialog img")
    for way, only_files in ("stripes", False), ("white", False), ("stripes", True):
        page.evaluate("o => void Object.assign(window, o)", {"way": way, "onlyFiles": only_files})
        page.keyboard.press("Escape")
        open_picture(page)
        expect(refusal).to_be_visible()
        expect(preview).to_have_attribute("src", re.compile("^data:image/svg"))
        page.click("[data-do=save-picture][data-value=png]")
        assert Path(downloaded_picture(page, "svg").path()).read_text().startswith("<svg")

    from_the_menu(page, "embed")
    page.check("[data-input=embed][value=position]")
    page.check("#embed-form [value=html]")
    press(page, "embed-download")
    expect(refusal).to_be_visible()
    assert axe(page) == []
    with page.expect_download():
        page.get_by_role("button", name="Download the SVG").click()
    assert downloads == ["applejack-move-12.svg"] * 4

    page.evaluate("void Object.assign(window, {way: 'faint', onlyFiles: false})")
    from_the_menu(page, "picture")
    expect(preview).to_have_attribute("src", re.compile("^blob:"))
    assert Path(downloaded_picture(page, "png").path()).read_bytes().startswith(b"\x89PNG")
    expect(refusal).to_have_count(0)
