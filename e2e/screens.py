"""A walk past every screen and dialog."""

import json
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from applejack import Game
from applejack.engine.players import LEVELS
from applejack.store.saves import daily
from applejack.store.saves.origin import Campaign, Daily
from applejack.store.saves.save import Save
from e2e import driving
from e2e.driving import FILL, hasty, quick_click, store, until
from tests.games import DATA, play_sensibly
from tests.reviews import backup_of, reviewed
from tools.browser import host_game, import_file, import_game

LONG_NAMES = ["Maximiliána Nejdelšíjménovcelémširémsvě", "Bo", "Cyril", "Dorothea"]
FOUR = play_sensibly(Game.new(LONG_NAMES, seed=3, side_b=True, reserve=True))
SOLO = play_sensibly(Game.new([""], seed=4))
REVIEWED = [reviewed(play_sensibly(Game.new([""], seed=seed))) for seed in range(5, 10)]
PAD = json.loads((DATA / "formats/storage-1-pad.json").read_text(encoding="utf-8"))
_IN_FRONT = "document.querySelector(':modal h2')?.textContent"

press = partial(driving.press, click=quick_click)


def through_menu(page, selector):
    quick_click(page, "#menu-button")
    quick_click(page, f"#menu {selector}")


def visit(page, name):
    page.evaluate(f"location.hash = 'go={name}'")
    page.wait_for_selector(f"#screen-{name}")


def _a_day_with_a_friend():
    """What is stored after today's game, with yesterday's unfinished."""
    today, yesterday = (str(date.today() - timedelta(days)) for days in (0, 1))
    game = play_sensibly(daily.deal(today))
    saves = (
        replace(Save.new(game, Daily(today, today, beat=97)), updated=9, par=game.record.actions),
        Save.new(play_sensibly(daily.deal(yesterday), 3), Daily(yesterday, yesterday)),
    )
    rivals = dict(zip(LEVELS, (30, 60, 80, 100, 110, 120), strict=True), version=1)
    result = {"version": 1, "score": game.position.scores[0].total, "game": saves[0].id}
    return {
        **{f"applejack:game:{save.id}": save.to_text() for save in saves},
        f"applejack:rivals:{today}": json.dumps(rivals),
        f"applejack:daily:{today}": json.dumps(result),
    }


