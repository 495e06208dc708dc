"""The whole page: the screen, the notices above it and the dialogs over it."""

from applejack.engine.players import COLOURS, Player, colours
from applejack.store.saves import glance
from applejack.ui.core.line import Route
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.notices import Notice, Receipt, Refusal
from applejack.ui.dialogs.menu import Menu, MenuState
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import button, icon
from applejack.ui.kit.regions import Drawing, region
from applejack.ui.text.i18n import _, language

FRAME = join(
    el("div", id="notices"),
    el("div", id="screen"),
    # The menu has a dialog of its own, so that its hooks for scripts are always in the page.
    el("dialog", id="menu", aria_labelledby="menu-title"),
    el("dialog", id="dialog", aria_labelledby="dialog-title"),
    el("input", id="restore", type="file", data_do="restore", hidden=True),
)


def draw(model: Model) -> Drawing:
    screen, dialog, game = model.screen.draw(model), model.dialog, model.open_game
    unsaved, update = model.store.storage.failing, model.browser.update_waiting
    keeps = model.host.storage is not None
    other = None if not dialog or isinstance(dialog, Menu) else dialog.view(model)
    regions = {
        "notices": region(_notices, model.notice, unsaved, keeps, model.host.framed, update),
        "menu": region(_menu, MenuState.of(model)),
        "dialog": region(_dialog, Dialog.element, *other) if other else region(join),
        **screen.regions,
    }
    attributes = {
        "lang": language().replace("_", "-"),
        "data-theme": model.store.settings["theme"],
        "data-actions": str(len(game.save.game.steps)) if game else None,
        "data-connection": _connection(model),
        "style": _chosen_colours(model.screen.company(model)),
        **screen.attributes,
    }
    return Drawing(regions, attributes, _title(model))


def _chosen_colours(players: tuple[Player, ...]) -> str | None:
    """For base/seats.css, so that no view need know more than a seat's number."""
    chosen = enumerate(map(COLOURS.index, colours(players)))
    declared = (
        f"--chosen-{seat}{part}:var(--seat-{colour}{part})"
        for seat, colour in chosen
        if colour != seat
        for part in ("", "-fence", "-fence-side")
    )
    return ";".join(declared) or None


def _connection(model: Model) -> str | None:
    route = model.route(model.open_game.save) if model.open_game else Route.BY_LINK
    return None if route is Route.BY_LINK else route.value


def _title(model: Model) -> str:
    """It is all that shows of a tab in the background."""
    waiting = sum(map(glance.is_ours_to_play, model.seated_games))
    return f"({waiting}) {_('Your turn')} · Applejack" if waiting else "Applejack"


def warns_before_leaving(model: Model) -> bool:
    """A frame says all along that it saves nothing, and must not hold up its article."""
    return model.store.has_unsaved_play and not model.host.framed


def _notices(
    notice: Notice | Receipt | Refusal | None,
    unsaved: bool,
    keeps: bool,
    framed: bool,
    update: bool,
) -> Markup:
    not_saved = (
        _("Not saved here.") if framed else _("Not saved: this browser is full, or keeps nothing.")
    )
    way_out = (
        button("full-tab", _("Open in a full tab"), look="plain", aria_haspopup="dialog")
        if framed
        else button("make-room", _("Make room"), look="plain", aria_haspopup="dialog")
        if keeps
        else button("back-up", _("Back up"), look="plain")
    )
    banners = join(
        _notice(notice) if notice else None,
        (unsaved or framed)
        and _banner("unsaved", el("p", unsaved and not_saved, role="status"), way_out),
        # An update reloads the page, which would lose whatever is not saved.
        update
        and not unsaved
        and _banner(
            "update",
            el("p", _("A new version is ready. Your game will be kept."), role="status"),
            button("update", _("Update"), look="button small"),
            button("update-later", _("Later"), look="plain"),
        ),
    )
    return banners and el("section", banners, aria_label=_("Notices"))


def _notice(notice: Notice | Receipt | Refusal) -> Markup:
    dismiss = button("dismiss", icon("close"), look="tool", aria_label=_("Dismiss"))
    if isinstance(notice, Refusal):
        return _banner("error", el("p", notice.text, role="alert", data_error=True), dismiss)
    if isinstance(notice, Receipt):
        return _banner("receipt", el("p", notice.text), dismiss)
    offer = notice.offer and button("take-offer", notice.offer.label, look="button small")
    return _banner("notice", el("p", notice.text, id="notice", tabindex=0), offer, dismiss)


def _banner(look: str, *content: Child) -> Markup:
    return el("div", *content, class_=f"banner {look}", id=f"banner-{look}")


def _dialog(element: str, title: str, content: Child) -> Markup:
    close = button("close", icon("close"), look="tool", aria_label=_("Close"))
    return join(
        el("header", el("h2", title, id=f"{element}-title"), close),
        el(
            "div",
            content,
            class_="dialog-body",
            id=f"{element}-body",
            tabindex=0,
            role="group",
            aria_labelledby=f"{element}-title",
        ),
    )


def _menu(state: MenuState) -> Markup:
    return _dialog(Menu.element, *state.view())
