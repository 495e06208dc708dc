"""Opening links, and copying text."""

import zlib
from dataclasses import replace

from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.ui import links, narration, words
from applejack.ui.controls import replay, tabletop
from applejack.ui.controls.navigation import notify, refuse
from applejack.ui.controls.routing import Routes
from applejack.ui.effects import Copy, SetFragment
from applejack.ui.i18n import _, explain, languages, set_language
from applejack.ui.model import Model, Sheet
from applejack.ui.saves import Save
from applejack.ui.setup import Setup, same_deal
from applejack.ui.shelf import leads_to

on = Routes()


@on("link")
def open_link(model: Model, fragment: str) -> None:
    language = links.parameters(fragment[: links.MAX_LENGTH]).get("lang")
    if language in languages():
        set_language(language)
    try:
        link = links.read(fragment)
        if link is None:
            return
        _follow(model, link)
    except ApplejackError as error:
        refuse(model, _("That link was not opened: {why}.", why=explain(error)))
    # Once the game is saved, a reload must resume it and not open the link again.
    if not model.storage.failing:
        model.effects.append(SetFragment(f"lang={language}" if language in languages() else ""))


def _follow(model: Model, link: links.Link) -> None:
    record = link.game.record
    match link.kind:
        case "new":
            setup = Setup.like(record)
            chosen = record.harvest_order if link.id == links.CHOSEN_ORDER else None
            tabletop.begin(model, Save(setup._replace(tokens=chosen).deal()))
        case "deal":
            tabletop.begin(model, Save(same_deal(record), beat=link.beat))
            if link.beat is not None:
                notify(model, _("The score to beat on this deal: {score}", score=link.beat))
        case "position":
            tabletop.begin(model, Save(link.game, guest=True))
        case "replay":
            # Named after its content, so that opening it twice shelves it once.
            name = f"r{zlib.crc32(link.game.to_json().encode()):08x}"
            _shelve(model, Save(link.game, name, guest=True))
            replay.watch(model, link.game, back="table")
        case _:
            _continue(model, link)


def _shelve(model: Model, save: Save) -> None:
    if model.shelf.text(save.id) is None:
        tabletop.begin(model, save)
    else:
        tabletop.reopen(model, save.id)


def _continue(model: Model, link: links.Link) -> None:
    """Play by link. A saved game only ever grows: a link that disagrees gets a save of its own."""
    theirs = link.game
    for save_id in model.shelf.branches(link.id):
        if model.shelf.text(save_id) is None:
            break
        try:
            save = model.shelf.load(save_id)
        except ApplejackError:
            continue
        ours = save.game
        if leads_to(theirs.record, ours.record):
            tabletop.reopen(model, save_id)
            if len(theirs.steps) < len(ours.steps):
                notify(model, _("That link is older than your game, which is left as it was."))
            return
        if leads_to(ours.record, theirs.record):
            assisted = ours.record.assisted or theirs.record.assisted
            record = replace(ours.record, actions=theirs.record.actions, assisted=assisted)
            tabletop.begin(model, replace(save, game=replace(theirs, record=record), redo=()))
            notify(model, _news(theirs, len(ours.steps)))
            return
    tabletop.begin(model, Save(theirs, save_id))
    if save_id != link.id:
        notify(model, _("That link differs from your saved game, so both have been kept."))
    elif theirs.steps:
        round_began = theirs.position.turn - max(1, theirs.position.players - 1)
        notify(model, _news(theirs, sum(s.before.turn < round_began for s in theirs.steps)))


def _news(game: Game, seen: int) -> str:
    events = [event for step in game.steps[seen:] for event in step.events]
    story = narration.spoken(events, words.names(game.record.players))
    return _("Since you last looked: {story}", story=story)


@on("copy")
def copy(model: Model, text: str) -> None:
    model.effects.append(Copy(text))


@on("copied")
def copied(model: Model, _text: str) -> None:
    if model.sheet:
        model.copied = True
    else:
        notify(model, _("Copied."))


@on("not-copied")
def not_copied(model: Model, text: str) -> None:
    model.sheet, model.copied = Sheet("text", text), False
