"""Time for each action, hint and review, natively and in the built page in Chromium."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from tools import browser
from tools.bench_players import matches
from tools.bench_players.matches import Timing

TABLES = ((1, False), (2, False), (3, True), (4, True))
"""Numbers of players, and whether with all the variants."""

_RUN = "code => window.applejackShell.pyodide.runPython(code)"


def speed() -> Iterator[str]:
    yield "Milliseconds as mean / worst / longest slice: native CPU time, then Chromium's clock"
    with browser.serve() as site, browser.chromium() as chromium:
        page = chromium.new_page()
        browser.open_game(page, site.url)
        source = Path(matches.__file__).read_text(encoding="utf-8")
        page.evaluate(_RUN, f"import json, time; bench = {{}}; exec({source!r}, bench)")
        for players, variants in TABLES:
            actions, native = matches.time_everything(players, variants, time.process_time)
            call = f"bench['time_everything']({players}, {variants}, time.perf_counter)"
            page_actions, in_page = json.loads(page.evaluate(_RUN, f"json.dumps({call})"))
            agreement = "the same" if page_actions == actions else "DIFFERENT"
            yield f"  {players}p{', all variants' * variants}: {agreement} moves in both"
            for task, timings in native.items():
                there = [Timing(*timing) for timing in in_page[task]]
                yield f"    {task:<7} {_summary(timings)}   {_summary(there)}"


def _summary(timings: list[Timing]) -> str:
    totals, slices = zip(*timings, strict=True)
    return " /".join(f"{1000 * time:6.0f}" for time in (fmean(totals), max(totals), max(slices)))
