"""The pad's cover: who is at the table, what is to be counted, and the past results."""

from dataclasses import replace

from applejack.engine.players import MAX_PLAYERS
from applejack.store.pad import harvest
from applejack.store.pad.keeping import Pad
from applejack.store.pad.result import Result
from applejack.store.pad.sheet import DICE, Sheet
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Screen
from applejack.ui.core.navigation import go, open_dialog
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, card, choices, icon, note, page, piece, row, tool
from applejack.ui.messages import pair
from applejack.ui.screens import scenery
from applejack.ui.screens.pad import names, results, wording
from applejack.ui.screens.pad.cursor import Cursor
from applejack.ui.screens.pad.sheets import Correcting, Counting
from applejack.ui.text.i18n import _

on = Feature()

_AT_A_TIME = 5


@on.screen
class Cover(Page):
    name = "pad"
    listed = _AT_A_TIME

    def view(self, model: Model) -> Markup:
        pad = model.store.pad
        sheet = pad.sheet()
        start = _("Go on counting") if _is_under_way(sheet) else _("Start counting")
        return page(
            "pad",
            _("Score pad"),
            el(
                "section",
                el("h2", _("For the cardboard game")),
                _people(sheet),
                _moment(sheet),
                _left_behind(sheet),
                class_="card",
            ),
            _past(pad, self.listed),
            footer=button("pad-start", start, look="button primary grand", id="pad-start"),
        )


on_cover = on.at(Cover)


@on_cover("pad-players", int)
def set_players(model: Model, cover: Cover, count: int) -> None:
    model.store.pad.write(replace(model.store.pad.sheet(), players=count))


@on.at((Cover, Correcting))("pad-name", pair(int, str))
def set_name(model: Model, screen: Screen, entry: tuple[int, str]) -> None:
    if isinstance(screen, Correcting):
        screen.write(model, screen.sheet(model).with_name(*entry))
    else:
        model.store.pad.write(model.store.pad.sheet().with_name(*entry))


@on.at((Cover, Correcting))("pad-named", pair(int, str))
def leave_name(model: Model, screen: Screen, entry: tuple[int, str]) -> None:
    if isinstance(screen, Correcting):
        sheet, onward = screen.sheet(model), "pad-renamed"
    else:
        sheet, onward = model.store.pad.sheet(), "pad-start"
    following = entry[0] + 1
    model.effects.append(Focus(names.element(following) if following < sheet.players else onward))


@on_cover("pad-die", lambda die: int(die) if die else None)
def set_die(model: Model, cover: Cover, die: int | None) -> None:
    model.store.pad.write(replace(model.store.pad.sheet(), harvest_die=die))


@on_cover("pad-start")
def start(model: Model, cover: Cover) -> None:
    sheet = model.store.pad.sheet()
    if not sheet.is_final and not sheet.namesakes:
        model.store.pad.write(harvest.taken_up(sheet))
    open_sheet(model, cover)


@on_cover("pad-reopen")
def open_sheet(model: Model, cover: Cover) -> None:
    sheet = model.store.pad.sheet()
    if sheet.namesakes:
        model.effects.append(Focus(names.element(sheet.namesakes[-1])))
    else:
        go(model, Counting(Cursor.at_first_question(sheet)))


@on("pad-done")
def close_the_pad(model: Model) -> None:
    """Back to the cover, where the next harvest's die is set."""
    if isinstance(model.screen, results.Payout):
        model.store.pad.write(harvest.taken_up(model.store.pad.sheet()))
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
    return join(choices(_("Players"), "pad-players", counts, str(sheet.players)), names.view(sheet))


def _is_under_way(sheet: Sheet) -> bool:
    return sheet.begun and not harvest.is_shown(sheet)


def _left_behind(sheet: Sheet) -> Markup | None:
    if _is_under_way(sheet):
        said = _("A count is under way.")
        way = button("pad-wipe", _("Start afresh"), look="plain", aria_haspopup="dialog")
    elif sheet.begun:
        said = _("The previous harvest is done.")
        way = button("pad-reopen", _("Open it again"), look="plain")
    else:
        return None
    return el("p", el("span", said), way, class_="wash apart pad-begun")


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


def _past(pad: Pad, listed: int) -> Markup:
    editing, past = pad.being_corrected(), pad.results()
    # An edit that was left is listed however old its result is.
    shown = [key for place, key in enumerate(past) if place < listed or key in editing]
    entries = [_entry(key, past[key], key in pad.unsaved, key in editing) for key in shown]
    empty = scenery.garland(), el("p", _("Every final scoring is kept here, and in your backups."))
    return card(
        _("Past results"),
        el("ul", entries, class_="rows pad-past")
        if past
        else el("div", empty, class_="stack nothing-yet"),
        len(past) > len(shown) and button("pad-older", _("Older"), look="button"),
        row(
            bool(past)
            and button("back-up", icon("download"), _("Back up everything"), look="item"),
            button(
                "choose-file", icon("undo"), _("Restore a backup"), value="restore", look="item"
            ),
        ),
    )


def _entry(result_id: str, result: Result | None, unsaved: bool, editing: bool) -> Markup:
    if result is None:
        about = _("It may be from a newer release. Backups keep it.")
        label = el("p", el("b", _("A result that cannot be read")), " ", el("small", about))
    else:
        date = results.when(result), unsaved and [" · ", _("This result is not saved.")]
        lines = el("b", wording.verdict(result)), " ", el("span", _totals(result))
        edit = editing and [" ", el("small", _("An edit is not finished."), class_="chip")]
        label = button(
            "pad-open", lines, " ", el("small", date), edit, value=result_id, look="item"
        )
    bin_ = tool("pad-delete", "delete", _("Delete"), value=result_id, aria_haspopup="dialog")
    return el("li", label, bin_)


def _totals(result: Result) -> str:
    players = wording.shown(column.name for column in result.columns)
    return " · ".join(f"{n}: {s.total}" for n, s in zip(players, result.scores, strict=True))
