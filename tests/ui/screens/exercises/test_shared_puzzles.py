"""Any position as a puzzle, from its link."""

import json
from dataclasses import replace
from random import Random

import pytest

from applejack import Draw, Game, Keep, Pasture
from applejack.bots.advice import best_moves
from applejack.bots.coach.judging import judge
from applejack.bots.thinking import finish
from applejack.engine.parsing import DamagedError
from applejack.puzzles import Theme, collection
from applejack.store.links import Kind, Link, Room, fragment, read
from applejack.store.saves.origin import Own, Practice
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Seat
from applejack.ui import app
from applejack.ui.coach.why import Why
from applejack.ui.core.host import Host
from tests.games import play_randomly, play_sensibly, seated
from tests.ui.tab import ADDRESS, ROUTES, Entries, Tab

pytestmark = pytest.mark.usefixtures("hasty_coach")

COMMENT = "The <b>hive</b> is the point.\n\nAnd & so on."
PUZZLE = next(
    puzzle
    for puzzle in collection()
    if puzzle.theme is Theme.TWO_HIVES and len(puzzle.game.position.orchard.empty_cells) == 3
)
GAME, BEST = PUZZLE.game, PUZZLE.solutions[0]
POOR = Pasture(BEST.tile, BEST.cell)
SOLO = play_sensibly(Game.new([""], seed=8))


def address(game=GAME, comment=COMMENT):
    return "#" + fragment(Link.to_puzzle(game, len(game.steps), comment), Room.PAGE)


def gives_away(tab):
    return "is the point" in "".join([*tab.markup.values(), *tab.spoken])


def tried(tab, move):
    tab.play(move)
    tab.wait()
    return tab.verdict


def shared_onward(tab):
    tab.send("share")
    link = read(tab.find(data_do="copy")[0]["data-value"])
    return link.kind, link.game.record.comments


@pytest.mark.parametrize(
    ("end", "verdict"),
    [
        (lambda tab: tab.play(BEST), "solved"),
        (lambda tab: tab.press("show-answer"), "shown"),
    ],
)
def test_the_comment_comes_with_the_answer_as_text_and_nothing_is_stored(browser, end, verdict):
    tab = browser.open(address())
    assert "Find the best move" in tab.spoken[-1] and not gives_away(tab)
    end(tab)
    assert tab.verdict == "pending" and not gives_away(tab)
    tab.wait()
    assert tab.verdict == verdict
    assert COMMENT in tab.texts_in("coach") and tab.spoken[-1].endswith(COMMENT)
    assert (dict(browser), tab.repeated_ids()) == ({}, [])


@pytest.mark.parametrize("view", ["close", "replay", "share", "embed"])
def test_a_miss_does_not_give_the_comment_away(browser, view):
    tab = browser.open(address())
    assert tried(tab, POOR) == "missed" and not gives_away(tab)
    tab = tab.reloaded()
    tab.wait()
    tab.send(view)
    tab.send("scrub", len(GAME.steps))
    assert not gives_away(tab)


def test_what_the_author_has_typed_outlasts_a_reload(tab):
    tab.receive(GAME)
    tab.send("share", "puzzle")
    tab.send("puzzle-comment", COMMENT)
    tab = tab.reloaded()
    tab.send("share", "puzzle")
    link = read(tab.find(data_do="copy")[0]["data-value"])
    assert link.game.record.comments == {len(GAME.steps): COMMENT}


def test_the_answer_is_looked_for_while_the_reader_thinks(browser):
    tab = browser.open(address())
    tab.wait()
    assert tab.verdict is None
    tab.play(BEST)
    assert (tab.verdict, tab.model.task) == ("solved", None)


def test_a_try_in_the_middle_of_the_search_is_judged(browser):
    tab = browser.open(address())
    for _slice in range(3):
        app.advance(tab.model)
    assert tried(tab, BEST) == "solved"


@pytest.mark.parametrize("dialog", ["replay", "share", "embed", "full-tab", "menu"])
def test_no_other_view_gives_the_comment_away(browser, dialog):
    tab = browser.open(address())
    tab.send(dialog)
    tab.send("scrub", len(GAME.steps))
    assert not gives_away(tab)


