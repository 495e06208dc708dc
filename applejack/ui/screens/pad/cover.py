"""The pad's cover: who is at the table, what is to be counted, and the past results."""

from dataclasses import replace

from applejack.engine.record import MAX_NAME_LENGTH, MAX_PLAYERS
from applejack.store.pad.result import Result
from applejack.store.pad.sheet import DICE, Sheet
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.messages import pair
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import go, open_dialog
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, card, choices, icon, note, page, piece, row, tool
from applejack.ui.screens import scenery
from applejack.ui.screens.pad import results, wording
from applejack.ui.screens.pad.counting import Counting
from applejack.ui.text.i18n import _

on = Feature()

_AT_A_TIME = 5


@on.screen
class Cover(Page):
    name = "pad"
    listed = _AT_A_TIME

    def view(self, model: Model) -> Markup:
        pad = model.store.pad
        sheet, past = pad.sheet(), pad.results()
        if not sheet.begun:
            start = _("Start counting")
        elif sheet.is_final and sheet.id in past:
            start = _("Go on editing")
        else:
            start = _("Go on counting")
        afresh = button("pad-wipe", _("Start afresh"), look="plain", aria_haspopup="dialog")
        return page(
            "pad",
            _("Score pad"),
            el(
                "section",
                el("h2", _("For the cardboard game")),
                _people(sheet),
                _moment(sheet),
                sheet.begun and el("p", _("A count is under way."), afresh, class_="pad-begun"),
                class_="card",
            ),
            _past(past, self.listed, pad.unsaved),
            footer=button("pad-start", start, look="button primary grand", id="pad-start"),
        )


on_cover = on.at(Cover)


@on_cover("pad-players", int)
def set_players(model: Model, cover: Cover, count: int) -> None:
    model.store.pad.write(replace(model.store.pad.sheet(), players=count))


@on_cover("pad-name", pair(int, str))
def set_name(model: Model, cover: Cover, entry: tuple[int, str]) -> None:
    model.store.pad.write(model.store.pad.sheet().with_name(*entry))


@on_cover("pad-named", pair(int, str))
def leave_name(model: Model, cover: Cover, entry: tuple[int, str]) -> None:
    if (following := entry[0] + 1) < model.store.pad.sheet().players:
        model.effects.append(Focus(f"pad-name-{following}"))
    else:
        model.effects.append(Focus("pad-start"))


@on_cover("pad-die", lambda die: int(die) if die else None)
def set_die(model: Model, cover: Cover, die: int | None) -> None:
    model.store.pad.write(replace(model.store.pad.sheet(), harvest_die=die))


@on_cover("pad-start")
def start(model: Model, cover: Cover) -> None:
    if namesakes := model.store.pad.sheet().namesakes:
        model.effects.append(Focus(f"pad-name-{namesakes[-1]}"))
    else:
        go(model, Counting.open(model))


@on("pad-done")
def close_the_pad(model: Model) -> None:
    """Back to the cover, where the next harvest's die is set."""
    if isinstance(model.screen, results.Payout):
        model.store.pad.write(model.store.pad.sheet().wiped())
    model.store.pad.tidy()
    for kind in (Counting, results.Payout, results.ResultScreen):
        model.trail.drop(kind)
    go(model, model.trail.find(Cover) or Cover())


@on_cover("pad-wipe")
def wipe(model: Model, cover: Cover) -> None:
    def for_good() -> None:
        model.store.pad.write(model.store.pad.sheet().wiped())
        model.effects.append(Focus("pad-start"))

    warning = _("The figures of the count that is under way will be lost.")
    open_dialog(model, Confirm(_("Start afresh?"), warning, _("Start afresh"), for_good))


@on_cover("pad-open", str)
def open_result(model: Model, cover: Cover, result_id: str) -> None:
    go(model, results.ResultScreen(result_id))


@on_cover("pad-older")
def list_more(model: Model, cover: Cover) -> None:
    cover.listed *= 3


