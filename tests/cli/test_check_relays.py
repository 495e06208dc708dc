"""`check-relays`, against relays on loopback."""

import pytest

from applejack.site.relays import DEFAULT_RELAYS
from tests.commands import refusal, run
from tools.relay import LocalRelay, SecondRelay

pytestmark = pytest.mark.slow


def test_it_says_of_each_relay_whether_it_stores_a_message():
    with LocalRelay() as one, SecondRelay() as two, LocalRelay(events_a_minute=0) as stingy:
        addresses = one.address, two.address, stingy.address, LocalRelay().address
        some, none = run("check-relays", *addresses), run("check-relays", *addresses[2:])
    lines = some.stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(addresses)
    assert [line.split(maxsplit=1)[1][:45] for line in lines] == [
        *("works", "works"),
        "failed: it refused the message (rate-limited:",
        "failed: no connection (ECONNREFUSED)",
    ]
    assert (some.returncode, none.returncode, len(none.stdout.splitlines())) == (0, 1, 2)


def test_an_address_that_is_no_relays_is_refused():
    assert "is not a relay's address" in refusal(run("check-relays", "relay.invalid"))


def test_the_defaults_leave_out_relays_that_are_known_to_lose_games():
    assert not [
        relay for relay in DEFAULT_RELAYS if relay.split(".")[1] in ("damus", "snort", "oxtr")
    ]
