"""Entering the figures. A tap on a number answers the question, and leads on to the next."""

from typing import Any, ClassVar, Self

from applejack.store.pad.figures import HONEY, ITEMS
from applejack.store.pad.sheet import Cell, Sheet
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Announce, Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.messages import Message
from applejack.ui.core.model import Model, Persistence
from applejack.ui.core.navigation import go, open_dialog
from applejack.ui.core.screen import Drawing, Screen
from applejack.ui.kit.markup import el, join
from applejack.ui.kit.parts import button, page
from applejack.ui.kit.regions import region
from applejack.ui.screens.pad import fields, keypad, wording
from applejack.ui.screens.pad.results import Payout, ResultScreen
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()

_FIRST = Cell(0, ITEMS[0])


@on.screen
class Counting(Screen):
    """The figures are the store's. This knows only where the thumb is."""

    name = "pad-count"
    shortcuts: ClassVar = {digit: Message("pad-digit", digit) for digit in "0123456789"}

    def __init__(self, cell: Cell = _FIRST) -> None:
        self.cell = cell
        self.page = 0
        """How often the key for larger numbers has been pressed."""
        self.last = cell
        """The field that was answered or chosen last, to which another group would go."""
        self.missed: Cell | None = None
        """The honey, if someone has tried to go on without it."""

    @classmethod
    def open(cls, model: Model, bookmark: Any = None) -> Self:
        """As bookmarked, or else at the first question that is open."""
        sheet = model.store.pad.sheet()
        if bookmark:
            return cls(Cell(*bookmark))
        if sheet.is_final:
            return cls(_next_open(sheet, _next_seat(sheet, -1) or 0) or _FIRST)
        return cls(next(filter(sheet.text, sheet.cells), _FIRST))

    def bookmark(self, model: Model) -> Cell:
        return self.cell

    @property
    def stage(self) -> object:
        """The digits come and go. Other keys stay, and two varieties may well want the same."""
        return self.cell.item == HONEY

    def focus(self) -> str:
        return fields.element(self.cell)

    def sheet(self, model: Model) -> Sheet:
        """Another tab may have taken away the field that was being filled in."""
        sheet = model.store.pad.sheet()
        if self.cell not in sheet.cells:
            self.move(_FIRST)
        return sheet

    def move(self, cell: Cell) -> None:
        if cell != self.cell:
            self.cell, self.page = cell, 0

    def draw(self, model: Model) -> Drawing:
        sheet = self.sheet(model)
        typing = _("You can type too. Put + between groups, as in 5+4, and Enter goes on.")
        onward = el("span", _onward(sheet, self.cell))
        view = page(
            self.name,
            wording.title(sheet),
            el("section", fields.view(sheet, self.cell, self.missed), class_="pad-sheet"),
            el(
                "section",
                keypad.view(sheet, self.cell, self.page, self.last),
                el("p", typing, id="pad-typing", class_="card note"),
                class_=f"pad-thumb seat-{self.cell.seat}",
            ),
            footer=button("pad-on", onward, look="button primary grand", id="pad-on", tabindex=0),
        )
        return Drawing({"screen": region(join, view)})


counting = on.at(Counting)


def _beside(sheet: Sheet, cell: Cell, step: int) -> Cell | None:
    cells = fields.in_view(sheet, cell)
    index = cells.index(cell) + step
    return cells[index] if 0 <= index < len(cells) else None


def _next_open(sheet: Sheet, seat: int) -> Cell | None:
    cells = (Cell(seat, item) for item in sheet.items)
    return next((cell for cell in cells if not sheet.text(cell)), None)


def _next_seat(sheet: Sheet, seat: int) -> int | None:
    """The next round the table whose orchard is still to be counted."""
    others = ((seat + step + 1) % sheet.players for step in sheet.seats)
    return next((s for s in others if s != seat and not sheet.is_complete(s)), None)


def _is_at_the_end(sheet: Sheet, cell: Cell) -> bool:
    return cell.item == HONEY or sheet.is_complete(cell.seat)


def _onward(sheet: Sheet, cell: Cell) -> str:
    """What the main action will do."""
    if not sheet.is_final:
        return _("Show what it pays")
    if not _is_at_the_end(sheet, cell):
        return _("Next")
    if (seat := _next_seat(sheet, cell.seat)) is not None:
        return _("Next: {name}", name=wording.names(sheet)[seat])
    return _("Show the result")


def _ask(model: Model, screen: Counting, sheet: Sheet, cell: Cell) -> None:
    screen.move(cell)
    model.effects.append(Announce(f"{wording.whose(sheet, cell)}. {wording.question(sheet, cell)}"))


def _point_at(model: Model, screen: Counting, cell: Cell) -> None:
    screen.move(cell)
    model.effects.append(Focus(screen.focus()))


def _write(model: Model, screen: Counting, text: str) -> Sheet:
    sheet = screen.sheet(model).with_text(screen.cell, text)
    model.store.pad.write(sheet)
    return sheet


def _say(model: Model, sheet: Sheet, cell: Cell) -> None:
    figures = words.listed(sheet.figures(cell) or [0])
    model.effects.append(Announce(f"{wording.label(cell.item)}: {figures}."))


