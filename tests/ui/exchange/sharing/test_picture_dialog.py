"""The Picture dialog, and a daily result as a picture."""

from random import Random
from xml.etree import ElementTree

import pytest

from applejack import Game
from applejack.pictures import alt_text, svg
from applejack.ui.core.effects import Copy, Develop, Print
from applejack.ui.pictures import proof
from tests.games import play_sensibly, seated

GAME = play_sensibly(Game.new(["Ada", "Bo"], seed=1), 12)


def latest(tab):
    return [effect for effect in tab.effects if isinstance(effect, Develop)][-1]


def choose(tab, value):
    (radio,) = tab.find(data_input="picture-choice", value=value)
    tab.send(radio["data-input"], value)


@pytest.fixture
def opened(tab):
    tab.receive(GAME)
    tab.press("picture")
    return tab


def test_it_is_the_picture_that_the_command_prints(opened):
    assert latest(opened) == (Print.PREVIEW, svg(GAME), "applejack-move-12")
    for value in "subject:1", "move:marked", "group:red", "colours:dark":
        choose(opened, value)
    wishes = {"seat": 1, "last_move": True, "group": "red"}
    for wanted in Print.PNG, Print.SVG:
        opened.press("save-picture", wanted.value)
        assert latest(opened) == (
            wanted,
            svg(GAME, dark=True, **wishes),
            "applejack-move-12-orchard-2",
        )
    opened.press("copy")
    assert opened.effects[-1] == Copy(alt_text(GAME, **wishes))


def test_a_replay_gives_its_current_step(tab):
    tab.receive(GAME)
    tab.press("replay")
    tab.send("scrub", 5)
    tab.press("picture")
    assert latest(tab).svg == svg(GAME.rewound(5))


def test_the_moment_stays_while_a_computer_plays_on_behind_it(tab):
    game = seated(GAME, "easy", None)
    tab.receive(game)
    tab.press("picture")
    tab.wait()
    choose(tab, "colours:dark")
    assert len(tab.game.steps) > len(game.steps)
    assert latest(tab).svg == svg(game, dark=True)


def test_the_preview_becomes_the_png_until_the_next_choice(opened):
    opened.send("picture-developed", "blob:1")
    assert opened.find(tag="img")[0]["src"] == "blob:1"
    choose(opened, "subject:0")
    assert opened.find(tag="img")[0]["src"].startswith("data:image/svg+xml;")


def test_a_browser_that_makes_no_png_is_pointed_to_the_svg(opened):
    opened.send("picture-failed")
    choose(opened, "subject:0")
    opened.send("picture-saved", "svg")
    assert "could not make a PNG" in opened.text
    assert "primary" in opened.find(data_do="save-picture", data_value="svg")[0]["class"]
    opened.send("picture-saved", "png")
    assert "could not make a PNG" not in opened.text


def test_so_is_it_in_the_embed_dialog_whose_text_names_that_file(opened):
    opened.send("embed", "position")
    opened.send("embed-as", "html")
    opened.send("picture-failed")
    opened.send("embed", "replay")
    assert "could not make a PNG" in opened.text and "Download the SVG" in opened.text
    opened.press("embed-download")
    assert latest(opened).wanted is Print.SVG
    assert f'"{latest(opened).name}.svg"' in opened.find(data_do="copy")[0]["data-value"]


def test_a_png_is_shared_only_once_it_can_be_within_the_tap(browser):
    tab = browser.open(can_share=True)
    tab.receive(GAME)
    tab.press("picture")
    for choice in "subject:0", "subject:1":
        choose(tab, choice)
        tab.send("save-picture", "shared")
        assert latest(tab).wanted is Print.PREVIEW
        assert tab.find(data_value="shared", aria_disabled=...)
        tab.send("picture-developed", "blob:1")
        tab.press("save-picture", "shared")
        assert latest(tab).wanted is Print.SHARED


@pytest.mark.parametrize("noise", [0, 1, -1, 6, -6])
def test_noise_that_nobody_sees_passes_the_proof(noise):
    assert proof.is_faithful(bytes(max(0, min(255, level + noise)) for level in proof.PIXELS))


def test_a_placeholder_fails_it():
    samples = [bytes([level] * 32) for level in (0, 128, 255)]
    samples += [Random(seed).randbytes(32) for seed in range(200)]
    for sample in b"", *samples:
        assert not proof.is_faithful(sample * (len(proof.PIXELS) // 32))


@pytest.mark.parametrize("framed", [False, True])
def test_a_frame_says_that_the_download_may_have_been_blocked(browser, framed):
    tab = browser.open(framed=framed)
    tab.receive(GAME)
    tab.press("picture")
    tab.press("save-picture", "png")
    tab.send("picture-saved", "png")
    assert ("may not be allowed to download" in tab.text) == framed


@pytest.mark.parametrize("can_share", [False, True])
def test_a_finished_game_is_shared_where_there_is_a_share_sheet(browser, can_share):
    tab, finished = browser.open(can_share=can_share), play_sensibly(GAME)
    tab.receive(finished)
    tab.press("share-as")
    tab.press("share-picture")
    assert latest(tab).svg == svg(finished)
    assert bool(tab.find(data_do="save-picture", data_value="shared")) == can_share


def test_it_speaks_the_page_s_language(tab):
    tab.receive(GAME)
    tab.send("language", "cs")
    tab.press("picture")
    assert "Hraje Ada" in latest(tab).svg
    assert "Hraje Ada" in tab.find(data_do="copy")[0]["data-value"]


def test_without_a_game_or_a_result_there_is_no_picture(tab):
    for value in "", "2026-12-25", "never":
        tab.send("picture", value)
        assert not tab.model.dialog


@pytest.mark.usefixtures("hasty_master")
def test_a_daily_result_has_its_date_and_score_and_shows_tiles_only_when_asked(tab):
    tab.play_daily()
    score = tab.finish()
    assert "aria-disabled" in tab.find(data_do="picture", data_value="2026-12-25")[0]
    tab.wait()
    tab.send("picture")
    card = latest(tab)
    shown = [text.text for text in ElementTree.fromstring(card.svg).findall(".//{*}text")]
    assert {"25 Dec 2026", str(score)} <= set(shown)
    assert "apple-tree" not in card.svg
    assert "today's tiles" not in tab.text
    choose(tab, "subject:table")
    assert "apple-tree" in latest(tab).svg
    assert "25 Dec 2026" in latest(tab).svg
    assert "today's tiles" in tab.text

    tab.send("go", "daily")
    tab.press("picture", "2026-12-25")
    assert latest(tab) == card
    assert card.name == "applejack-daily-2026-12-25"


def test_a_retry_of_the_daily_deal_is_not_taken_for_the_day_s_score(tab):
    tab.play_daily()
    tab.finish()
    tab.play_daily()
    while not tab.game.position.over:
        tab.pasture()
    tab.send("picture")
    assert latest(tab).svg == svg(tab.game)
