"""The log, which accounts for every drop of honey."""

from collections.abc import Sequence

from applejack.engine import events as ev
from applejack.engine.deal import STARTING_HONEY
from applejack.engine.game import Step
from applejack.engine.players import Player
from applejack.ui.kit.markup import Markup, classes, el, join
from applejack.ui.kit.parts import ledger_line
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _


def log(steps: Sequence[Step], players: tuple[Player, ...]) -> Markup:
    """The latest turn first."""
    names = words.names(players)
    turns: dict[int, tuple[ev.Event, ...]] = {}
    for step in steps:
        turns[step.before.turn] = turns.get(step.before.turn, ()) + step.events
    entries = [_turn(turn, events, names) for turn, events in reversed(turns.items())]
    if not steps or steps[0].before.turn == 0:
        starts = [
            narration.Line(seat, source, honey)
            for seat in range(len(players))
            for source, honey in _at_the_start(players, seat).items()
        ]
        entries.append(_entry(_("Set-up"), starts, names, None))
    return el("div", entries, class_="log")


def _at_the_start(players: tuple[Player, ...], seat: int) -> dict[str, int]:
    usual, ahead = STARTING_HONEY[len(players)][seat], players[seat].head_start
    return {_("Starting honey"): usual} | ({_("Head start"): ahead} if ahead else {})


def _turn(turn: int, events: tuple[ev.Event, ...], names: tuple[str, ...]) -> Markup:
    number, seat = divmod(turn, len(names))
    title = _("Turn {number}", number=number + 1)
    if len(names) > 1:
        title = f"{title} · {names[seat]}"
    return _entry(title, narration.lines(events), names, seat)


def _entry(
    title: str,
    lines: list[narration.Line],
    names: tuple[str, ...],
    mover: int | None,
) -> Markup:
    def told(line: narration.Line) -> Markup:
        named = line.seat is not None and len(names) > 1
        name = join(el("em", names[line.seat or 0], ":"), " ") if named else None
        amount = words.signed(line.honey) if line.honey else ""
        return ledger_line([name, line.text], amount, "cost" if line.honey < 0 else None)

    look = classes("entry", f"seat-{mover or 0}")
    return el("div", el("h3", title), el("ul", map(told, lines), class_="ledger"), class_=look)


def sources(steps: Sequence[Step], seat: int, players: tuple[Player, ...]) -> Markup:
    """One player's honey in hand, added up by where it came from."""
    totals = _at_the_start(players, seat)
    for event in (event for step in steps for event in step.events):
        if isinstance(event, ev.Payment) and event.seat == seat and event.honey:
            source = narration.short(event)
            totals[source] = totals.get(source, 0) + event.honey
    return el(
        "ul",
        (ledger_line(source, words.signed(honey)) for source, honey in totals.items()),
        ledger_line(_("Honey in hand"), str(sum(totals.values())), "total"),
        class_="ledger",
    )
