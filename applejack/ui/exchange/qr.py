"""A link as a QR code, for a device that is in the same room."""

import re

from applejack.store.links import Link, address_of
from applejack.ui.core.effects import QrCode
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.exchange.copying import CopyDialog
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, note
from applejack.ui.text.i18n import _

on = Feature()

_QUIET_ZONE = 4


class Scannable(CopyDialog):
    code: list[str] | None = None
    """The rows of the QR code, once it has been asked for. Empty if it could not be made."""

    def ways(self, model: Model, link: Link) -> Markup:
        if self.code:
            return join(_picture(self.code), self.link(model, link))
        site, failed = model.host.public_address, self.code is not None

        def show(fitting: Link) -> Markup | None:
            return (
                button("show-qr", _("QR code"), value=address_of(fitting, site)) if site else None
            )

        return join(
            self.link(model, link, show), failed and note(_("The QR code could not be made."))
        )


@on("show-qr", str)
def ask_for_code(model: Model, address: str) -> None:
    model.effects.append(QrCode(address))


@on("qr-code", str.splitlines)
def show_code(model: Model, lines: list[str]) -> None:
    if isinstance(dialog := model.dialog, Scannable):
        dialog.code = lines[1:]
        if dialog.code:
            dialog.copying(model)


def _picture(rows: list[str]) -> Markup:
    """Black on white in either theme, as cameras expect."""
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    size = len(rows) + 2 * _QUIET_ZONE
    return el(
        "svg",
        el("path", d=path),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size} {size}",
        class_="qr-code",
        role="img",
        aria_label=_("The link as a QR code"),
    )
