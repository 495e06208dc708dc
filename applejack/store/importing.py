"""Taking in a file of records."""

from collections.abc import Sequence

from applejack.store.merge import Outcome
from applejack.store.report import Report
from applejack.store.saves import Save
from applejack.store.shelf import Merged
from applejack.store.store import Store


def take_in(store: Store, saves: Sequence[Save]) -> tuple[list[Merged], Report]:
    days = filter(None, (save.game.record.daily for save in saves))
    before = {day: store.results.result(day) for day in days}
    merged = store.shelf.merge(saves)
    results = {
        day: Outcome.UPDATED if result else Outcome.ADDED
        for day, result in before.items()
        if store.results.result(day) != result
    }
    return merged, Report.of(store, merged, results)