@pytest.mark.parametrize(("seed", "close"), [(5, 0), (0, 1)])
def test_every_last_move_is_right_just_if_none_scores_more(browser, seed, close):
    whole = play_sensibly(Game.new([""], seed=seed))
    game = whole.rewound(len(whole.steps) - 1)
    game = game if game.position.drawn else game.play(Draw())
    moves = game.position.legal_actions()
    scores = {move: game.play(move).position.scores[0].total for move in moves}
    *_others, second, best = sorted(scores.values())
    assert best - second == close
    tab, said = browser.open(address(game, "")), []
    for move, score in scores.items():
        assert tried(tab, move) == ("solved" if score == best else "missed")
        said.append(" ".join(tab.texts_in("coach")))
        assert (f"loses about {best - score} honey" in said[-1]) == (score < best)
        tab.press("try-again")
    assert ("as good as the computer's own choice" in " ".join(said)) == (not close)
    tab.press("show-answer")
    assert "comment" not in tab.text
    assert tab.texts_in("actions")[-1] == "Final score"
    tab.press("play-from-puzzle")
    assert tab.find(data_total=str(best)) and not tab.saved


def test_an_answer_with_no_clear_lead_claims_none(browser):
    tab = browser.open(address(Game.new([""], seed="article 2"), ""))
    tab.press("show-answer")
    tab.wait()
    assert "Another move is at least as good" in tab.text and "better than" not in tab.text


def test_the_only_move_is_right_and_is_compared_with_none(browser):
    games = (play_randomly(Game.new([""], seed=seed), seed) for seed in range(200))
    before = (game.rewound(len(game.steps) - 1) for game in games)
    game = next(game for game in before if len(game.position.legal_actions()) == 1)
    tab = browser.open(address(game))
    assert tried(tab, *game.position.legal_actions()) == "solved"
    assert "There is no other move." in tab.text and COMMENT in tab.text
    tab.send("explain-answer")
    assert tab.model.dialog is None


@pytest.mark.parametrize("after", [Draw, "reserve", "the first move"])
def test_a_computers_seat_at_any_stage_of_a_turn_agrees_with_the_coach(browser, after):
    whole = play_randomly(Game.new(["", "", "Cy"], seed=2, reserve=True, side_b=True))
    stage = {
        Draw: lambda position: position.drawn,
        "reserve": lambda position: position.must_keep,
        "the first move": lambda position: True,
    }[after]
    at = next(n for n, p in enumerate(whole.positions) if p.seat == 1 and stage(p))
    game = seated(whole.rewound(at), None, "easy", "hard")
    tab = browser.open(address(game))
    assert "thinking" not in tab.text and "You" not in tab.text.split()
    hint = finish(best_moves(game.position))[0].action
    other = Keep() if game.position.must_keep else whole.steps[at].action
    assert tried(tab, other) == "solved" or finish(judge(game.position, other)).loss
    tab.press("try-again")
    assert tried(tab, hint) == "solved" and "first try" not in tab.text
    tab.press("play-from-puzzle")
    assert [player.computer for player in tab.game.record.players] == ["master", None, "hard"]
    assert tab.game.record.actions == (*game.record.actions, hint)


def test_a_move_that_costs_the_opponent_more_than_oneself_is_right(browser):
    puzzle = next(
        puzzle
        for puzzle in collection()
        if puzzle.theme is Theme.DENYING
        and finish(judge(puzzle.game.position, puzzle.solutions[0])).loss
    )
    tab = browser.open(address(puzzle.game))
    assert tried(tab, puzzle.solutions[0]) == "solved"
    assert "what the opponents lose" in tab.text


def test_a_reload_keeps_the_verdict_and_the_address_keeps_the_link(browser):
    tab = browser.open(address())
    for move in (POOR, BEST):
        tried(tab, move)
        said = tab.texts_in("coach")
        tab = tab.reloaded()
        tab.wait()
        assert (tab.texts_in("coach"), "#" + tab.entries.fragment) == (said, address())
        tab.press("try-again")


def test_a_reload_returns_to_a_puzzle_that_was_pasted_over_another(browser):
    tab = browser.open(address(SOLO.rewound(3)))
    tab.send("paste")
    tab.model.dialog.text = address()
    tab.send("open-pasted")
    assert tab.reloaded().root["data-actions"] == str(len(GAME.steps))


