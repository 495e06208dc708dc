"""The move that is being tried, as a sum from its price to the honey in hand afterwards."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from applejack.engine import events as ev
from applejack.ui.kit.markup import Child, Markup, classes, el, join
from applejack.ui.kit.parts import button, ledger_line, note, piece, unseen
from applejack.ui.table.trial import Trial
from applejack.ui.text import narration, words
from applejack.ui.text.i18n import _


def receipt(trial: Trial, mover: str | None) -> Markup:
    """`mover` is named when the move is somebody else's."""
    terms = [
        mover and el("bdi", mover, class_=f"mover seat-{trial.before.seat}"),
        *amounts(trial.payments),
        _term(_("Afterwards"), piece("honey"), trial.honey, total=True),
        trial.final_score is not None and _term(_("Final score"), trial.final_score, total=True),
    ]
    sum_ = el("span", terms, class_="terms"), _key_to_the_marks(trial), unseen(_("Explain"))
    return button("sum", sum_, look="receipt", id="sum", aria_haspopup="dialog")


def amounts(payments: Iterable[ev.Payment]) -> Iterator[Markup]:
    for name, same in groupby((paid for paid in payments if paid.honey), narration.short):
        honey = sum(paid.honey for paid in same)
        yield _term(name, words.signed(honey), cost=honey < 0)


def _term(label: str, *amount: Child, **looks: bool) -> Markup:
    return el(
        "span", el("small", label), " ", el("b", *amount), " ", class_=classes("term", **looks)
    )


def _key_to_the_marks(trial: Trial) -> Markup | None:
    entries = [
        bool(trial.left_open) and el("span", piece("left-open"), _("hive open for later")),
        bool(trial.wasted) and el("span", piece("wasted"), _("hive wasted")),
    ]
    return el("small", entries, class_="key", aria_hidden=True) if any(entries) else None


def explained(trial: Trial | None) -> Markup:
    if not trial:
        return note(_("Pick a tile and a cell first."))
    return join(
        el(
            "ul",
            ledger_line(_("Honey in hand"), str(trial.before.honey[trial.before.seat])),
            (ledger_line(narration.line(p).text, words.signed(p.honey)) for p in trial.payments),
            ledger_line(_("Afterwards"), str(trial.honey), "total"),
            class_="ledger",
        ),
        any(isinstance(payment, ev.HivesMet) for payment in trial.payments)
        and note(_("Two hives that meet pay the lower number, after the price has been paid.")),
        bool(trial.left_open)
        and _mark("left-open", _("This hive faces an empty cell, so a later tile can meet it.")),
        bool(trial.wasted)
        and _mark(
            "wasted", _("The tile closes this hive in without meeting it, so it never pays.")
        ),
    )


def _mark(symbol: str, meaning: str) -> Markup:
    return el("p", piece(symbol), " ", meaning)
