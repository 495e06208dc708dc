"""Comments and moments, as a person meets them."""

import json

import pytest

from applejack import Game, read_games
from applejack.store import links
from applejack.store.links import Link
from applejack.store.saves.origin import Guest, Practice, Watched
from applejack.ui.core.host import Host
from tests.games import noise, play_randomly, play_sensibly
from tests.ui.exchange.friends.tables import hosting, joined, settle
from tests.ui.people import Person
from tests.ui.tab import ADDRESS, ROUTES, Entries, Tab

GAME = play_sensibly(Game.new(["Ada"], seed=1))
NOTED = GAME.commented(0, "Start").commented(4, "<b>Four</b>\nlines").commented(9, "Nine")
LINK = "#" + links.fragment(Link.to_replay(NOTED, 4))


def replaying(tab, game=GAME, at=0):
    tab.receive(game)
    tab.send("replay")
    if tab.screen.commentary:
        tab.press("switch-coach")
    tab.send("scrub", at)
    return tab


def at_the_last_move(tab):
    tab.send("replay")
    tab.send("scrub", len(tab.game.steps))
    return tab


def type_in(tab, *texts):
    if not tab.find(data_input="comment"):
        tab.press("write-comment")
    for text in texts:
        tab.send("comment", tab.find(data_input="comment")[0]["data-value"] + text)


def exported(tab):
    tab.send("export")
    return next(read_games(tab.download)).record.comments


def stored(tab):
    shelf = tab.model.store.shelf
    return [shelf.load(game.id).game.record.comments for game in tab.saved]


def shown(tab):
    return "".join(tab.texts_in("coach"))


def test_a_comment_changes_nothing_else_of_a_finished_save(browser, tab):
    key = f"applejack:game:{replaying(tab, at=3).save.id}"
    before = json.loads(browser[key])
    type_in(tab, "H", "Hi", "Hi ", "Hi there\n")
    before["record"]["comments"] = {"3": "Hi there"}
    assert json.loads(browser[key]) == before
    assert exported(tab) == {3: "Hi there"}


def test_the_stylesheet_is_told_what_needs_room(tab):
    assert replaying(tab, at=3).root["data-replay"] == ""
    type_in(tab, "Hi")
    assert tab.root["data-replay"] == "comment writing"
    tab.send("close-comment")
    assert tab.root["data-replay"] == "comment"
    tab.send("back")
    assert "data-replay" not in tab.root


def test_editing_is_one_revision_and_deleting_can_be_undone(tab):
    type_in(replaying(tab, NOTED, 9), "Nin", "Ni", "Nil")
    assert len(tab.save.revisions) == 1
    tab.press("delete-comment")
    assert 9 not in stored(tab)[0]
    tab.press("take-offer")
    assert stored(tab)[0][9] == "Nil"
    type_in(tab)
    tab.press("delete-comment")
    type_in(tab, "New")
    assert not tab.find(data_do="take-offer")


def test_typing_outlasts_a_step_a_reload_and_back(tab):
    type_in(replaying(tab, at=1), "One")
    (box,) = [e["id"] for e in tab.find(id=...) if e["id"].startswith("box-")]
    tab.press("step", 1)
    assert not tab.find(id=box)
    type_in(tab, "Two")
    tab = tab.reloaded()
    assert (tab.screen.moment, bool(tab.find(data_input="comment"))) == (2, True)
    type_in(tab, "Two more")
    tab.travel(-1)
    assert tab.game.record.comments == {1: "One", 2: "Two more"}


def test_too_long_a_comment_says_what_is_not_kept_and_stays_in_the_box(tab):
    type_in(replaying(tab), "x" * 2000 + "end")
    tab.press("step", 1)
    tab = tab.reloaded()
    tab.press("step", -1)
    assert "xend" in shown(tab)
    assert "may have 2000 characters, so the end of this is not kept" in shown(tab)
    assert stored(tab) == [{0: "x" * 2000}]


def test_the_limit_for_a_whole_game(tab):
    game = play_randomly(Game.new(["Ada", "Bo"], seed=1))
    tab.receive(game.amended(comments=dict.fromkeys(range(1, 41), "x" * 2000)))
    tab.follow(links.fragment(Link.to_replay(game.rewound(3))))
    type_in(tab, "More")
    assert "80000 characters in all" in shown(tab)
    assert 0 not in stored(tab)[0]