@on_cover("pad-delete", str)
def delete(model: Model, cover: Cover, result_id: str) -> None:
    def for_good() -> None:
        model.store.pad.delete(result_id)
        model.effects.append(Focus("heading"))

    result = model.store.pad.result(result_id)
    warning = _("It will be gone for good, unless a backup holds it.")
    which = f"{_totals(result)} ({results.when(result)}). " if result else ""
    open_dialog(model, Confirm(_("Delete this result?"), which + warning, _("Delete"), for_good))


def _people(sheet: Sheet) -> Markup:
    counts = {str(count): count for count in range(1, MAX_PLAYERS + 1)}
    names = (_name(sheet, *entry) for entry in enumerate(wording.shown([""] * sheet.players)))
    return join(
        choices(_("Players"), "pad-players", counts, str(sheet.players)),
        el("div", names, class_="pad-names"),
    )


def _name(sheet: Sheet, seat: int, placeholder: str) -> Markup:
    name, taken = f"pad-name-{seat}", seat in sheet.namesakes
    field = el(
        "input",
        type="text",
        id=name,
        value=sheet.names[seat],
        placeholder=placeholder,
        maxlength=MAX_NAME_LENGTH,
        autocomplete="off",
        enterkeyhint="next",
        dir="auto",
        aria_label=_("Name, seat {number}", number=seat + 1),
        aria_invalid=True if taken else None,
        aria_describedby=f"{name}-fault" if taken else None,
        data_input="pad-name",
        data_enter="pad-named",
        data_value=f"{seat}:",
    )
    fault = taken and el("p", _("Two players have this name."), id=f"{name}-fault", role="alert")
    return el("div", field, fault, class_=f"seat-{seat}")


def _moment(sheet: Sheet) -> Markup:
    moments: dict[str, Child] = {"": el("b", _("Final scoring"))}
    for die in DICE:
        name = _("Harvest, die {die}", die=die)
        face = el("span", piece(f"die-{die}"), role="img", aria_label=name)
        moments[str(die)] = face, el("small", _("Harvest"), aria_hidden=True)
    about = _(
        "A group is touching tiles with apples of one variety. On side B, add its rim apples."
    )
    chosen = choices(_("What to count"), "pad-die", moments, str(sheet.harvest_die or ""))
    return join(el("div", chosen, class_="pad-moments"), note(about))


def _past(past: dict[str, Result | None], listed: int, unsaved: frozenset[str]) -> Markup:
    entries = [_entry(key, past[key], key in unsaved) for key in list(past)[:listed]]
    empty = scenery.garland(), el("p", _("Every final scoring is kept here, and in your backups."))
    return card(
        _("Past results"),
        el("ul", entries, class_="pad-past") if past else el("div", empty, class_="pad-blank"),
        len(past) > listed and button("pad-older", _("Older"), look="button"),
        row(
            bool(past)
            and button("back-up", icon("download"), _("Back up everything"), look="item"),
            button(
                "choose-file", icon("undo"), _("Restore a backup"), value="restore", look="item"
            ),
        ),
    )


def _entry(result_id: str, result: Result | None, unsaved: bool) -> Markup:
    if result is None:
        about = _("It may be from a newer release. Backups keep it.")
        label = el("p", el("b", _("A result that cannot be read")), " ", el("small", about))
    else:
        date = results.when(result), unsaved and [" · ", _("This result is not saved.")]
        lines = el("b", wording.verdict(result)), " ", el("span", _totals(result))
        label = button("pad-open", lines, " ", el("small", date), value=result_id, look="item")
    bin_ = tool("pad-delete", "delete", _("Delete"), value=result_id, aria_haspopup="dialog")
    return el("li", label, bin_)


def _totals(result: Result) -> str:
    names = wording.shown(column.name for column in result.columns)
    return " · ".join(f"{n}: {s.total}" for n, s in zip(names, result.scores, strict=True))
