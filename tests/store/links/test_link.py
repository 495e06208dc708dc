"""What a link's reader gets."""

from dataclasses import replace

import pytest

from applejack import Game
from applejack.online import seating
from applejack.store import links
from applejack.store.links import Link
from applejack.store.saves.origin import Own, Practice
from applejack.store.saves.save import Save
from applejack.store.saves.sharing import HERE, ByLink
from tests.online.device import CIPHER, delivered

OWN = Save.new(Game.new(["Ada", "Bo"], seed=1), Own())


@pytest.mark.parametrize("origin", [Own(), Practice()])
def test_what_is_practice_for_the_host_is_so_for_the_guest(origin):
    hosted = seating.hosted(replace(OWN, origin=origin), CIPHER)
    assert delivered(Link.to_guests(hosted)).origin == origin


@pytest.mark.parametrize("sharing", [HERE, ByLink()])
def test_ones_other_device_plays_the_game_in_the_same_way(sharing):
    assert delivered(Link.to_own_device(replace(OWN, sharing=sharing))).sharing == sharing


@pytest.mark.parametrize(("version", "cause"), [(3, "cut short"), (4, "newer release")])
def test_a_link_of_an_unknown_kind_is_newer_only_if_its_version_is(version, cause):
    with pytest.raises(links.LinkError, match=cause):
        links.read(f"#tournament={version}.{'x' * 40}")
