"""Past daily deals, played for practice."""

import re
from datetime import date, datetime

import pytest

from applejack.store.saves import daily
from applejack.store.saves.origin import Practice
from tests.ui.screens.test_places import said

YESTERDAY = "2026-12-24"


def offered(tab):
    return [day["data-value"] for day in tab.find(data_do="practise")]


def label(tab, day):
    return re.search(f'data-value="{day}"><[^>]*aria-label="([^"]*)', tab.markup["screen"])[1]


@pytest.mark.usefixtures("hasty_master")
def test_a_past_deal_is_played_without_touching_results_or_the_streak(browser):
    tab = browser.open("#go=daily")
    tab.press("go", "archive")
    tab.press("practise", YESTERDAY)
    assert tab.game.record.supply == daily.deal(YESTERDAY).record.supply
    assert "Practice 24 Dec 2026 Does not count" in tab.text
    score = tab.finish()
    tab.wait()
    tab.receive(tab.game)
    assert tab.reloaded().save.origin == Practice(YESTERDAY)
    tab.press("same-deal")
    tab.finish()
    results = tab.model.store.results
    assert (results.entries(), results.streak(date(2026, 12, 25))) == ({}, 0)
    tab.send("go", "archive")
    assert label(tab, YESTERDAY) == f"24 Dec 2026, best in practice {score}"


def test_a_days_result_is_shown_and_a_practice_under_way_is_resumed(browser):
    browser[f"applejack:daily:{YESTERDAY}"] = '{"version":1,"score":84,"game":"gone"}'
    tab = browser.open("#go=archive")
    tab.press("practise", YESTERDAY)
    tab.pasture()
    begun = tab.save
    tab.travel(-1)
    assert label(tab, YESTERDAY) == "24 Dec 2026, result 84, practice under way"
    tab.press("practise", YESTERDAY)
    assert (tab.save.id, tab.game) == (begun.id, begun.game)


@pytest.mark.parametrize("day", ["2026-12-25", "2026-12-26"])
def test_there_is_no_rehearsing_today_or_tomorrow(browser, day):
    tab = browser.open("#go=archive")
    assert offered(tab)[-1] == YESTERDAY
    tab.send("practise", day)
    assert not tab.saved


def test_the_months_turn_back_and_a_reload_keeps_the_page(browser):
    browser.now = datetime(2028, 4, 1, 12)
    tab = browser.open("#go=archive")
    assert "March 2028" in said(tab)
    assert "aria-disabled" in tab.find(id="month-forward")[0]
    tab.press("archive-month")
    tab = tab.reloaded()
    assert offered(tab) == [f"2028-02-{day:02}" for day in range(1, 30)]
    tab.press("archive-month", "2028-03-01")
    assert len(offered(tab)) == 31
