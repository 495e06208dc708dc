"""What an embed shows before Python is loaded."""

import json

import pytest
from playwright.sync_api import expect

from applejack import Game
from applejack.store.links import Link
from applejack.ui.embedding.snippet import snippet
from e2e.test_frames import SANDBOX, open_article, press_play
from tests.games import DATA, play_sensibly
from tests.snippets import drawing_in, frame_of, with_drawing

NAME = '<img src="x"> & {name} $&'
GAME = play_sensibly(Game.new([NAME, "Bo", "Cy", "Di" * 20], seed=1, side_b=True), actions=60)
PUZZLE = Link.to_puzzle(GAME, next(n for n in range(48, 60) if GAME.steps[n].before.seat == 0))


def source(link, language="en"):
    return frame_of(snippet(link, "", language))


def show(page, site, address):
    """In the frame that is there already, which is much quicker than a new article."""
    frame = page.frames[1]
    # With only another fragment, it would not be loaded again.
    frame.goto(site.url + address.replace("#", f"?{len(site.sent)}#", 1))
    frame.wait_for_selector("[data-poster=title], [data-poster=position]", state="attached")
    return frame


@pytest.mark.parametrize(("scheme", "language"), [("light", "en"), ("dark", "cs")])
def test_the_poster_draws_the_position_within_100_kb(browser, site, axe, scheme, language):
    page, position = browser.new_page(color_scheme=scheme), PUZZLE.game.position
    poster = open_article(page, site, source(PUZZLE, language), SANDBOX)
    page.add_style_tag(content="iframe {position: fixed; inset: 0; width: 100%; height: 100%}")
    expect(poster.locator("#orchard [data-piece^=apple-tree]")).to_have_count(
        len(position.orchard.trees)
    )
    expect(poster.locator("#offer > svg")).to_have_count(len(position.choices))
    expect(poster.locator("#moment")).to_contain_text(NAME)
    expect(poster.get_by_role("img", name=NAME)).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert sum(len(site.files[name]) for name in site.sent) <= 100_000
    for width, height in (320, 480), (640, 360), (700, 660):
        page.set_viewport_size({"width": width, "height": height})
        for part in "#orchard", "#offer", "#play", ".shell-credit":
            expect(poster.locator(part)).to_be_in_viewport(ratio=1)
    assert axe(poster) == []


def test_a_drawing_that_is_damaged_or_forged_gives_way_to_the_title_art(page, site):
    whole = source(Link.to_replay(GAME, 12))
    drawing, tree = drawing_in(whole), ["apple-tree-0", 0, 0, 100]
    forged = [
        {"orchard": [[0, 0, [[name, 0, 0, 100]]]]}
        for name in ("title-art", "x.svg#y", "constructor", ["board"])
    ]
    forged += [
        {"orchard": [["0) url(x", 0, [tree]]]},
        {"orchard": [[0, 0, [["board", 0, 0, 9000]]]]},
        {"orchard": [[0, 0, [tree]]] * 33},
        {"offer": [[tree] * 17]},
        {"players": [["A" * 61, 0]] * 4},
        {"seat": "0 shell"},
        {"mover": 4},
        {"padding": " " * 1_000_000},
    ]
    damaged = [whole[:-5], whole[:-200] + whole[-196:], whole + "!", with_drawing(whole, None)]
    damaged += [with_drawing(whole, drawing | change) for change in forged]
    stale = [whole.replace("&at=12", "&at=13"), with_drawing(source(PUZZLE), drawing | {"at": 0})]
    open_article(page, site, "embed.html")
    expect(show(page, site, with_drawing(whole, drawing)).locator("#orchard")).to_be_visible()
    for address in [*stale, *damaged]:
        poster = show(page, site, address)
        assert poster.is_visible(".shell-art"), address
        assert not poster.locator("#orchard *, #offer *, #players *").count()
    assert {name.rpartition(".")[2] for name in site.sent} <= {"html", "woff2"}
    press_play(poster)
    expect(poster.locator("#scrubber")).to_have_value("12")


def test_the_snippets_of_earlier_releases_are_still_drawn(page, site):
    open_article(page, site, "embed.html")
    for text in json.loads((DATA / "formats/snippets-1.json").read_text()).values():
        poster = show(page, site, "embed.html" + frame_of(text).partition("embed.html")[2])
        assert poster.is_visible("#orchard [data-piece=board]")
