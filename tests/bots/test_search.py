from dataclasses import replace
from random import Random

import pytest

from applejack import Draw, Game, Keep, Pasture, forecast
from applejack.bots import choose
from applejack.bots.lookahead import guesses
from applejack.bots.search import BREADTH
from applejack.bots.thinking import finish
from applejack.engine.box import TILES
from tests.bots import endgames
from tests.bots.positions import ODD_POSITIONS, finder_for, played_by


@pytest.mark.parametrize("name", ODD_POSITIONS)
@pytest.mark.parametrize("action", [Draw(), Keep(), Keep(1)])
def test_a_guess_deals_only_unseen_tiles_and_none_twice(name, action):
    position = ODD_POSITIONS[name]
    if action != Keep(1) and not position.unseen:
        return
    for guess in guesses(position, Random(1)):
        tiles = list(guess.supply(position, action))
        assert len(set(tiles)) == len(tiles) >= min(8, len(position.unseen))
        assert set(tiles) <= position.unseen


def test_between_them_the_guesses_draw_every_tile_once():
    position = Game.new(["Ada"], seed=1).position
    drawn = [next(guess.supply(position, Draw())) for guess in guesses(position, Random(1))]
    assert sorted(drawn) == sorted(position.unseen)


@pytest.mark.parametrize("position", endgames.stored())
def test_the_search_overrules_the_network_and_is_right(position):
    favourite = finish(finder_for(position).ranked(BREADTH))[0].action
    chosen = choose(position, "master")
    assert chosen != favourite, "after training, run `python -m tests.bots.endgames`"
    gain = endgames.exact_worth(position, chosen) - endgames.exact_worth(position, favourite)
    assert gain >= endgames.MARGIN


@pytest.mark.parametrize("deal", range(3))
def test_the_master_pastures_the_tile_that_its_opponent_wants(deal):
    position = played_by("hard", Game.new(["Ada", "Bo"], seed=deal), turns=36).position
    position = replace(position, honey=(0, 20))

    def worth_to_opponent(tile):
        reply = replace(position, turn=37, drawn=tile)
        return max(forecast(reply, action).scores[1].total for action in reply.legal_actions())

    *dull, wanted = sorted((TILES[tile] for tile in sorted(position.unseen)), key=worth_to_opponent)
    # The opponent is offered the second of the mover's two troughs, and the one after it.
    own, shared = position.space.troughs
    piles = {own: tuple(dull[:4]), shared: (dull[4], wanted, *dull[5:7])}
    position = replace(
        position,
        troughs=tuple(piles.get(trough, ()) for trough in range(7)),
        unseen=frozenset(tile.id for tile in dull[7:]),
    )
    assert choose(position, "master") == Pasture(wanted.id, *position.orchard.empty_cells)