def test_playing_on_is_practice_and_back_returns_to_the_comment(browser):
    tab = browser.open(address())
    tried(tab, BEST)
    tab.press("explain-answer")
    assert isinstance(tab.model.dialog, Why)
    tab.travel(-1)
    tab.press("play-from-puzzle")
    assert (tab.save.origin, tab.game.record.comments, dict(browser)) == (Practice(), {}, {})
    tab = tab.reloaded()
    assert tab.game.record.actions == (*GAME.record.actions, BEST)
    tab.travel(-1)
    tab = tab.reloaded()
    tab.wait()
    assert tab.verdict == "solved" and COMMENT in tab.text


def test_it_is_shared_onward_as_the_same_puzzle(browser):
    tab = browser.open(address())
    assert shared_onward(tab) == (Kind.PUZZLE, {len(GAME.steps): COMMENT})
    tried(tab, POOR)
    tab.send("export")
    assert "is the point" not in tab.download
    tab.press("show-answer")
    tab.wait()
    tab.press("try-again")
    tab = tab.reloaded()
    tab.send("export")
    assert "is the point" in tab.download


@pytest.mark.parametrize("end", [lambda tab: tab.play(BEST), lambda tab: tab.press("show-answer")])
@pytest.mark.parametrize("way", ["link", "pasted", "left and returned to"])
def test_the_comment_outlasts_a_reload_before_the_answer_and_after_it(browser, way, end):
    tab = browser.open("" if way == "pasted" else address())
    if way == "pasted":
        tab.send("paste")
        tab.send("pasted", address())
        tab.press("open-pasted")
    elif way != "link":
        tab.send("go", "statistics")
        tab.travel(-1)
    assert bool(tab.entries.fragment) == (way == "link")
    tried(tab, POOR)
    tab = tab.reloaded()
    tab.press("try-again")
    end(tab)
    tab.wait()
    tab = tab.reloaded()
    assert tab.find(data_comment=...) and COMMENT in tab.texts_in("coach")


def damaged(bookmark):
    """It, with each of its parts in turn replaced."""
    yield from (7.5, "x", {}, [[]])
    if isinstance(bookmark, list):
        for index, part in enumerate(bookmark):
            for other in damaged(part):
                yield [*bookmark[:index], other, *bookmark[index + 1 :]]


@pytest.mark.parametrize("kind", ["shared", "today", "two-hives"])
def test_a_bookmark_of_the_wrong_shape_is_damaged_and_nothing_else(browser, kind):
    tab = browser.open(address() if kind == "shared" else "#go=puzzles")
    if kind == "today":
        tab.send("todays-puzzle")
    elif kind != "shared":
        tab.press("solve", kind)
    tab.press("show-answer")
    tab.wait()
    whole, screen = json.loads(json.dumps(tab.screen.bookmark(tab.model))), type(tab.screen)
    assert screen.open(tab.model, whole).attempt.final
    assert screen.open(tab.model, [whole[0], "gone", *whole[2:]]) is None
    for bookmark in (*damaged(whole), [["habit", "none"], "", 0, None]):
        if not (isinstance(bookmark, list) and bookmark[1:2] == ["x"]):
            with pytest.raises(DamagedError):
                screen.open(tab.model, bookmark)


def test_a_frame_without_storage_keeps_it_over_a_reload_and_hands_it_to_a_full_tab():
    too_long_for_a_message = Random(0).randbytes(1000).hex()
    link = address(comment=too_long_for_a_message)
    tab = Tab(Host(ROUTES, None, ADDRESS, framed=True), Entries(link))
    tried(tab, POOR)
    assert not tab.find(data_do="back")
    tab = tab.reloaded()
    tab.press("full-tab")
    assert tab.find(href=ADDRESS + link)


@pytest.mark.parametrize("kind", [Kind.PUZZLE, Kind.POSITION])
def test_the_authors_help_is_not_the_readers(browser, kind):
    tab = browser.open("#" + fragment(Link(kind, GAME.amended(assisted=True))))
    assert "With help" not in tab.text and not tab.model.shown.whole.record.assisted


def test_a_finished_game_is_refused(browser):
    tab = browser.open("#" + fragment(Link(Kind.PUZZLE, SOLO)))
    assert "no move to find" in tab.error


def test_it_gives_no_hint_on_a_deal_that_friends_are_playing(tab):
    game = play_sensibly(Game.new(["Ada", "Bo"], seed=2), 4)
    friends = replace(Save.new(game, Own()), sharing=Seat(0))
    tab.model.store.shelf.write(friends)
    tab.model.store.seated.add(friends.id, tab.model.now)
    tab.follow(address(game))
    assert tab.screen.name == "home" and "has to wait" in tab.model.notice.text
