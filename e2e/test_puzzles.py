"""A puzzle on a phone."""

from playwright.sync_api import expect

from applejack.puzzles import Theme, collection
from e2e import looking
from e2e.driving import confirm, press


def test_a_miss_and_a_solve_stay_in_view_and_count(started):
    puzzle = next(puzzle for puzzle in collection() if puzzle.theme is Theme.TWO_HIVES)
    page = started(looking.PHONE)
    page.evaluate("location.hash = 'go=puzzles'")
    page.click("#set-two-hives")
    confirm(page, puzzle.game, puzzle.comparison.other)
    expect(page.get_by_role("region", name="Verdict")).to_contain_text("loses about")
    press(page, "try-again")
    confirm(page, puzzle.game, puzzle.solutions[0])
    expect(page.locator("html")).to_have_attribute("data-verdict", "solved")
    expect(page.get_by_role("region", name="Verdict")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Next puzzle")).to_be_focused()
    page.go_back()
    expect(page.locator("#set-two-hives")).to_contain_text("Solved: 1 of")
