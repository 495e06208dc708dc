"""The fields for the players' names: on the cover, and in a dialog for a result that is edited."""

from dataclasses import dataclass

from applejack.engine.players import MAX_NAME_LENGTH
from applejack.store.pad.sheet import Sheet
from applejack.ui.core.model import Dialog, Model
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, form_field, row
from applejack.ui.screens.pad import wording
from applejack.ui.screens.pad.sheets import Correcting
from applejack.ui.text.i18n import _


@dataclass
class Renaming(Dialog):
    screen: Correcting

    def view(self, model: Model) -> tuple[str, Markup]:
        done = button("close", _("Done"), look="button primary", id="pad-renamed")
        return _("Names"), join(view(self.screen.sheet(model)), row(done))


def element(seat: int) -> str:
    return f"pad-name-{seat}"


def view(sheet: Sheet) -> Markup:
    names = (_name(sheet, *entry) for entry in enumerate(wording.shown([""] * sheet.players)))
    return el("div", names, class_="pad-names")


def _name(sheet: Sheet, seat: int, placeholder: str) -> Markup:
    name, taken = element(seat), seat in sheet.namesakes
    field = form_field(
        "input",
        "pad-name",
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
        entered="pad-named",
        data_value=f"{seat}:",
    )
    fault = taken and el("p", _("Two players have this name."), id=f"{name}-fault", role="alert")
    return el("div", field, fault, class_=f"seat-{seat}")
