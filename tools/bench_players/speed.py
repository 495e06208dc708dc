"""Time for each action, hint and review, natively and in the built page in Chromium."""

import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from applejack.engine.players import LEVELS
from tools import browser
from tools.bench_players import matches
from tools.bench_players.markdown import figure, table
from tools.bench_players.matches import Timing

SET_UPS = ((1, False), (2, False), (3, True), (4, True))
"""Numbers of players, and whether with all the variants."""
HEADINGS = (
    "Task",
    "Native, lowest mean",
    "Native, highest mean",
    "Chromium, lowest mean",
    "Chromium, highest mean",
    "Chromium, slowest",
    "Chromium, longest without a pause",
)

_RUN = "code => window.applejackShell.pyodide.runPython(code)"

Timings = dict[str, list[list[Timing]]]
"""By task, then by set-up."""


def speed(levels: Sequence[str] = LEVELS) -> Iterator[str]:
    native, in_page = _measure(levels)
    return table(HEADINGS, (_row(task, native[task], in_page[task]) for task in native))


def _measure(levels: Sequence[str]) -> tuple[Timings, Timings]:
    native: Timings = {}
    in_page: Timings = {}
    with browser.serve() as site, browser.chromium() as chromium:
        page = chromium.new_page()
        browser.open_game(page, site.url)
        source = Path(matches.__file__).read_text(encoding="utf-8")
        page.evaluate(_RUN, f"import json, time; bench = {{}}; exec({source!r}, bench)")
        for players, variants in SET_UPS:
            actions, here = matches.time_everything(players, variants, time.process_time, levels)
            call = f"bench['time_everything']({players}, {variants}, time.perf_counter, {levels})"
            page_actions, there = json.loads(page.evaluate(_RUN, f"json.dumps({call})"))
            if page_actions != actions:
                raise SystemExit(f"With {players} playing, Chromium made other moves.")
            for task, timings in here.items():
                native.setdefault(task, []).append(timings)
                in_page.setdefault(task, []).append([Timing(*timing) for timing in there[task]])
    return native, in_page


def _row(task: str, native: list[list[Timing]], in_page: list[list[Timing]]) -> list[str]:
    seconds = (
        *_range_of_means(native),
        *_range_of_means(in_page),
        max(timing.total for game in in_page for timing in game),
        max(timing.longest_slice for game in in_page for timing in game),
    )
    return [task, *(figure(1000 * each, 0) for each in seconds)]


def _range_of_means(games: list[list[Timing]]) -> tuple[float, float]:
    means = [fmean(timing.total for timing in game) for game in games]
    return min(means), max(means)
