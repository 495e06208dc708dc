"""Playing an action at a table, and making known what came of it."""

from collections.abc import Sequence
from dataclasses import replace

from applejack.engine import events as ev
from applejack.engine.actions import Action
from applejack.engine.game import Step
from applejack.engine.record import only_person
from applejack.ui.core.effects import Announce, Focus, Request, Sound
from applejack.ui.core.model import Model
from applejack.ui.table.state import Table
from applejack.ui.text import narration, words

_SOUNDS = {
    ev.Planted: "plant",
    ev.Pastured: "plant",
    ev.HivesMet: "honey",
    ev.CentreReached: "honey",
    ev.Harvested: "harvest",
    ev.Blossomed: "harvest",
}


def play(model: Model, table: Table, action: Action) -> bool:
    """Returns False if the game has changed elsewhere, and the action was not played."""
    save = table.save
    redo = save.redo[1:] if save.redo[:1] == (action,) else ()
    if played := table.change(model, replace(save, game=save.game.play(action), redo=redo)):
        tell(model, table, table.game.steps[-1:])
    return played


def tell(model: Model, table: Table, steps: Sequence[Step]) -> None:
    position, players = table.position, table.game.record.players
    names, you = words.names(players), only_person(players)
    events = [event for step in steps for event in step.events]
    spoken = [narration.spoken(events, names)]
    if position.over:
        spoken += [narration.verdict(position, names, you), narration.read_scores(position, names)]
        model.effects.append(Focus("heading"))
    elif table.live:
        spoken.append(narration.prompt(position, names, you))
        table.lead_on(model, only_from="play")
    model.effects.append(Announce(" ".join(spoken)))
    if model.store.settings["sound"] == "on":
        paid = (event for event in events if isinstance(event, ev.Payment) and event.honey)
        model.effects.append(Sound(tuple(dict.fromkeys(_SOUNDS[type(event)] for event in paid))))
    if not model.browser.asked_to_persist and not model.host.framed:
        model.browser.asked_to_persist = True
        model.effects.append(Request.PERSIST_STORAGE)
