"""What the pictures must do, as far as pixels can tell."""

from itertools import combinations

from playwright.sync_api import expect

from applejack import Game
from applejack.engine.box import VARIETIES
from e2e.driving import press
from e2e.looking import PHONE
from tests.games import play_sensibly
from tools.browser import import_game

# Each pixel's lightness, from 0 to 255, as a piece of 16 px has it on the page's paper.
IN_GREY = """async (id) => {
  const art = new XMLSerializer().serializeToString(document.querySelector(".shell-sprite svg"));
  const defs = art.slice(art.indexOf(">") + 1, art.lastIndexOf("<"));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"
    viewBox="-15 -15 30 30">${defs}<use href="#${id}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const pen = new OffscreenCanvas(16, 16).getContext("2d");
  pen.fillStyle = "#fffaee";
  pen.fillRect(0, 0, 16, 16);
  pen.drawImage(image, 0, 0);
  const rgba = pen.getImageData(0, 0, 16, 16).data;
  const grey = (at) => 0.2126 * rgba[at] + 0.7152 * rgba[at + 1] + 0.0722 * rgba[at + 2];
  return Array.from({length: 256}, (_, pixel) => grey(4 * pixel));
}"""
PLAIN_DIFFERENCE = 40
"""A sixth of the way from black to white."""


def apples_in_grey(page):
    return {variety: page.evaluate(IN_GREY, f"apple-{variety}") for variety in VARIETIES}


def test_any_two_apples_differ_in_grey_at_16_px(started):
    greys = apples_in_grey(started())
    unlike = {
        (one, other): sum(
            abs(a - b) >= PLAIN_DIFFERENCE for a, b in zip(greys[one], greys[other], strict=True)
        )
        for one, other in combinations(VARIETIES, 2)
    }
    # An apple covers about 130 pixels.
    assert {pair: pixels for pair, pixels in unlike.items() if pixels < 26} == {}


def test_symbols_replace_the_apples_and_give_them_back(started):
    page = started()
    natural = apples_in_grey(page)
    press(page, "menu")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Symbols").check()
    symbols = apples_in_grey(page)
    assert [variety for variety in VARIETIES if symbols[variety] == natural[variety]] == []
    page.get_by_role("radio", name="Natural").check()
    assert apples_in_grey(page) == natural


def test_the_landscape_fills_the_screen_and_follows_the_lap_and_the_theme(started):
    page, game, skies = started(PHONE), play_sensibly(Game.new(["Ada"], seed=1)), set()
    zenith = page.locator("#sky stop").first
    for turn in (0, 8, 16):
        import_game(page, game.rewound([s.before.turn for s in game.steps].index(turn)))
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            skies.add(zenith.evaluate("sky => getComputedStyle(sky).stopColor"))
    assert len(skies) == 6
    assert page.locator(".landscape").evaluate("e => [e.clientWidth, e.clientHeight]") == [360, 640]


def test_no_words_lie_under_the_buttons_on_a_phone_on_its_side(started):
    page = started({"width": 640, "height": 360}, "cs", motion="reduce")
    press(page, "tutorial")
    for step in ("draw", "plant", "next-lesson"):
        press(page, step)
        coach, buttons = (page.locator(part).bounding_box() for part in ("#coach", "#actions"))
        assert coach["y"] + coach["height"] <= buttons["y"]
    expect(page.locator("[data-do=plant]")).to_be_in_viewport(ratio=1)


def test_a_long_name_pushes_nothing_off_a_phone(started):
    page = started(PHONE)
    import_game(page, play_sensibly(Game.new(["W" * 40, "Bo"], seed=2), actions=21))
    assert page.evaluate("guidance.scrollWidth <= guidance.clientWidth")
    press(page, "log")
    amounts = page.locator("dialog .ledger b")
    assert max(amounts.evaluate_all("all => all.map(b => b.getBoundingClientRect().right)")) < 360
