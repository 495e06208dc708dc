"""Whatever is stored either reads, or is refused as damaged. Any other error is a bug."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest

from applejack import Draw, Game
from applejack.engine.errors import ApplejackError
from applejack.store.arriving import backup
from applejack.store.links import Link, packing
from applejack.store.progress.achievements import feats
from applejack.store.saves import daily, glance, summary
from applejack.store.saves.origin import Campaign, Daily, Own, Practice
from applejack.store.saves.save import Save
from applejack.store.saves.sharing import ByLink, Here
from applejack.store.store import Store
from tests.damage import spoilt
from tests.games import play_randomly
from tests.storage import FakeStorage, restore
from tests.store.test_formats import FORMATS

SOLO = play_randomly(Game.new([""], seed=1, reserve=True, apple_tokens=True), actions=3)
DUEL = Save.new(Game.new(["Ada", "Bo"], seed=1).play(Draw()), Own())
(SEATED,) = (
    Save.from_text("a", text)
    for key, text in json.loads((FORMATS / "seats-1.json").read_text())["storage"].items()
    if ":game:" in key
)
SAVES = {
    "campaign": replace(Save.new(SOLO.commented(3, "A"), Campaign("c", (70,))).undone(), lot=0),
    "daily": Save.new(daily.deal("2026-12-25"), Daily("2026-12-25", "2026-12-26", True, 90)),
    "practice": replace(Save.new(SOLO, Practice("2026-12-01")), received=frozenset("a")),
    "by link": replace(DUEL, sharing=ByLink(1), revisions={"a": 2}),
    "seated": SEATED,
}


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_a_save(save):
    assert Save.from_text(save.id, save.to_text()).sharing == save.sharing
    readable = 0
    for data in spoilt(json.loads(save.to_text()), depth=3):
        if game := summary.skim("a", json.dumps(data)):
            glance.orchard(game, glance.seat_to_move(game)), glance.needs_us(game), feats(game)
            with suppress(ApplejackError):
                readable += bool(Save.from_text("a", json.dumps(data)).to_text())
    assert readable


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_a_link(save):
    link = Link.to_own_device(save)
    header, newline, rest = packing.pack(link, link.game.record).partition(b"\n")
    readable = 0
    for data in spoilt(json.loads(header), depth=3):
        with suppress(ApplejackError):
            body = json.dumps(data).encode() + newline + rest
            readable += bool(packing.unpack(link.kind, body).to_save().to_text())
    assert readable


def test_a_backup_and_what_was_earned():
    store = Store(FakeStorage(json.loads((FORMATS / "storage-1-earned.json").read_text())), None)
    whole = json.loads(backup.write(store)) | {"games": {}}
    key, text = next(iter(whole["earned"].items()))
    entries = (whole | {"earned": {key: json.dumps(data)}} for data in spoilt(json.loads(text)))
    readable = 0
    for data in (*spoilt(whole, depth=3), *entries):
        with suppress(ApplejackError):
            restore(json.dumps(data), other := Store(FakeStorage(), None))
            readable += bool(other.finishes())
    assert readable


def test_a_bug_in_a_reader_is_not_taken_for_damage(monkeypatch):
    monkeypatch.setattr(summary, "read_origin", lambda data, day: data.no_such_thing)
    with pytest.raises(AttributeError):
        Store(FakeStorage({"applejack:game:a": DUEL.to_text()}), None).shelf.listing()


@pytest.mark.parametrize(
    ("save", "stray", "sharing"),
    [(DUEL, {"unsent": 1}, Here()), (SEATED, {"by_link": True}, SEATED.sharing)],
)
def test_keys_that_mean_nothing_together_read_as_one_way_of_sharing(save, stray, sharing):
    assert Save.from_text("a", json.dumps(json.loads(save.to_text()) | stray)).sharing == sharing
