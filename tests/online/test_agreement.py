"""What one message may change in a save."""

from dataclasses import replace

import pytest

from applejack import Draw, Game, Pasture
from applejack.online import agreement, seating
from applejack.online.messages import Moves, Rematch
from applejack.store.links import Link
from applejack.store.saves.notes import Greeting, Join, Leave, PutAway, Word
from applejack.store.saves.origin import Own
from applejack.store.saves.save import Save
from tests.games import play_randomly
from tests.online.device import CIPHER, delivered

GAME = Game.new(["Ada", "Bo"], seed=1)
HOST = seating.hosted(Save.new(GAME, Own()), CIPHER)
GUEST = seating.claimed(seating.invited(delivered(Link.to_guests(HOST)), "", 5))
DRAWN = GAME.play(Draw())
PLACED = DRAWN.play(Pasture(DRAWN.position.drawn.id, "c3"))


def signed(save, game):
    return Moves(
        game.record.actions, agreement.signed(replace(save, game=game), CIPHER).seat.vouches
    )


def heard(save, message):
    return agreement.heard(save, message, CIPHER)


def seated_as(save, **fields):
    return replace(save, sharing=replace(save.seat, **fields))


@pytest.mark.parametrize(("vouched", "sent"), [(GAME, DRAWN), (DRAWN, PLACED)])
def test_not_one_action_is_taken_beyond_those_that_were_signed(vouched, sent):
    forged = signed(HOST, vouched)._replace(actions=sent.record.actions)
    assert heard(GUEST, forged).game == GAME
    assert heard(GUEST, signed(HOST, sent)).game == sent


def test_a_signature_holds_for_its_own_game_name_and_actions_only():
    honest = signed(HOST, PLACED)
    elsewhere = DRAWN.play(Pasture(DRAWN.position.drawn.id, "a1"))
    for forged in (
        signed(replace(HOST, identity="another"), PLACED),
        honest._replace(vouches={0: honest.vouches[0]._replace(name="Eve")}),
        honest._replace(actions=elsewhere.record.actions),
    ):
        assert heard(GUEST, forged) == GUEST


def test_what_is_signed_is_as_in_version_1():
    """Every release must sign the very same text."""
    statement = f'["applejack","{HOST.identity}",0,"Ada","draw,{PLACED.record.actions[1]}"]'
    vouch = signed(HOST, PLACED).vouches[0]
    assert CIPHER.verify(HOST.seat.keys.public[0], statement, vouch.signature)


def test_a_rematch_is_heard_only_once_the_game_is_over_and_then_stays():
    assert not heard(replace(GUEST, game=PLACED), Rematch()).seat.rematch
    over, quiet = replace(GUEST, game=play_randomly(GAME)), Moves((), {})
    assert not heard(over, quiet).seat.rematch
    assert heard(heard(over, Rematch()), quiet).seat.rematch


@pytest.mark.parametrize(
    "note", [Join(0, 0, "Ada", True), Leave(0, 0, 3), PutAway(0), Greeting(0, Word.HELLO, 0, 1)]
)
def test_a_note_counts_only_as_its_own_seat_signed_it(note):
    def as_signed(save, unsigned):
        return agreement.signed(seated_as(save, notes={note.slot: unsigned}), CIPHER).seat.notes[
            note.slot
        ]

    genuine = as_signed(HOST, note)
    assert heard(GUEST, genuine).seat.notes == {note.slot: genuine}
    impostor = seated_as(HOST, keys=HOST.seat.keys._replace(own=GUEST.seat.keys.own))
    for forged in note, as_signed(impostor, note), as_signed(replace(HOST, identity="x"), note):
        assert heard(GUEST, forged) == GUEST


def test_a_seats_actions_need_no_signature_only_once_it_has_been_left():
    unsigned = Moves(PLACED.record.actions, {})
    assert heard(GUEST, unsigned).game == GAME
    assert heard(replace(GUEST, sharing=GUEST.seat.noting(Leave(0, 0, 0))), unsigned).game == PLACED


def test_a_seat_that_is_heard_again_needs_no_links_but_our_own_choice_stands():
    away = seated_as(GUEST, by_link=frozenset({0, 1}))
    assert heard(away, signed(HOST, PLACED)).seat.by_link == {1}


def test_an_answer_shows_that_our_move_has_arrived():
    ours = agreement.signed(replace(HOST, game=PLACED).with_unsent(2), CIPHER)
    after = heard(ours, signed(GUEST, PLACED.play(Draw())))
    assert (len(after.game.steps), after.seat.unsent) == (3, 0)


def test_an_old_message_replaces_no_newer_signature():
    now = heard(GUEST, signed(HOST, PLACED))
    assert heard(now, signed(HOST.renamed({0: "Old"}), DRAWN)) == now


def test_a_signature_counts_only_for_a_seat_and_actions_that_there_are():
    vouch = signed(HOST, PLACED).vouches[0]
    for vouches in {3: vouch}, {0: vouch._replace(actions=3)}:
        assert heard(GUEST, Moves(PLACED.record.actions, vouches)) == GUEST
