"""Links to share, and snippets to embed."""

from applejack.ui.i18n import SOURCE_LANGUAGE, _, language
from applejack.ui.links import Link, fragment
from applejack.ui.markup import Child, Markup, el, join
from applejack.ui.model import Model
from applejack.ui.saves import Save
from applejack.ui.shelf import trunk
from applejack.ui.views import setup
from applejack.ui.views.parts import button, choices, note, row, text_to_copy

_FRAME_HEIGHT = 660


def _fragment(model: Model, kind: str) -> str:
    shown, whole = model.shown_game, model.whole_game
    if kind == "new" or not shown or not whole:
        # The link holds a deal only because a record must: whoever opens it gets a fresh one.
        link = Link("new", model.setup.deal(seed=""), chosen_order=bool(model.setup.tokens))
    elif kind == "game" and model.table:
        link = Link(kind, whole, trunk(model.table.save.id))
    elif kind == "deal":
        link = Link(kind, whole, beat=Save(whole).own_score)
    else:
        link = Link(kind, whole if kind == "replay" else shown)
    return fragment(link)


def _kinds(model: Model) -> dict[str, tuple[str, str]]:
    """What can be made of the game in view, each with a name and a line about it."""
    game = model.shown_game
    if not game:
        return {}
    kinds = {
        "game": (
            _("Play by link"),
            _("Send it after your turn. Whoever opens it continues this game, and sends one back."),
        ),
        "deal": (
            _("This deal"),
            _("The same tiles from the start, with the score to beat if there is one."),
        ),
        "position": (_("This position"), _("A new game from this very moment, to solve.")),
        "replay": (_("A replay"), _("The game so far, to step through.")),
    }
    if model.screen == "replay":
        del kinds["game"]
    if game.position.over:
        del kinds["position"]
    return kinds


def _chooser(sheet: str, kinds: dict[str, tuple[str, str]], wanted: str) -> tuple[str, Markup]:
    kind = wanted if wanted in kinds else next(iter(kinds))
    names = {name: title for name, (title, _about) in kinds.items()}
    return kind, join(
        choices(_("What it opens"), "sheet", names, kind, f"{sheet}:"), note(kinds[kind][1])
    )


def copyable(model: Model, label: str, text: str, *more: Child) -> Markup:
    return join(
        text_to_copy(label, text),
        row(
            el("span", model.copied and _("Copied."), role="status"),
            *more,
            button("copy", _("Copy"), value=text, look="button primary"),
        ),
    )


def share(model: Model, wanted: str) -> Markup:
    if not (kinds := _kinds(model)):
        return note(_("Open a game first."))
    kind, chooser = _chooser("share", kinds, wanted)
    return join(
        chooser,
        copyable(model, _("Link"), f"{model.host.address}#{_fragment(model, kind)}"),
        note(_("A link holds the whole game, names and hidden tiles too. No server sees it.")),
    )


def embed(model: Model, wanted: str) -> Markup:
    kinds = {"new": (_("New game"), _("Each reader gets a fresh deal with these options."))}
    kinds |= {kind: about for kind, about in _kinds(model).items() if kind != "game"}
    kind, chooser = _chooser("embed", kinds, wanted)
    chosen_language = "" if language() == SOURCE_LANGUAGE else f"&lang={language()}"
    snippet = el(
        "iframe",
        src=f"{model.host.address}embed.html#{_fragment(model, kind)}{chosen_language}",
        title="Applejack",
        loading="lazy",
        allow="clipboard-write",
        style=f"width:100%;height:{_FRAME_HEIGHT}px;border:0",
    )
    return join(
        chooser,
        kind == "new" and [setup.seats(model.setup, "sheet"), setup.variants(model.setup, "sheet")],
        # As a plain string, the markup is shown and not obeyed.
        copyable(model, _("Paste this into your page"), "".join(snippet)),
    )


def full_tab(model: Model) -> Markup:
    address = model.host.address
    if model.shown_game and not (model.table and model.table.lesson is not None):
        address += "#" + _fragment(model, "replay" if model.screen == "replay" else "game")
    link = el(
        "a", _("Open in a full tab"), href=address, target="_blank", rel="noopener", class_="button"
    )
    return join(
        note(_("If the button does nothing here, copy the link into a new tab.")),
        copyable(model, _("Link"), address, link),
    )


def blocked_text(model: Model, text: str) -> Markup:
    return join(
        note(
            _(
                "This page may not be allowed to copy or download. Select the text, and copy it "
                "yourself."
            )
        ),
        copyable(model, _("Text"), text),
    )
