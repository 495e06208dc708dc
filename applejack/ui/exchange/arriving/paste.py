"""The Open dialog, for a file or for pasted text. An app installed on an iPhone gets no links."""

from applejack.engine.errors import ApplejackError
from applejack.store import links
from applejack.store.links.days import DayLink
from applejack.ui.core.effects import Focus
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import close_dialog, open_dialog
from applejack.ui.exchange.arriving import files
from applejack.ui.exchange.arriving.days import follow_day
from applejack.ui.exchange.arriving.links import follow
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, form_field, icon, row
from applejack.ui.text.i18n import _, explain

on = Feature()


class Paste(Dialog):
    text = ""
    refusal: str | None = None

    def view(self, model: Model) -> tuple[str, Markup]:
        box = form_field(
            "textarea",
            "pasted",
            self.text,
            id="pasted",
            rows=5,
            autocapitalize="off",
            spellcheck="false",
            aria_invalid=bool(self.refusal),
        )
        label = _("Or paste a link, a code or a record. The message around it does no harm.")
        return _("Open"), join(
            button("choose-file", icon("upload"), _("Choose a file"), value="import"),
            el("label", label, box, class_="copyable"),
            self.refusal and el("p", self.refusal, role="alert", data_error=True, class_="refusal"),
            row(button("open-pasted", _("Open it"), look="button primary")),
        )


@on("paste")
def show_box(model: Model) -> None:
    model.notice = None
    open_dialog(model, Paste())


@on("pasted", str)
def remember(model: Model, text: str) -> None:
    if isinstance(box := model.dialog, Paste):
        box.text, box.refusal = text, None


@on("open-pasted")
def open_pasted(model: Model) -> None:
    if not isinstance(box := model.dialog, Paste):
        return
    try:
        if _open(model, box.text):
            if model.dialog is box:
                close_dialog(model)
            return
        box.refusal = _("There is no Applejack link or record in that text.")
    except ApplejackError as error:
        box.refusal = _("That was not opened: {why}.", why=explain(error))
    model.effects.append(Focus("pasted"))


def _open(model: Model, text: str) -> bool:
    """A record wins over a link, which may be only the signature of the mail that it came in."""
    if '"format"' not in text and (link := links.read(text)):
        follow(model, link)
        # A reload would open the link that is in the address, which is not this one.
        model.linked = model.linked._replace(fragment=None)
    elif '"format"' not in text and (day := DayLink.read(text)):
        follow_day(model, day)
    elif "{" in text:
        list(files.take_in(model, text.encode(errors="backslashreplace")))
    else:
        return False
    return True
