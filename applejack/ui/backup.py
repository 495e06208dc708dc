"""Everything to one file and back. Restoring only ever adds to what is there."""

import json
from typing import Any, NamedTuple

from applejack.engine.errors import N_, ApplejackError
from applejack.engine.reading import read_json
from applejack.engine.record import Record
from applejack.ui.daily import Diary, Result, read_results, write_results
from applejack.ui.saves import SaveError, Summary
from applejack.ui.settings import Settings
from applejack.ui.shelf import Shelf, leads_to

FORMAT = "applejack-backup"
VERSION = 1
MAX_BYTES = 20_000_000


class Backup(NamedTuple):
    games: dict[str, str]
    """Each saved game's text by its id, as stored, so that damaged ones survive too."""
    daily: dict[str, Result]
    settings: dict[str, Any]


def write(shelf: Shelf, diary: Diary, settings: Settings) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "version": VERSION,
            "settings": settings.stored,
            "daily": write_results(diary.results()),
            "games": shelf.texts(),
        }
    )


def read(content: bytes) -> Backup:
    match list(read_json(content, MAX_BYTES)):
        case [{"format": "applejack-backup", "version": int(version), **rest}]:
            if version > VERSION:
                raise SaveError(N_("it was saved by a newer release of Applejack"))
        case _:
            raise SaveError(N_("this is not an Applejack backup"))
    match rest:
        case {"games": dict(games), "daily": dict(daily), "settings": dict(settings)} if all(
            isinstance(text, str) for text in games.values()
        ):
            return Backup(games, read_results(daily), settings)
    raise SaveError(N_("the backup is damaged"))


def restore(backup: Backup, shelf: Shelf, diary: Diary, settings: Settings) -> int:
    """Returns the number of games that were added or brought up to date."""
    shelf.refresh()
    merged = sum(_merge(shelf, save_id, text) for save_id, text in backup.games.items())
    diary.enter(backup.daily)
    chosen_here = {name: value for name, value in settings.stored.items() if value is not None}
    settings.update(backup.settings | chosen_here)
    return merged


def _merge(shelf: Shelf, save_id: str, text: str) -> bool:
    place, branches = save_id, shelf.branches(save_id)
    while (here := shelf.text(place)) is not None:
        if here == text:
            return False
        ours, theirs = _record(here), _record(text)
        if ours and theirs and leads_to(theirs, ours):
            return False
        if ours and theirs and leads_to(ours, theirs) and theirs.assisted >= ours.assisted:
            break
        place = next(branches)
    shelf.store(place, text)
    return True


def _record(text: str) -> Record | None:
    try:
        Summary.from_text("", text)
        return Record.from_data(json.loads(text)["record"])
    except ApplejackError:
        return None
