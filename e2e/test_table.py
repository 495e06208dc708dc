"""What is in view at the table at each size, and what moves on it."""

import pytest
from playwright.sync_api import expect

from applejack import Game, Plant
from applejack.engine.events import Harvested, Payment
from applejack.ui.text import narration
from e2e import driving, looking
from e2e.looking import PHONE
from e2e.screens import FOUR
from tests.games import play_sensibly
from tools.browser import import_game

PHONES = [(320, 568), (328, 600), (360, 560), (375, 553), (390, 844)]
ON_THEIR_SIDES = [(568, 320), (640, 360), (740, 300), (844, 390)]
SIZES = [*PHONES, *ON_THEIR_SIDES, (600, 500), (768, 1024), (1024, 768), (1440, 900)]
LEAST_ORCHARD = {(2, 1440): 280, (4, 1440): 280, (4, 1024): 140}
NEEDED = ["[data-tile]", "[data-variety]", "#clock", ".player", "#sum", "#actions button", ".cell"]

FIGURES = r"""() => {
  const texts = document.createTreeWalker(document.querySelector("#screen"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const {data, parentElement} = texts.currentNode;
    if (parentElement.closest(".orchard, .small-orchard, .tile, .sr-only")) continue;
    if (parentElement.checkVisibility()) found.push(...(data.match(/\d+/g) ?? []));
  }
  return found;
}"""

# Those that are missing, outside the window, or under something else.
NOT_SEEN = """(selectors) => selectors.filter((selector) => {
  const elements = [...document.querySelectorAll(selector)];
  return !elements.length || elements.some((element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !inside || !element.closest("button, figure, #guidance").contains(onTop);
  });
})"""


def planting(players, since):
    """A whole game, and the moments in it at which a tree is about to be planted."""
    whole = play_sensibly(Game.new(["Ada", "Bo", "Cyril", "Dorothea"][:players], seed=3))
    moments = range(since, len(whole.steps))
    return whole, [n for n in moments if isinstance(whole.steps[n].action, Plant)]


def lay_out(page, whole, moment):
    action = whole.steps[moment].action
    import_game(page, whole.rewound(moment))
    page.click(f'[data-tile="{action.tile}"]')
    page.click(f"#cell-{action.cell}")


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_all_that_a_move_depends_on_is_in_view_at_every_size(started, players):
    page, faults = started(motion="reduce"), {}
    whole, moments = planting(players, 13 * players)
    lay_out(page, whole, moments[0])
    others = [seat for seat in range(players) if seat != whole.steps[moments[0]].before.seat]
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        orchards = [f'[data-orchard="{seat}"]' for seat in others if min(width, height) > 700]
        found = page.evaluate(NOT_SEEN, NEEDED + orchards) + looking.spills(page)
        least = LEAST_ORCHARD.get((players, width), 120)
        found += [o for o in orchards if page.locator(o).bounding_box()["width"] < least]
        if found:
            faults[width, height] = found
    assert faults == {}


@pytest.mark.parametrize("language", ["en", "cs", "de"])
def test_nothing_is_covered_with_four_long_names_the_reserve_and_a_hint(started, language):
    page, faults = started(language=language, motion="reduce"), {}
    moment = next(n for n in range(40, 99) if isinstance(FOUR.steps[n].action, Plant))
    lay_out(page, FOUR, moment)
    with driving.hasty(page):
        driving.press(page, "hint")
        page.wait_for_selector("[data-do=show-hint]")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        wanted = [*NEEDED, "#reserve button", "#coach button"]
        if found := page.evaluate(NOT_SEEN, wanted) + looking.spills(page):
            faults[width, height] = found
    assert faults == {}


@pytest.mark.parametrize(("size", "most"), [((390, 844), 22), ((1024, 768), 32)])
def test_few_figures_stand_around_the_orchards_of_four_players(started, size, most):
    page = started({"width": size[0], "height": size[1]}, motion="reduce")
    whole, moments = planting(4, 0)

    def kinds_of_payment(moment):
        before, _action, events, _after = whole.steps[moment]
        paid = (e for e in events if isinstance(e, Payment) and e.seat == before.seat and e.honey)
        return len(set(map(type, paid)))

    lay_out(page, whole, max(moments, key=kinds_of_payment))
    assert 15 < len(page.evaluate(FIGURES)) <= most


def test_a_long_name_leaves_the_amount_that_was_paid_out_in_view(started):
    page = started({"width": 320, "height": 568}, motion="reduce")
    paid = [all(narration.harvested(step.events, 4)) for step in FOUR.steps]
    import_game(page, FOUR.rewound(paid.index(True) + 1))
    expect(page.locator(".paid-out b")).to_have_count(4)
    assert page.evaluate(NOT_SEEN, [".paid-out b"]) == []


def test_the_mover_sees_the_result_and_honey_travels_while_the_next_can_already_play(started):
    page = started(PHONE)
    whole, moments = planting(2, 10)
    moment = next(
        n
        for n in moments
        if sum(isinstance(e, Harvested) and e.honey > 0 for e in whole.steps[n].events) > 1
    )
    step = whole.steps[moment]
    lay_out(page, whole, moment)
    # In one go, since a slow machine would otherwise let the moment pass.
    seen = page.evaluate(
        """async (layer) => {
          const drops = new Promise((resolve) => new MutationObserver(resolve)
            .observe(document.body, {childList: true}));
          const covers = () => getComputedStyle(document.querySelector(layer)).opacity;
          document.querySelector("#plant").click();
          const before = covers();
          document.querySelector("[data-tile]").click();
          const after = covers();
          await drops;
          return [before, after, document.querySelectorAll(".drop").length > 0];
        }""",
        f"#layer-{step.before.seat}",
    )
    assert seen == ["1", "0", True]
    assert driving.actions(page) == moment + 1
    expect(page.locator("[data-tile][aria-pressed=true]")).to_have_count(1)
    expect(page.locator(".drop")).to_have_count(0)


def test_pasture_is_previewed_under_the_mouse_and_under_the_focus(started):
    page = started(motion="reduce")
    whole, moments = planting(1, 5)
    lay_out(page, whole, moments[0])
    receipt = page.locator("#guidance")
    for come, leave in [
        (lambda: page.hover("#pasture"), lambda: page.hover("#plant")),
        (lambda: page.locator("#rotate").press("Tab"), lambda: page.keyboard.press("Tab")),
    ]:
        come()
        expect(receipt).to_contain_text("Pasture")
        leave()
        expect(receipt).to_contain_text("Price")


def test_a_slot_is_patched_to_exactly_its_markup_and_keeps_what_has_an_id(started):
    page = started()
    versions = [
        '<b id="a">1</b><i>x</i><b id="b" class="k">2<u>3</u></b>text',
        '<b id="b" title="t"><u>3</u>4</b><svg><use href="#honey"></use></svg><b id="a">1</b>',
        'words<b id="b"></b><svg><g id="c"></g><use href="#hive"></use></svg>',
    ]
    patched = page.evaluate(
        """(versions) => {
          const slot = document.body.appendChild(document.createElement("div"));
          slot.id = "trial";
          slot.dataset.region = "";
          let kept;
          const results = versions.map((html) => {
            applejackShell.patch(slot.id, html);
            kept ??= slot.querySelector("#b");
            return [slot.innerHTML, slot.contains(kept)];
          });
          slot.remove();
          return results;
        }""",
        versions,
    )
    assert patched == [[html, True] for html in versions]
