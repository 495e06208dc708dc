"""The Share and Embed dialogs."""

import random

import pytest

from applejack import Game, read_games
from applejack.site import preview
from applejack.store import links
from applejack.ui.core.effects import Develop, Print
from tests.games import play_sensibly
from tests.snippets import Parsed, drawing_in, frame_of
from tests.ui.tab import ADDRESS

GAME = play_sensibly(Game.new(["Ada", "Bo"], seed=1), actions=25).commented(12, "Mind the hive.")
BOTH = pytest.mark.parametrize("dialog", ["share", "embed"])


def noise(seed, length=2000):
    return "".join(chr(0x100 + byte) for byte in random.Random(seed).randbytes(length))


@pytest.fixture
def replay(tab):
    tab.receive(GAME)
    tab.send("replay")
    tab.send("scrub", 12)
    return tab


def to_copy(tab):
    (copy,) = tab.find(data_do="copy")
    return copy["data-value"]


def offered(tab):
    return links.read(to_copy(tab))


@BOTH
def test_a_replay_opens_at_the_moment_in_view_or_at_its_start(replay, browser, dialog):
    replay.send(dialog)
    assert (offered(replay).at, offered(replay).game) == (12, GAME)
    assert "It has 1 comment." in replay.text
    assert replay.find(data_input="opens-at", checked=...)[0]["value"] == "here"
    replay.send("copied")
    replay.send("opens-at", "start")
    assert "Copied." not in replay.text
    assert browser.open(links.fragment(offered(replay))).screen.moment == 0


def test_the_link_stands_still_while_the_replay_plays_on_behind_it(replay):
    replay.press("toggle-playing")
    assert replay.find(id="share-moment", data_do="share-as")
    replay.send("share")
    replay.wait(3)
    replay.press("embed", "replay")
    assert (replay.screen.moment > 12, drawing_in(frame_of(to_copy(replay)))["at"]) == (True, 12)


@BOTH
def test_a_puzzle_takes_the_comment_there_or_the_one_that_is_typed(replay, dialog):
    replay.send(dialog, "puzzle")
    assert offered(replay).game.record.comments == {12: "Mind the hive."}
    replay.send("puzzle-comment", "<b>Look</b> again")
    replay.send("close")
    replay.send(dialog, "puzzle")
    assert offered(replay).game.record.comments == {12: "<b>Look</b> again"}
    assert replay.game == GAME
    replay.send("close")
    replay.send("scrub", 13)
    replay.send(dialog, "puzzle")
    assert not offered(replay).game.record.comments


def test_a_finished_game_is_no_puzzle(tab):
    tab.receive(play_sensibly(GAME))
    tab.send("embed", "puzzle")
    assert [use["value"] for use in tab.find(data_input="embed")] == ["new", "deal", "replay"]


def test_a_puzzles_comment_that_fits_no_link_is_in_the_file_and_in_the_embed(replay):
    replay.send("share", "puzzle")
    replay.send("puzzle-comment", noise(1))
    assert not replay.find(data_do="copy")
    replay.press("save-record")
    (exported,) = read_games([replay.download.encode()])
    assert (len(exported.steps), exported.record.comments) == (12, {12: noise(1)})
    replay.send("embed", "puzzle")
    assert offered(replay).game.record.comments == {12: noise(1)}


@pytest.mark.parametrize("form", ["frame", "markdown"])
def test_comments_that_fit_no_embed_are_left_out_only_when_asked(tab, form):
    game = GAME.amended(comments={at: noise(at) for at in range(5)})
    tab.receive(game)
    tab.send("embed", "replay")
    tab.send("embed-as", form)
    assert not tab.find(data_do="copy")
    tab.press("decline-comments")
    assert offered(tab).game == game.amended(comments={})
    tab.press("save-record")
    assert list(read_games([tab.download.encode()])) == [game]


def test_a_picture_with_a_link_from_the_download_to_the_pasting(replay):
    replay.send("embed")
    replay.send("embed-as", "html")
    replay.press("embed-download")
    (saved,) = (effect for effect in replay.effects if isinstance(effect, Develop))
    picture = Parsed(to_copy(replay)).attributes["img"]
    assert (saved.wanted, f"{saved.name}.png") == (Print.PNG, picture["src"])
    assert "Ada" in picture["alt"]

    replay.send("embed-address", " https://blog.example/a.png ")
    replay.send("embed-as", "bbcode")
    assert "[img]https://blog.example/a.png[/img]" in to_copy(replay)
    assert offered(replay).at == 12
    replay.send("opens-at", "start")
    assert "blog.example" not in to_copy(replay), "that is a picture of another moment"


def test_an_address_that_readers_cannot_open_is_refused_where_it_is_typed(replay):
    replay.send("embed")
    replay.send("embed-as", "markdown")
    replay.send("embed-address", "file:///home/me/a.png")
    assert replay.find(id="embed-address")[0]["aria-invalid"] == "true"
    assert "file:" not in to_copy(replay)


def test_a_picture_that_cannot_be_made_is_reported(replay):
    replay.send("embed")
    replay.send("embed-as", "text")
    replay.send("picture-failed")
    assert "could not make a PNG" in replay.text


def test_a_new_game_has_the_sites_own_picture(tab):
    tab.send("embed")
    tab.send("embed-as", "html")
    assert Parsed(to_copy(tab)).attributes["img"]["src"] == ADDRESS + preview.PICTURE


def test_a_frame_hands_a_replay_to_a_full_tab_at_its_moment(browser):
    frame = browser.open(links.fragment(links.Link.to_replay(GAME, 12)), framed=True)
    frame.send("step", 1)
    frame.press("full-tab")
    assert (offered(frame).at, offered(frame).game) == (13, GAME)


def test_share_leads_to_the_picture_of_its_moment(replay):
    replay.send("share")
    replay.press("share-picture")
    assert replay.model.dialog.game == GAME.rewound(12)


def test_a_reader_passes_a_puzzle_on_without_seeing_its_comment(browser):
    reader = browser.open(links.fragment(links.Link.to_puzzle(GAME, 12)))
    reader.send("embed")
    assert offered(reader).game.record.comments == {12: "Mind the hive."}
    assert "Mind the hive." not in reader.text


@BOTH
def test_a_deal_says_that_it_has_none_of_the_comments(replay, dialog):
    replay.send(dialog, "deal")
    assert "none of the comments" in replay.text
