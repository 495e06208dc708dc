"""Playing an action at a table, and making known what came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from applejack.engine import events as ev
from applejack.engine.actions import Action
from applejack.engine.game import Step
from applejack.ui.core.effects import Announce, Carry, Effect, Fly, Focus, Linger, Sound
from applejack.ui.core.host import Persistence
from applejack.ui.core.model import Model
from applejack.ui.kit import ground
from applejack.ui.table.choice import Choice
from applejack.ui.table.state import Table
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _

_HONEY_IN_A_DROP = 2
_MOST_DROPS = 5
_SOUNDS = {
    ev.Planted: "plant",
    ev.Pastured: "plant",
    ev.HivesMet: "honey",
    ev.CentreReached: "honey",
    ev.Harvested: "harvest",
    ev.Blossomed: "harvest",
}


def propose(model: Model, table: Table, action: Action) -> None:
    """Lay out somebody else's move, so that it is seen before it is made."""
    table.proposal, table.choice = action, Choice.of(action)
    if table.choice.tile and table.choice.cell:
        model.effects.append(Fly(f"tile-{table.choice.tile.id}", "ghost"))


def play(model: Model, table: Table, action: Action) -> bool:
    """Returns False if the game has changed elsewhere, and the action was not played."""
    save = table.save
    again = save.redo[:1] == (action,)
    save = save.redone(1) if again else replace(save, game=save.game.play(action), redo=())
    if played := table.change(model, save):
        show(model, table)
    return played


def show(model: Model, table: Table) -> None:
    """Make known what the last action did."""
    tell(model, table, table.game.steps[-1:])
    if not table.position.over:
        model.effects += _showing(table, table.game.steps[-1], _leaving(model, table))


def _leaving(model: Model, table: Table) -> int | None:
    """On a shared device, the person who has moved and has had no time to see what it paid."""
    if table.save.you is not None or table.save.seat:
        return None
    steps, players = table.game.steps, table.game.record.players
    unseen = steps[-1:] if model.store.settings.pause else steps
    movers = (step.before.seat for step in reversed(unseen))
    return next((seat for seat in movers if not players[seat].computer), None)


def _showing(table: Table, step: Step, leaving: int | None) -> Iterator[Effect]:
    """Honey travels to every purse. The orchard that is leaving stays a moment."""
    large = table.seat_in_view
    if leaving is not None and leaving != large:
        large = leaving
        yield Linger(leaving)
    for seat, orchard in enumerate(step.after.orchards):
        sources = (f"layer-{seat}",) if seat == large else (f"small-{seat}", "apples")
        for order, paid in enumerate(ground.payments(orchard, seat, step.events)):
            for source in paid:
                drops = min(_MOST_DROPS, -(-source.honey // _HONEY_IN_A_DROP))
                yield Carry(sources, ground.share(source.middle), seat, drops, order)


def tell(model: Model, table: Table, steps: Sequence[Step]) -> None:
    position, players = table.position, table.game.record.players
    names, you = words.names(players), table.save.you
    events = [event for step in steps for event in step.events]
    spoken = [narration.spoken(events, names)]
    if position.over:
        spoken += [narration.verdict(position, names, you), narration.read_scores(position, names)]
        model.effects.append(Focus("heading"))
    elif table.live:
        spoken.append(narration.prompt(position, names, you))
        table.lead_on(model, only_from="play")
    elif table.awaited is not None and steps[-1].before.turn < position.turn:
        spoken.append(_("Waiting for {name}", name=names[table.awaited]) + ".")
    model.effects.append(Announce(" ".join(spoken)))
    if model.store.settings["sound"] == "on":
        paid = (event for event in events if isinstance(event, ev.Payment) and event.honey)
        model.effects.append(Sound(tuple(dict.fromkeys(_SOUNDS[type(event)] for event in paid))))
    if model.browser.persistence is Persistence.NOT_NEEDED:
        model.browser.persistence = Persistence.WANTED