@counting("pad-key", int)
def press_key(model: Model, screen: Counting, number: int) -> None:
    before, cell = screen.sheet(model), screen.cell
    sheet = _write(model, screen, keypad.pressed(before, cell, number))
    screen.page, screen.last = 0, cell
    if cell in sheet.faults:
        return
    _say(model, sheet, cell)
    if following := _beside(sheet, cell, 1):
        _ask(model, screen, sheet, following)


@counting("pad-more", int)
def show_more(model: Model, screen: Counting, page_number: int) -> None:
    screen.page = page_number


@counting("pad-another")
def another_group(model: Model, screen: Counting) -> None:
    sheet, last = screen.sheet(model), screen.last
    if keypad.can_add_to(sheet, last):
        screen.move(last)
        sheet = _write(model, screen, "".join(f"{size}+" for size in sheet.figures(last)))
        _ask(model, screen, sheet, last)


@counting("pad-erase")
def erase(model: Model, screen: Counting) -> None:
    """In an empty field it takes back the answer before, which is where a slip was made."""
    sheet = screen.sheet(model)
    if not sheet.text(screen.cell):
        screen.move(_beside(sheet, screen.cell, -1) or screen.cell)
    sheet = _write(model, screen, keypad.erased(screen.cell, sheet.text(screen.cell)))
    screen.last = screen.cell
    _say(model, sheet, screen.cell)


@counting("pad-type", fields.parse)
def type_in(model: Model, screen: Counting, entry: tuple[Cell, str]) -> None:
    cell, text = entry
    screen.move(cell)
    screen.last = cell
    _write(model, screen, text)


@counting("pad-digit", str)
def begin_typing(model: Model, screen: Counting, digit: str) -> None:
    """A digit that is typed outside any field is meant for the one that is being asked for."""
    sheet, cell = screen.sheet(model), screen.cell
    _write(model, screen, keypad.pressed(sheet, cell, int(digit)))
    _point_at(model, screen, cell)


@counting("pad-reach", fields.parse)
def reach(model: Model, screen: Counting, entry: tuple[Cell, str]) -> None:
    screen.move(entry[0])
    screen.last = screen.cell


@counting("pad-choose", fields.parse)
def choose(model: Model, screen: Counting, entry: tuple[Cell, str]) -> None:
    _point_at(model, screen, entry[0])
    screen.last = screen.cell


@counting("pad-enter")
def enter(model: Model, screen: Counting) -> None:
    sheet = screen.sheet(model)
    if screen.cell in sheet.faults:
        return
    if following := _beside(sheet, screen.cell, 1):
        _point_at(model, screen, following)
    else:
        go_on(model, screen)


@counting("pad-seat", int)
def turn_to_seat(model: Model, screen: Counting, seat: int) -> None:
    sheet = screen.sheet(model)
    _ask(model, screen, sheet, _next_open(sheet, seat) or Cell(seat, screen.cell.item))
    screen.last = screen.cell


@counting("pad-item", str)
def turn_to_item(model: Model, screen: Counting, item: str) -> None:
    _ask(model, screen, screen.sheet(model), Cell(0, item))
    screen.last = screen.cell


@counting("pad-on")
def go_on(model: Model, screen: Counting) -> None:
    sheet, cell = screen.sheet(model), screen.cell
    if sheet.faults:
        _point_at(model, screen, cell if cell in sheet.faults else next(iter(sheet.faults)))
    elif not sheet.is_final:
        go(model, Payout())
    elif not _is_at_the_end(sheet, cell):
        _ask(model, screen, sheet, _beside(sheet, cell, 1) or cell)
    elif not sheet.is_complete(cell.seat):
        screen.missed = cell
        _point_at(model, screen, cell)
    elif (seat := _next_seat(sheet, cell.seat)) is not None:
        turn_to_seat(model, screen, seat)
        if model.browser.by_keyboard:
            _point_at(model, screen, screen.cell)
    else:
        _finish(model, sheet)


def _finish(model: Model, sheet: Sheet) -> None:
    result_id = model.store.pad.finish(sheet, model.now)
    model.trail.drop(Counting)
    go(model, ResultScreen(result_id))
    if model.browser.persistence is Persistence.NOT_NEEDED:
        model.browser.persistence = Persistence.WANTED


@on.at(ResultScreen)("pad-correct", int)
def correct(model: Model, screen: ResultScreen, seat: int) -> None:
    pad = model.store.pad

    def reopen() -> None:
        if result := pad.result(screen.result_id):
            pad.write(Sheet.of(screen.result_id, result))
            go(model, Counting(Cell(seat, ITEMS[0])))

    sheet = pad.sheet()
    if not any(sheet.final.values()):
        reopen()
    elif sheet.id == screen.result_id and sheet.is_final:
        go(model, Counting(Cell(seat, ITEMS[0])))
    else:
        warning = _("The figures of the count that is under way will be lost.")
        open_dialog(model, Confirm(_("Edit this result?"), warning, _("Edit"), reopen))
