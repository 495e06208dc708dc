"""What a table with seats says of the others, and of the way to them."""

from applejack.online.seating import may_rematch
from applejack.store.links import Link, address_of
from applejack.store.saves.notes import Word
from applejack.store.saves.save import Save
from applejack.ui.core.line import Route
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, menu_button, tool
from applejack.ui.screens.game.seat_status import Status, sentence
from applejack.ui.table.views import layout
from applejack.ui.table.views.clock import Clock
from applejack.ui.text import company, words
from applejack.ui.text.i18n import _, ngettext


def waiting(status: Status) -> Markup:
    """It takes the place of the turn's buttons, so that the table keeps its shape."""
    label, primary = {
        Status.NO_RELAY: (_("Send a link"), False),
        Status.REFUSED: (_("Send a link"), False),
        Status.SHUT_OUT: (_("Send a link"), False),
        Status.WRONG_CLOCK: (_("Send a link"), False),
        Status.INVITATION_TO_SEND: (_("Send the invitation"), True),
        Status.LINK_TO_SEND: (_("Send your move"), True),
    }.get(status, (None, False))
    look = "button small primary" if primary else "button small"
    return el(
        "div",
        icon("check") if status is Status.SENT else None,
        el("p", sentence(status), role="status"),
        label and button("send-move", label, look=look, id="send-move", aria_haspopup="dialog"),
        status is Status.LINK_AWAITED
        and button("paste", _("Paste"), look=look, aria_haspopup="dialog"),
        class_="dispatch",
    )


def silence(name: str, days: int) -> Markup:
    said = ngettext(
        "Nothing from {name} for {n} day.", "Nothing from {name} for {n} days.", days, name=name
    )
    go_on = button(
        "silence", _("Stop waiting"), look="button small primary", aria_haspopup="dialog"
    )
    return el("div", el("p", said), go_on, class_="dispatch")


def plainly(text: str) -> Markup:
    return el("p", text, class_="advice")


def start_screen() -> Markup:
    return button("go", _("Start screen"), value="home", look="button primary")


def news(lines: tuple[str, ...], invitation: Markup | None) -> Markup:
    return join(
        bool(lines) and el("div", (el("p", line) for line in lines), class_="coach news"),
        invitation,
    )


def invitation(save: Save, site: str | None) -> Markup:
    """Each free seat has a mark for scripts, and all have the same link."""
    assert save.seat and save.seat.keys
    first, *others = sorted(save.seat.keys.unclaimed)
    link, name = (
        address_of(Link.to_guests(save), site),
        words.names(save.game.record.players)[first],
    )
    text = ngettext("{n} seat is free.", "{n} seats are free.", len(others) + 1)
    invite = button(
        "invite",
        _("Invite"),
        look="button small primary",
        aria_haspopup="dialog",
        data_invite=first,
        data_link=link,
    )
    return el(
        "div",
        el("p", text if others else _("{name} has yet to join.", name=name)),
        invite,
        (el("span", data_invite=seat, data_link=link, hidden=True) for seat in others),
        class_="coach aside invitations",
    )


def bar(clock: Clock | None, route: Route, status: Status, undoable: bool) -> Markup:
    down = "…" if status in (Status.CONNECTING, Status.FINDING_A_SEAT) else _("Offline")
    caption = {Route.UP: _("Online"), Route.DOWN: down, Route.BY_LINK: _("By link")}[route]
    seats = button(
        "seats",
        icon("friends"),
        el("span", caption),
        look=f"tool route {route.value}",
        id="seats",
        aria_label=sentence(status) if caption == "…" else None,
        aria_haspopup="dialog",
    )
    undo = tool("undo", "undo", _("Undo"), enabled=undoable, id="undo", hidden=not undoable)
    return join(menu_button(), clock.sign() if clock else layout.log_button(), undo, seats)


def after_the_game(save: Save) -> Markup:
    seat = save.seat
    assert seat
    if may_rematch(save):
        again = button(
            "rematch",
            _("Go to the rematch") if seat.rematch else _("Rematch"),
            look="button primary",
        )
    else:
        again = button("go", _("Play a friend"), value="friend", look="button primary")
    said = seat.greetings
    thanked = any(note.by == seat.number and note.word is Word.GOOD_GAME for note in said)
    if thanked or not (seat.online and seat.plays):
        return again
    return join(button("greet", company.word(Word.GOOD_GAME), value=Word.GOOD_GAME.value), again)
