import json
import re

import pytest

from applejack import Game
from applejack.engine.position import TURNS_EACH
from applejack.ui.screens import strategy
from tools.strategy import measures
from tools.strategy.claims import ABOVE, BELOW, CLAIMS, Claim, Figures

DATA = json.loads(strategy.FIGURES.read_bytes())


@pytest.mark.parametrize("name", CLAIMS)
def test_each_claim_is_true_of_its_figures(name):
    assert CLAIMS[name].holds(Figures(**DATA["claims"][name]))


def test_the_master_nearly_always_plants():
    assert DATA["claims"]["pastures"]["master"] < TURNS_EACH / 10


@pytest.mark.parametrize(("language", "point"), [("en", "."), ("cs", ",")])
def test_the_page_shows_every_claim_with_its_own_figures(tab, language, point):
    tab.send("language", language)
    tab.follow("#go=strategy")
    shown = re.findall(r"<dd>(.*?)</dd>", tab.markup["screen"])
    measured = [DATA["claims"][name][whose] for name in CLAIMS for whose in ("master", "other")]
    for text, value in zip(shown, measured, strict=True):
        assert text in (f"{value:.0f}", f"{value:.1f}".replace(".", point))
    assert f" {DATA['deals']} " in tab.text


def test_more_leads_there_and_it_leads_to_a_game(tab):
    tab.press("go", "more")
    tab.press("go", "strategy")
    assert (tab.screen.name, tab.model.dialog) == ("strategy", None)
    tab.press("quick-solo")
    assert tab.game.position.players == 1


def test_a_claim_is_measured_deal_by_deal_and_needs_a_clear_gap():
    figures = Claim(float, ABOVE).measured([110, 52], [100, 40])
    assert figures == (81, 70, 1)
    assert Claim(float, ABOVE).holds(figures)
    assert not Claim(float, BELOW).holds(figures)
    assert not Claim(float, ABOVE).holds(figures._replace(error=4))


def test_the_measures_count_what_the_page_says():
    """Both tiles meet the rim, at 8 and 6. The second, which is not mixed, wastes a hive."""
    new = Game.new([""], seed=1)
    game = new.play("plant 72 e1 1").play("plant 30 a1 4").play("pasture 29 c3")
    assert (measures.hive_honey(game), measures.wasted_hives(game)) == (14, 1)
    assert (measures.harvests_in_play(game), measures.idle_apples(game)) == (2, 5)
    assert (measures.pastures(game), measures.short_turns(game)) == (1, 0)
    for quality, means in ((measures.price, (9.5, 8.5)), (measures.mixed, (50, 25))):
        assert (measures.taken(quality)(game), measures.offered(quality)(game)) == means
    poor = new.play("plant 72 c3 0").play("draw")
    assert measures.short_turns(poor.play(f"pasture {poor.position.drawn.id} a1")) == 1
