"""What releases have stored. These files must never be edited."""

import json

import pytest

from applejack.engine.players import LEVELS
from applejack.store import links
from applejack.store.progress.achievements import Feat
from applejack.store.progress.statistics import gather
from applejack.store.saves.origin import (
    Campaign,
    Challenge,
    Daily,
    Guest,
    Own,
    Practice,
    Retry,
    Tally,
    Watched,
)
from applejack.store.saves.save import Save
from applejack.store.saves.sharing import ByLink, Here
from applejack.store.store import Store
from tests.games import DATA
from tests.storage import FakeStorage, restore

FORMATS = DATA / "formats"


def stored(name):
    return Store(FakeStorage(json.loads((FORMATS / name).read_text())), None)


def restored(name):
    store = Store(FakeStorage(), None)
    restore(stored(name), store)
    return store


@pytest.mark.parametrize("opened", [stored, restored])
def test_every_kind_of_game_of_the_first_release_keeps_its_standing(opened):
    store = opened("storage-1-kinds.json")
    shelf = store.shelf
    campaign = shelf.load("abbd1874c790").origin.id
    assert {save_id: shelf.load(save_id).origin for save_id in shelf.texts()} == {
        "abbd1874c790": Campaign(campaign),
        "44aa459a37ff": Campaign(campaign, (115,)),
        "7defc4886262": Daily("2026-12-25", begun="2026-12-25"),
        "32b68696e804": Daily("2026-12-25", begun="2026-12-25", retry=True),
        "13dbb4e98198": Daily("2026-12-25", begun="2026-12-27", retry=True),
        "6fb389e54b30": Daily("2026-12-27", begun="2026-12-27"),
        "276cce309b6f": Challenge(94),
        "d262b7f83949": Retry(94),
        "0123456789ab": Own(),
        "ba9876543210": Guest(),
    }
    assert shelf.load("0123456789ab").sharing == ByLink()
    assert [gather(store.finishes(), tally).scores(1) for tally in Tally] == [[115, 91], [84]]


@pytest.mark.parametrize("opened", [stored, restored])
def test_the_keys_for_origins_and_identities(opened):
    store = opened("storage-1-origins.json")
    saves = {save_id: store.shelf.load(save_id) for save_id in store.shelf.texts()}
    assert {(save.origin, save.identity is None) for save in saves.values()} == {
        (Daily("2026-12-20", begun="2026-12-25"), True),
        (Practice(), False),
        (Watched(), True),
    }
    assert store.results.result("2026-12-20").late
    for save_id, save in saves.items():
        before = json.loads(store.shelf.text(save_id))
        before.pop("guest", None)  # Beside `practice` or `watched` it says nothing.
        assert json.loads(save.to_text()) == before
        assert Save.from_text(save_id, save.to_text()) == save


def test_a_link_to_ones_own_device():
    fragment = json.loads((FORMATS / "links-1-origins.json").read_text())["game"]
    save = links.read(fragment).to_save()
    assert save.origin == Campaign("6812c556a757", (84,), assisted=True)
    assert (save.id, save.identity, save.chosen_order) == ("0123456789ab", None, True)


@pytest.mark.parametrize("origin", [Campaign("c", (-1,)), Challenge(10**6), Daily("x", "y", True)])
def test_a_link_with_an_impossible_origin_is_refused(origin):
    link = links.read(json.loads((FORMATS / "links-1-origins.json").read_text())["game"])
    link = link._replace(origin=origin, game=link.game.amended(daily="2026-12-25"))
    with pytest.raises(links.LinkError, match="altered"):
        links.read(links.fragment(link))


@pytest.mark.parametrize("opened", [stored, restored])
def test_a_past_deal_and_the_level_keen(opened):
    shelf = opened("storage-1-ladder.json").shelf
    assert shelf.load("5d0c1e7a92b4").origin == Practice("2026-12-20")
    assert shelf.load("a41f09c3be77").game.record.players[1].computer == "keen"


@pytest.mark.parametrize("opened", [stored, restored])
def test_what_4893fbd_stored_of_days_imports_and_links(opened):
    store = opened("storage-1-days.json")
    saves = {save_id: store.shelf.load(save_id) for save_id in store.shelf.texts()}
    for save_id, save in saves.items():
        assert json.loads(save.to_text()) == json.loads(store.shelf.text(save_id))
    assert {type(save.sharing) for save in saves.values()} == {Here, ByLink}
    assert [gather(store.finishes(), tally).scores(1) for tally in Tally] == [
        [90, 137],
        [99, 99, 80],
    ]

    store.days.catch_up("2026-12-25", store.shelf.listing().games)
    results = {day: store.results.result(day) for day in store.results.entries()}
    assert {day: (result.score, result.helped) for day, result in results.items()} == {
        "2026-12-22": (90, False),  # An import that had become the result stays so.
        "2026-12-23": (99, False),  # So does a retry after a game with help.
        "2026-12-24": (80, True),  # A game with help had none, and now has.
    }
    assert store.days.under_way("2026-12-25", store.shelf.listing().games)


@pytest.mark.parametrize("opened", [stored, restored])
def test_what_deleted_games_earned_a_helped_day_and_received_comments(opened):
    store = opened("storage-1-earned.json")
    statistics = gather(store.finishes(), Tally.UNASSISTED)
    assert (statistics.next_rival, statistics.best_campaign) == ("master", 453)
    assert Feat.GREAT_CAMPAIGN in {feat for finish in store.finishes() for feat in finish.feats}
    assert store.results.result("2026-12-24").helped
    saves = [store.shelf.load(save_id) for save_id in store.shelf.texts()]
    assert [len(save.received) for save in saves if save.origin == Watched()] == [1]
    assert store.days["2026-12-25"].game in store.shelf.texts()


def test_the_rivals_scores_a_friends_score_and_a_deleted_games_shortfall():
    store = stored("storage-1-rivals.json")
    assert list(store.rivals.all_on("2026-12-24")) == list(LEVELS)
    assert store.days["2026-12-25"].beat == 88
    for kept in (store, restored("storage-1-rivals.json")):
        assert [game.origin for game in kept.shelf.listing().games] == [Practice("2026-12-24", 97)]
        assert [finish.shortfall for finish in kept.finishes()] == [10.0]