def test_a_link_opens_at_its_moment_with_its_comments_as_text(browser):
    tab = browser.open(LINK)
    assert (tab.screen.moment, "<b>Four</b>\nlines" in shown(tab)) == (4, True)
    assert [mark["tag"] for mark in tab.elements_in("track")].count("i") == 3
    tab.key("n")
    assert (tab.screen.moment, tab.spoken[-1]) == (9, "Comment: Nine")
    assert tab.reloaded().screen.moment == 9
    tab.key("N")
    tab.press("seek-comment", -1)
    assert (tab.screen.moment, tab.spoken[-1]) == (0, "Comment: Start")
    assert not tab.repeated_ids()


def test_a_reader_is_told_where_edits_are_kept(browser):
    tab = browser.open(LINK)
    type_in(tab, "Mine")
    assert "Saved with the game, in this browser" in shown(tab)
    assert (tab.save.origin, stored(tab)[0][4]) == (Watched(), "Mine")

    embed = Tab(Host(ROUTES, None, ADDRESS, framed=True), Entries(LINK))
    type_in(embed, "Mine")
    assert "until the page closes" in shown(embed)
    embed.press("save-record")
    assert next(read_games(embed.download)).record.comments[4] == "Mine"


def test_a_full_browser_reloads_to_the_same_step_and_text(browser):
    browser.room = 0
    tab = browser.open(LINK)
    tab.press("step", 1)
    type_in(tab, "Mine")
    assert "This browser is full" in shown(tab)
    tab = tab.reloaded()
    assert (tab.screen.moment, exported(tab)[5]) == (5, "Mine")


def test_a_game_that_was_not_saved_is_saved_by_its_first_comment(browser):
    tab = browser.open("#" + links.fragment(Link.to_position(GAME, 5)))
    tab.send("replay")
    tab.press("write-comment")
    assert not tab.saved
    type_in(tab, "A", "Ab")
    assert (tab.saved[0].origin, stored(tab)) == (Practice(), [{0: "Ab"}])


def test_a_game_deleted_elsewhere_is_kept_as_a_replay_once_it_is_written_on(browser, tab):
    del browser[f"applejack:game:{replaying(tab, NOTED, 2).save.id}"]
    tab.send("stored-elsewhere", "")
    type_in(tab, "Two")
    assert (tab.saved[0].origin, list(stored(tab)[0])) == (Watched(), [0, 2, 4, 9])


def test_commenting_on_another_saved_game_leaves_the_open_one_open(tab):
    tab.receive(GAME)
    first = tab.save.id
    tab.receive(Game.new(["Bo"], seed=2))
    tab.send("go", "shelf")
    tab.press("replay-saved", first)
    tab.send("scrub", 0)
    type_in(tab, "Hi")
    assert tab.model.store.shelf.load(first).game.record.comments == {0: "Hi"}
    assert tab.model.store.shelf.open_id == tab.save.id != first


def test_two_tabs_follow_each_others_comments(browser, tab):
    replaying(tab, NOTED, 9)
    other = browser.open()
    other.send("replay")
    other.send("scrub", 4)
    other.press("write-comment")
    tab.press("write-comment")
    tab.press("delete-comment")
    type_in(other, "Changed")
    tab.send("scrub", 4)
    assert "Changed" in shown(tab)
    assert stored(tab) == [{0: "Start", 4: "Changed"}]
    type_in(tab, "Here")
    type_in(other, "There")
    assert stored(tab)[0][4] == "There\n\nHere"


def test_a_comment_from_another_tab_leaves_the_tile_in_hand(browser, tab):
    tab.receive(GAME.rewound(5))
    tab.press("tile")
    other = browser.open()
    other.send("replay")
    type_in(other, "Hi")
    tab.send("stored-elsewhere", f"game:{tab.save.id}")
    assert tab.screen.choice.tile
    tab.pasture()
    assert stored(tab) == [{0: "Hi"}]


@pytest.mark.parametrize("arrive", [lambda tab: tab.receive(NOTED), lambda tab: tab.follow(LINK)])
def test_an_older_copy_revives_nothing_unless_it_is_asked_to(tab, arrive):
    type_in(replaying(tab, NOTED, 9), "Edited")
    tab.send("scrub", 0)
    tab.press("delete-comment")
    arrive(tab)
    assert (tab.save.origin, stored(tab)) == (Guest(), [{4: "<b>Four</b>\nlines", 9: "Edited"}])
    tab.press("take-offer")
    assert stored(tab) == [NOTED.record.comments]


