"""Everything to one file and back. Restoring only ever adds to what is there."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from applejack.engine.errors import N_, ApplejackError
from applejack.engine.reading import read_json
from applejack.ui.daily import Diary
from applejack.ui.saves import Save, SaveError
from applejack.ui.settings import Settings
from applejack.ui.shelf import Shelf, caught_up, trunk

FORMAT = "applejack-backup"
VERSION = 1
MAX_BYTES = 20_000_000


class Backup(NamedTuple):
    games: dict[str, str]
    """Each saved game's text by its id, as stored, so that damaged ones survive too."""
    daily: dict[str, dict[str, Any]]
    settings: dict[str, Any]


def write(shelf: Shelf, diary: Diary, settings: Settings) -> str:
    backup = Backup(shelf.texts(), diary.entries(), settings.stored)
    return json.dumps({"format": FORMAT, "version": VERSION, **backup._asdict()})


def looks_like_one(content: bytes) -> bool:
    return content.startswith(json.dumps({"format": FORMAT})[:-1].encode())


def read(content: bytes) -> Backup:
    data, *others = read_json(content, MAX_BYTES)
    if others or data.get("format") != FORMAT or type(data.get("version")) is not int:
        raise SaveError(N_("this is not an Applejack backup"))
    if data["version"] > VERSION:
        raise SaveError(N_("it was saved by a newer release of Applejack"))
    match data:
        case {"games": dict(games), "daily": dict(daily), "settings": dict(settings)}:
            texts = all(isinstance(text, str) for text in games.values())
            if texts and all(isinstance(entry, dict) for entry in daily.values()):
                return Backup(games, daily, settings)
    raise SaveError(N_("the backup is damaged"))


def restore(backup: Backup, shelf: Shelf, diary: Diary, settings: Settings) -> int:
    """Returns the number of games that were added or brought up to date."""
    shelf.forget()
    here = {(trunk(save_id), text) for save_id, text in shelf.texts().items()}
    known = {name for name, _text in here}
    merged = 0
    for save_id, text in backup.games.items():
        if trunk(save_id) not in known:
            shelf.store(save_id, text)
            merged += 1
        elif (trunk(save_id), text) not in here:
            merged += _merge(shelf, save_id, text)
    for day, entry in backup.daily.items():
        diary.enter(day, entry)
    chosen_here = {name: value for name, value in settings.stored.items() if value is not None}
    settings.update(backup.settings | chosen_here)
    return merged


def _merge(shelf: Shelf, save_id: str, text: str) -> bool:
    try:
        theirs = Save.from_text(save_id, text)
    except ApplejackError:
        theirs = None
    ours = shelf.version_of(save_id, theirs.game) if theirs else None
    if not theirs or not ours:
        shelf.store(shelf.free_id(save_id), text)
    elif len(theirs.game.steps) > len(ours.game.steps):
        game = caught_up(ours, theirs.game).game
        shelf.store(ours.id, replace(theirs, game=game).to_text())
    else:
        return False
    return True