def screens(page):
    """Visits everything that can be shown, and yields its name."""

    def dialog(selector):
        before = page.evaluate(_IN_FRONT)
        quick_click(page, selector)
        until(page, f"before => {_IN_FRONT} && {_IN_FRONT} !== before", before)
        yield selector
        page.keyboard.press("Escape")

    yield "home"
    yield from dialog("#menu-button")
    quick_click(page, "[data-value=more]")
    yield "more"
    yield from dialog("[data-do=rules]")
    press(page, "back")
    press(page, "tutorial")
    yield "tutorial"
    press(page, "leave-tutorial")
    quick_click(page, "[data-value=together]")
    yield "with friends"
    quick_click(page, "main [data-do=set-up]")
    page.fill("#screen-name-1", LONG_NAMES[0])
    page.check("[data-input=computer][value='1:gentle']")
    quick_click(page, "#screen-looks-0")
    page.check("[data-input=head-start][value='0:20']")
    page.check("[value=tokens]")
    page.check("[value=chosen]")
    yield "set-up"
    for name in ("campaign", "friend", "ladder", "daily"):
        visit(page, name)
        yield name
    quick_click(page, "[data-value=archive]")
    yield "past deals"
    press(page, "back")
    press(page, "todays-puzzle")
    yield "a puzzle"
    quick_click(page, "#show-answer")
    yield "a puzzle's answer"
    visit(page, "puzzles")
    yield "puzzles"
    yield from dialog("[data-do=list-puzzles]")

    middle = next(s for s in FOUR.steps[40:] if not s.before.must_keep and not s.before.drawn)
    import_game(page, FOUR.rewound(FOUR.steps.index(middle)))
    quick_click(page, "[data-tile]")
    quick_click(page, f"#cell-{middle.before.orchard.empty_cells[0]}")
    yield "table"
    for name in ("#sum", "#clock", "#player-1"):
        yield from dialog(name)
    for name in ("unseen", "log"):
        quick_click(page, "#clock")
        yield from dialog(f"dialog [data-do={name}]")
    store(page, {"applejack:settings": '{"version": 1, "planning": "on"}'})
    page.wait_for_selector("#timeline li", state="attached")
    yield "table for planning"
    page.evaluate("localStorage.removeItem('applejack:settings')")
    store(page, {})
    for path in "share", "share share-picture", "share embed", "settings", "settings keys", "paste":
        *before, last = path.split()
        driving.from_the_menu(page, *before, click=quick_click)
        yield from dialog(f"dialog[open] [data-do={last}]")
    with hasty(page):
        press(page, "hint")
        page.wait_for_selector("[data-do=show-hint]")
        yield "hint"
    through_menu(page, "[data-do=replay]")
    yield "replay"
    press(page, "write-comment")
    page.fill("#comment-text", "Why not b2?")
    yield "a comment being written"
    quick_click(page, "#write-comment")
    yield "a comment"
    import_game(page, driving.against_computer("gentle"))
    yield "a guided game"
    import_game(page, Game.new(LONG_NAMES, seed=5))
    yield "a table that is passed round"
    invitation = host_game(page)
    press(page, "draw")
    quick_click(page, "#cell-c3")
    press(page, "pasture")
    yield "a seat that waits, with invitations and a move to send"
    yield from dialog("#seats")
    quick_click(page, "[data-invite='1']")
    press(page, "show-qr")
    page.wait_for_selector(".qr-code")
    yield "invitation"
    page.keyboard.press("Escape")
    page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
    page.evaluate("link => { location.href = link }", invitation)
    page.wait_for_selector("[data-do=join]")
    yield "join"
    import_game(page, FOUR)
    import_file(page, b"")
    page.wait_for_selector("[data-error]")
    yield "score pad and error"
    import_game(page, SOLO)
    yield "solo score pad of a guest game"
    press(page, "claim")
    page.wait_for_selector(".takeaways")
    quick_click(page, ".other-ways-folded summary")
    yield "a first result"
    quick_click(page, ".other-ways [data-do=replay]")
    yield "looking back while the coach works"
    press(page, "back")
    import_file(page, backup_of(reviewed(SOLO), reviewed(FOUR), *REVIEWED))
    import_game(page, FOUR)
    quick_click(page, ".other-ways [data-do=replay]")
    yield "the moments that mattered"
    yield from dialog("[data-do=sum-up]")
    quick_click(page, ".moment:last-child")
    yield "a mistake"
    press(page, "find-better")
    yield "looking for the better move"
    press(page, "back")
    press(page, "show")
    yield "the better move"
    store(page, _a_day_with_a_friend())
    visit(page, "daily")
    quick_click(page, ".plain[data-do=open]")
    page.wait_for_selector("[data-do=watch-par]", state="attached")
    yield "a daily result"
    visit(page, "daily")
    yield "today, with a result and yesterday's game"
    import_game(page, SOLO)
    press(page, "undo")
    yield "a practice copy, with a notice that offers the finished game"
    through_menu(page, "[data-value=shelf]")
    yield "shelf"
    yield from dialog("[data-do=delete]")
    page.evaluate(FILL, 20_000)
    import_file(page, backup_of(Save.new(SOLO.rewound(3), Campaign("no room"))))
    yield "a backup that does not fit"
    page.keyboard.press("Escape")
    yield from dialog("[data-do=make-room]")
    page.evaluate("localStorage.removeItem('other-page')")
    visit(page, "statistics")
    page.wait_for_selector("[data-do=train]")
    yield "statistics"
    quick_click(page, "[data-value=achievements]")
    page.wait_for_selector(".feats .sr-only", state="attached")
    yield "achievements"
    visit(page, "strategy")
    yield "strategy"
    saves = Save.new(SOLO, Campaign("old", (61, 72, 83))), Save.new(SOLO, Campaign("new"))
    store(page, {f"applejack:game:{save.id}": save.to_text() for save in saves})
    page.evaluate("location.hash = 'go=campaign'")
    press(page, "look-back")
    page.wait_for_selector("#screen-past-campaign")
    yield "past campaign"
    store(page, PAD)
    page.evaluate("location.hash = 'go=pad'")
    page.wait_for_selector("#screen-pad")
    yield "the pad's cover"
    press(page, "pad-start")
    yield "the pad's sheet, with a faulty entry"
    press(page, "back")
    page.check("[data-input=pad-die][value='2']")
    press(page, "pad-start")
    yield "a harvest on the pad"
    press(page, "back")
    press(page, "pad-open")
    yield "a result on the pad"