def test_an_undone_comment_waits_for_a_redo(tab):
    tab.receive(NOTED.rewound(9))
    tab.press("undo")
    assert "Redo brings back the comment" in tab.text
    tab = tab.reloaded()
    assert 9 not in exported(tab)
    tab.press("redo")
    assert exported(tab)[9] == "Nine"
    tab.press("undo")
    tab.play(GAME.record.actions[8])
    assert exported(tab)[9] == "Nine"
    tab.press("undo")
    tab.pasture(-1)
    tab.press("undo")
    tab.press("redo")
    assert 9 not in exported(tab)


def test_copies_take_the_comments_on_the_moves_that_they_share(tab):
    replaying(tab, NOTED, 5).press("play-on")
    assert list(exported(tab)) == [0, 4]
    tab.receive(NOTED)
    tab.send("same-deal")
    assert not exported(tab)
    assert NOTED.record.comments in stored(tab)


@pytest.mark.usefixtures("hasty_coach")
def test_a_review_outlasts_a_comment_and_exports_it(tab):
    replaying(tab).press("switch-coach")
    tab.wait()
    tab.send("scrub", 3)
    type_in(tab, "Three")
    tab.press("close-comment")
    assert "Three" in shown(tab)
    assert "Expected score" in shown(tab)
    assert exported(tab) == {3: "Three"}
    assert tab.model.store.shelf.load(tab.save.id).reviews


@pytest.mark.parametrize("message", ["share device", "share position", "share replay"])
def test_comments_that_do_not_fit_offer_the_file_and_go_only_by_choice(tab, message):
    game = play_randomly(Game.new(["Ada", "Bo"], seed=1), actions=6).commented(2, noise(2000))
    tab.receive(game)
    tab.send(*message.split(" "))
    assert "The comments do not fit in a link" in tab.text
    assert not tab.find(data_do="copy")
    tab.press("save-record")
    assert list(read_games(tab.download)) == [game]
    tab.send(*message.split(" "))
    tab.press("decline-comments")
    assert "The comments are left out" in tab.text
    assert links.read(tab.find(data_do="copy")[0]["data-value"]).game == game.commented(2, "")


def test_a_comment_stays_out_of_the_invitation_and_off_the_relays(network):
    host = hosting(network, Game.new(["Ada", ""], seed=1).commented(0, noise(2000)))
    host.press("invite")
    assert not links.read(host.find(data_do="copy")[0]["data-value"]).game.record.comments
    host.send("close")
    guest = joined(network, host)
    host.pasture()
    type_in(at_the_last_move(host), "Mine")
    settle(network, host, guest)
    guest.pasture()
    settle(network, host, guest)
    assert (len(host.game.steps), list(host.game.record.comments)) == (2, [0, 1])
    assert (guest.game.steps, stored(guest)) == (host.game.steps, [{}])


def test_a_comment_on_a_move_that_a_relay_overrules_is_kept(network):
    host = hosting(network)
    guest, twin = joined(network, host), Person(network).open(host.link("device"))
    twin.press("join")
    settle(network, host, guest, twin)
    for nth, tab in enumerate((host, twin)):
        tab.pasture(nth)
        type_in(at_the_last_move(tab), f"Way {nth}")
    settle(network, host, guest, twin)
    assert host.game.steps == twin.game.steps
    assert {1: "Way 0"} in stored(host)
    assert {1: "Way 1"} in stored(twin)
    assert len(host.saved) + len(twin.saved) == 3


@pytest.mark.parametrize("message", ["share game", "send-move "])
def test_play_by_link_sends_no_comment(tab, message):
    tab.receive(play_randomly(Game.new(["Ada", "Bo"], seed=1), actions=6))
    type_in(at_the_last_move(tab), "Take the red one next")
    tab.send("back")
    tab.send(*message.split(" "))
    sent = links.read(tab.find(data_do="copy")[0]["data-value"])
    assert (sent.game.steps, sent.game.record.comments, sent.revisions) == (tab.game.steps, {}, {})


@pytest.mark.parametrize("use", ["device", "position", "replay"])
def test_a_link_that_carries_comments_says_so_and_can_leave_them_out(tab, use):
    tab.receive(NOTED.rewound(6))
    tab.send("share", use)
    assert "It has 2 comments." in tab.text
    tab.press("decline-comments")
    assert not links.read(tab.find(data_do="copy")[0]["data-value"]).game.record.comments


def test_the_comment_on_a_move_that_was_taken_back_stays_in_a_replay(tab):
    tab.receive(NOTED.rewound(4))
    tab.press("undo")
    tab.pasture(1)
    assert sorted(map(list, stored(tab))) == [[0], [0, 4]]
