"""The whole page: the screen, the notices above it and the dialogs over it."""

from applejack.ui import words
from applejack.ui.i18n import _, language
from applejack.ui.markup import NOTHING, Child, Markup, el, join
from applejack.ui.model import Host, Model, Sheet
from applejack.ui.scene import scene_of
from applejack.ui.views import (
    board,
    challenges,
    coach,
    finish,
    home,
    log,
    menu,
    players,
    review,
    rules,
    setup,
    sharing,
    shelf,
    statistics,
    table,
    turn,
)
from applejack.ui.views.parts import button, icon
from applejack.ui.views.regions import Region, region

FRAME = join(
    el("div", id="notices"),
    el("div", id="screen"),
    # The menu has a dialog of its own, so that its export button is always in the page.
    el("dialog", id="menu", aria_labelledby="menu-title"),
    el("dialog", id="sheet", aria_labelledby="sheet-title"),
    el("input", id="restore", type="file", data_do="restore", hidden=True),
)


def regions(model: Model) -> dict[str, Region]:
    settings = tuple(model.settings[name] for name in menu.SETTINGS)
    unsaved = model.storage.failing
    return {
        "notices": region(
            _notices, model.error, model.notice, unsaved, model.host.framed, model.update_waiting
        ),
        "menu": region(_menu, model.host, model.whole_game is not None, model.offline, settings),
        "sheet": region(join, _sheet(model)),
        **_screen(model),
    }


def root_attributes(model: Model) -> dict[str, str | None]:
    return {
        "lang": language().replace("_", "-"),
        "data-theme": model.settings["theme"],
        "data-actions": str(len(model.table.game.steps)) if model.table else None,
        **table.layout(model),
    }


def open_dialog(model: Model) -> str | None:
    return model.sheet and ("menu" if model.sheet.name == "menu" else "sheet")


def _screen(model: Model) -> dict[str, Region]:
    scene, game = scene_of(model), model.shown_game
    if model.screen == "table" and model.table and model.table.position.over:
        markup = finish.finish(model, model.table)
    elif scene and game:
        return table.regions(model, scene, game)
    elif model.screen == "review" and model.analysis:
        markup = review.review_screen(model, model.analysis)
    elif model.screen == "setup":
        markup = setup.setup_screen(model.setup)
    else:
        markup = {
            "shelf": shelf.shelf_screen,
            "statistics": statistics.statistics_screen,
            "daily": challenges.daily_screen,
            "campaign": challenges.campaign_screen,
        }.get(model.screen, home.home)(model)
    return {"screen": region(join, markup)}


def _notices(
    error: str | None, notice: str | None, unsaved: bool, framed: bool, update: bool
) -> Markup:
    def banner(look: str, *content: Child) -> Markup:
        return el("div", *content, class_=f"banner {look}", id=f"banner-{look}")

    dismiss = button("dismiss", icon("close"), look="tool", aria_label=_("Dismiss"))
    not_saved = _("Not saved here.") if framed else _("Not saved: storage is refused or full.")
    way_out = (
        button("sheet", _("Open in a full tab"), value="full-tab", look="plain")
        if framed
        else button("back-up", _("Back up"), look="plain")
    )
    banners = join(
        error and banner("error", el("p", error, role="alert", data_error=True), dismiss),
        notice and banner("notice", el("p", notice, tabindex=0), dismiss),
        (unsaved or framed)
        and banner("unsaved", el("p", unsaved and not_saved, role="status"), way_out),
        # An update reloads the page, which would lose whatever is not saved.
        update
        and not unsaved
        and banner(
            "update",
            el("p", _("A new version is ready. Your game will be kept."), role="status"),
            button("update", _("Update"), look="button small"),
            button("update-waiting", _("Later"), value="later", look="plain"),
        ),
    )
    return banners and el("section", banners, aria_label=_("Notices"))


def _dialog(name: str, title: str, content: Child) -> Markup:
    close = button("close", icon("close"), look="tool", aria_label=_("Close"))
    return join(
        el("header", el("h2", title, id=f"{name}-title"), close),
        el(
            "div",
            content,
            class_="dialog-body",
            tabindex=0,
            role="group",
            aria_labelledby=f"{name}-title",
        ),
    )


def _menu(host: Host, has_game: bool, offline: bool, settings: tuple[str | None, ...]) -> Markup:
    return _dialog("menu", _("Menu"), menu.menu(host, has_game, offline, settings))


def _sheet(model: Model) -> Markup:
    content = model.sheet and _sheet_content(model, model.sheet)
    return _dialog("sheet", *content) if content else NOTHING


def _sheet_content(model: Model, sheet: Sheet) -> tuple[str, Markup] | None:
    match sheet:
        case "rules", _subject:
            return _("Rules"), rules.rules()
        case "keys", _subject:
            return _("Keys"), menu.keys(scene_of(model) is not None)
        case "expected", _subject:
            return _("Expected score"), review.expected_explained()
        case "hint", _subject:
            return _("Hint"), coach.confirm_hint()
        case "share", kind:
            return _("Share"), sharing.share(model, kind)
        case "embed", kind:
            return _("Embed"), sharing.embed(model, kind)
        case "full-tab", _subject:
            return _("Open in a full tab"), sharing.full_tab(model)
        case "text", text:
            return _("Text to copy"), sharing.blocked_text(model, text)
        case "delete", save_id:
            return _("Delete this game?"), shelf.confirm_deleting(save_id)
    return _game_sheet(model, sheet)


def _game_sheet(model: Model, sheet: Sheet) -> tuple[str, Markup] | None:
    scene, game = scene_of(model), model.shown_game
    if not scene or not game:
        return None
    names = words.names(scene.players)
    match sheet:
        case "board", _subject:
            return _("Harvest board"), board.board_explained(scene.position, names)
        case "log", _subject:
            return _("Log"), log.log(game.steps, names)
        case "sum", _subject:
            return _("This move"), turn.sum_explained(scene)
        case "seat", number:
            seat = int(number)
            return names[seat], players.details(scene.position, game.steps, seat, names[seat])
    return None
