"""Why one move beats another, in full: the two side by side, the split and the likely line."""

from dataclasses import dataclass

from applejack.bots.coach.comparing import Comparison
from applejack.bots.lines import DEPTHS
from applejack.engine.actions import Action, Draw, Plant
from applejack.engine.box import TILES
from applejack.engine.errors import N_
from applejack.engine.position import Position
from applejack.ui.coach import moves, reasons
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Dialog
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, ledger_line, note
from applejack.ui.text import words
from applejack.ui.text.i18n import _, ngettext

on = Feature()

_MOST_REASONS = 4
_PARTS = (
    N_("Hives"),
    N_("Harvests"),
    N_("Variety bonus"),
    N_("Blossoms"),
    N_("Prices and pastures"),
)


@dataclass
class Why(Dialog):
    position: Position
    comparison: Comparison
    step: int = 0
    """How far along the likely line its picture is."""

    def view(self, model: Model) -> tuple[str, Markup]:
        position, comparison = self.position, self.comparison
        because = reasons.sentences(position, comparison)[:_MOST_REASONS]
        return _("Why?"), el(
            "div",
            el(
                "div",
                _figure(position, _standing(comparison), comparison.better),
                _figure(position, _("The other move"), comparison.other),
                class_="versus",
            ),
            el("ul", (el("li", sentence) for sentence in because), class_="because"),
            _split(position, comparison),
            bool(comparison.line) and self._line(),
            class_="why",
        )

    @property
    def caption(self) -> str:
        move = (self.comparison.better, *self.comparison.line)[self.step]
        if not self.step:
            return _("Now: {action}.", action=words.action(move))
        said = ngettext(
            "Next turn: {action}.", "In {n} turns: {action}.", self.step, action=words.action(move)
        )
        earlier = moves.orchard_after(self.position, self._so_far[:-1])
        if isinstance(move, Plant) and (
            income := earlier.hive_income(TILES[move.tile], move.cell, move.rotation)
        ):
            return f"{said} {_('Its hives pay {honey}.', honey=words.honey(income))}"
        return said

    @property
    def _so_far(self) -> tuple[Action, ...]:
        return (self.comparison.better, *self.comparison.line[: self.step])

    def _line(self) -> Markup:
        def step(by: int, symbol: str, label: str) -> Markup:
            return button(
                "why-step",
                icon(symbol),
                value=by,
                look="button square",
                enabled=0 <= self.step + by <= len(self.comparison.line),
                id=f"why-{symbol}",
                aria_label=label,
            )

        return join(
            el("h3", _("The likely line")),
            moves.played_out(self.position, self._so_far, _("The likely line")),
            el(
                "div",
                step(-1, "back", _("One move back")),
                el("p", self.caption),
                step(1, "forward", _("One move on")),
                class_="stepper",
            ),
            note(_("It uses only tiles that are in view. New ones may change the plan.")),
        )


@on("why-step", int)
def step_along(model: Model, by: int) -> None:
    if isinstance(why := model.dialog, Why) and 0 <= why.step + by <= len(why.comparison.line):
        why.step += by
        model.effects.append(Announce(why.caption))


def _standing(comparison: Comparison) -> str:
    honey = words.honey(round(abs(comparison.gap)))
    if comparison.lead:
        return _("About {honey} better", honey=honey)
    return _("About {honey} worse", honey=honey) if comparison.lag else _("As good")


def _figure(position: Position, label: str, move: Action) -> Markup:
    caption = el("figcaption", moves.tile_of(move), el("span", el("b", label), words.action(move)))
    return el("figure", moves.played_out(position, [move], label), caption)


def _split(position: Position, comparison: Comparison) -> Markup:
    parts = dict(zip(map(_, _PARTS), map(round, comparison.split), strict=False))
    total = round(comparison.gap)
    parts[_("Everything else")] = total - sum(parts.values())
    widest = max(1, *map(abs, parts.values()))

    def line(name: str, honey: int) -> Markup:
        style = f"--share:{abs(honey) / widest:.2f}"
        bar = el("i", class_="behind" if honey < 0 else None, style=style)
        return el("li", el("span", name), " ", bar, el("b", words.signed(honey) if honey else "0"))

    return join(
        el("h3", _("Where the difference comes from")),
        el(
            "ul",
            (line(*part) for part in parts.items()),
            ledger_line(_("In all"), words.signed(total) if total else "0", "total"),
            class_="ledger split",
        ),
        note(_method(position, comparison)),
    )


def _method(position: Position, comparison: Comparison) -> str:
    depth = DEPTHS[position.players]
    if position.turn == position.last_turn and Draw() not in comparison[:2]:
        return _("The game ends with this move.")
    if position.turn + depth >= position.last_turn:
        said = _(
            "Averages over many guesses at the supply, each played to the end of the game. "
            "Everything else is how far the master's own estimate differs from them."
        )
    else:
        said = _(
            "Averages over many guesses at the supply, each played up to {rounds} rounds on. "
            "Everything else is mostly what the orchard promises after that.",
            rounds=depth // position.players + 1,
        )
    return f"{said} {_('It includes what the opponents lose.')}" if comparison.for_lead else said
