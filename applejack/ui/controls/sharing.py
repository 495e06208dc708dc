"""Opening links, and copying text."""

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
from applejack.ui.shelf import caught_up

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
        if isinstance(error, links.NewerLinkError):
            return  # It stays in the address, for after the update.
    # Once the game is saved, a reload must resume it and not open the link again.
    if not model.storage.failing:
        model.effects.append(SetFragment(f"lang={language}" if language in languages() else ""))


def _follow(model: Model, link: links.Link) -> None:
    record = link.game.record
    match link.kind:
        case "new":
            tabletop.begin(model, Setup.like(record, link.chosen_order).start())
        case "deal":
            tabletop.begin(model, Save(same_deal(record), beat=link.beat))
            if link.beat is not None:
                notify(model, _("The score to beat on this deal: {score}", score=link.beat))
        case "position":
            tabletop.begin(model, Save(link.game, guest=True))
        case "replay":
            tabletop.open_once(model, Save(link.game, guest=True))
            replay.watch(model, link.game, back="table")
        case _:
            _continue(model, link.id, link.game)


def _continue(model: Model, save_id: str, theirs: Game) -> None:
    """Play by link. A saved game only ever grows: a link that disagrees gets a save of its own."""
    ours, position = model.shelf.version_of(save_id, theirs), theirs.position
    solo = position.players == 1
    if not ours:
        free_id = model.shelf.free_id(save_id)
        # A solo game that arrives by link may be anybody's.
        tabletop.begin(model, Save(theirs, free_id, guest=solo, by_link=not solo))
        if free_id != save_id:
            notify(model, _("That link differs from your saved game, so both have been kept."))
        elif theirs.steps:
            round_began = position.turn - max(1, position.players - 1)
            notify(model, _news(theirs, sum(s.before.turn < round_began for s in theirs.steps)))
    elif len(theirs.steps) > len(ours.game.steps):
        tabletop.begin(model, replace(caught_up(ours, theirs), by_link=not solo))
        notify(model, _news(theirs, len(ours.game.steps)))
    else:
        tabletop.reopen(model, ours.id)
        if len(theirs.steps) < len(ours.game.steps):
            notify(model, _("That link is older than your game, which is left as it was."))


def _news(game: Game, seen: int) -> str:
    names = words.names(game.record.players)
    story = "; ".join(narration.recaps(game.steps[seen:], names)) or narration.spoken(
        game.steps[-1].events, names
    )
    return _("Since you last looked: {story}", story=story)


@on("copy")
def copy(model: Model, text: str) -> None:
    model.effects.append(Copy(text))
    table = model.table
    if (
        table
        and "#game=" in text
        and table.position.players > 1
        and not tabletop.catch_up(model, table)
    ):
        table.unsent = False
        tabletop.store(model, table, replace(table.save, by_link=True))


@on("copied")
def copied(model: Model, _text: str) -> None:
    if model.sheet:
        model.copied = True
    else:
        notify(model, _("Copied."))


@on("not-copied")
def not_copied(model: Model, text: str) -> None:
    model.sheet, model.copied = Sheet("text", text), False
