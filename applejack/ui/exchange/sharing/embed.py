"""The Embed dialog: a frame for an article, or a picture with a link where frames are stripped."""

from typing import NamedTuple

from applejack.store.links import Kind, Link
from applejack.ui.core.effects import Develop, Print
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.embedding import snippet
from applejack.ui.embedding.linked_picture import Dialect, LinkedPicture, is_on_the_web
from applejack.ui.exchange.sharing.pictures import Png, Printing, file_name
from applejack.ui.exchange.sharing.uses import LinkDialog, Use, named_use
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, choices, form_field, icon, note, row
from applejack.ui.pictures import alt, table
from applejack.ui.pictures.moment import Moment
from applejack.ui.pictures.standalone import Artwork, legible
from applejack.ui.screens.setup.seats import first_begins
from applejack.ui.screens.setup.variants import variants
from applejack.ui.text.i18n import _, language

on = Feature()

_FRAME = "frame"
_SITES_PICTURE = "preview.png"


class Upload(NamedTuple):
    """The address that the author's blog has given to the picture of a moment."""

    moment: Moment
    address: str


class Embed(LinkDialog, Printing):
    message = "embed"

    def __init__(self, model: Model, wanted: Use | None) -> None:
        super().__init__(model, wanted)
        before = model.dialog if isinstance(model.dialog, Embed) else None
        self.dialect: Dialect | None = before.dialect if before else None
        """That of the picture with a link. Without one, it is a frame."""
        self.upload: Upload | None = before.upload if before else None
        self.png = before.png if before else Png.AWAITED

    @property
    def kind_of_file(self) -> Print:
        return Print.SVG if self.png is Png.REFUSED else Print.PNG

    def own_links(self, model: Model) -> dict[Use, Link]:
        # The link holds a deal only because a record must: whoever opens it gets a fresh one.
        fresh = model.setup.deal(seed="")
        return {Use.NEW: Link(Kind.NEW, fresh, chosen_order=model.setup.chosen_order)}

    def chosen_link(self, model: Model) -> Link:
        links = self.links(model)
        return links[self.use(links)]

    def view(self, model: Model) -> tuple[str, Markup]:
        links = self.links(model)
        link = links[self.use(links)]
        forms = {
            _FRAME: _("A frame"),
            (self.dialect or Dialect.HTML).value: _("A picture with a link"),
        }
        chosen = self.dialect.value if self.dialect else _FRAME
        what = el(
            "div",
            self.chooser(model, links, _("What it opens"), _name_of),
            link.kind is Kind.NEW
            and [first_begins(model.setup, "dialog"), variants(model.setup, "dialog")],
            class_="stack",
        )
        if self.dialect:
            # The picture has steps of its own, and a phone has no room for both.
            said = el("summary", _("What it opens"), ": ", el("b", _name_of(self.use(links))))
            what = el("details", said, what, class_="folded-choice")
        return _("Embed"), join(
            what,
            el("div", choices(_("How it is shown"), "embed-as", forms, chosen), id="embed-form"),
            self.fitted(link, lambda fitting: self._to_paste(model, fitting)),
        )

    def _to_paste(self, model: Model, link: Link) -> Markup:
        site, label = model.host.address, _("Paste this into your page")
        if not self.dialect:
            return self.field(label, snippet.snippet(link, site, language()))
        if link.kind is Kind.NEW:
            steps, source = None, snippet.folder(site) + _SITES_PICTURE
            described = _("An orchard of hexagonal tiles")
        else:
            steps, source = self._steps(link), self._source(link)
            described = legible(alt.alt_text(_moment(link)))
        leads_to = snippet.address(link, site, language())
        picture = LinkedPicture(source, described, leads_to, snippet.invitation(link))
        names = {"html": "HTML", "markdown": "Markdown", "bbcode": "BBCode", "text": _("Text")}
        return join(
            steps,
            choices(_("Your editor takes"), "embed-as", names, self.dialect.value, scope="dialect"),
            self.field(label, picture.written_in(self.dialect)),
        )

    def _typed(self, link: Link) -> str:
        """The address of another moment's picture is not this one's."""
        return self.upload.address if self.upload and self.upload.moment == _moment(link) else ""

    def _source(self, link: Link) -> str:
        typed = self._typed(link).strip()
        downloaded = f"{file_name(link.moment)}.{self.kind_of_file.value}"
        return typed if typed and is_on_the_web(typed) else downloaded

    def _steps(self, link: Link) -> Markup:
        is_svg = self.kind_of_file is Print.SVG
        label = _("Download the SVG") if is_svg else _("Download the picture")
        download = button("embed-download", icon("download"), label)
        failed = is_svg and el("div", self.refusal(), role="alert")
        if self.dialect is Dialect.TEXT:
            return join(row(download), failed, note(_("Put it into your post, with this text.")))
        return join(row(download), failed, _address_field(self._typed(link)))


@on("embed", named_use)
def embed(model: Model, use: Use | None) -> None:
    open_dialog(model, Embed(model, use))


@on("embed-as", lambda text: None if text == _FRAME else Dialect(text))
def choose_form(model: Model, dialect: Dialect | None) -> None:
    if isinstance(dialog := model.dialog, Embed):
        dialog.dialect, dialog.copied = dialect, False


@on("embed-download")
def download_picture(model: Model) -> None:
    if isinstance(dialog := model.dialog, Embed):
        link = dialog.chosen_link(model)
        svg = table.picture(_moment(link)).svg(Artwork(*model.host.artwork()))
        model.effects.append(Develop(dialog.kind_of_file, svg, file_name(link.moment)))


@on("embed-address", str)
def remember_address(model: Model, address: str) -> None:
    if isinstance(dialog := model.dialog, Embed):
        dialog.upload, dialog.copied = Upload(_moment(dialog.chosen_link(model)), address), False


def _name_of(use: Use) -> str:
    return {
        Use.NEW: _("New game"),
        Use.DEAL: _("This deal"),
        Use.POSITION: _("This position"),
        Use.REPLAY: _("A replay"),
        Use.PUZZLE: _("A puzzle"),
    }[use]


def _moment(link: Link) -> Moment:
    return Moment.of(link.moment, last_move=link.kind is Kind.REPLAY)


def _address_field(typed: str) -> Markup:
    unfit = not is_on_the_web(typed.strip())
    field = form_field(
        "input",
        "embed-address",
        type="text",
        id="embed-address",
        value=typed,
        placeholder="https://…",
        inputmode="url",
        autocapitalize="off",
        autocomplete="off",
        spellcheck="false",
        aria_invalid=unfit,
        aria_describedby="embed-refusal",
    )
    why = _("Readers could not open that. Paste only the address, which begins with https://.")
    return el(
        "div",
        el("label", _("Upload it to your blog, and paste its address"), field, class_="copyable"),
        el("p", unfit and why, class_="refusal", id="embed-refusal", role="status"),
    )
