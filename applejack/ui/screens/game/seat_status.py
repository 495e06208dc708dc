"""The one status of a game with seats, and the one sentence for it."""

from enum import Enum, auto

from applejack.online.post import Contact
from applejack.store.saves import glance
from applejack.store.saves.save import Save
from applejack.store.saves.seat import Role, owners
from applejack.ui.core.line import Connected, Loading
from applejack.ui.core.model import Model
from applejack.ui.text.i18n import _

SILENT_DAYS = 3
"""After so long, the others need wait no more."""
_DAY = 24 * 60 * 60


class Status(Enum):
    CONNECTING = auto()
    FINDING_A_SEAT = auto()
    LISTENING = auto()
    SENDING = auto()
    SENT = auto()
    NOT_LISTENING = auto()
    NO_RELAY = auto()
    SHUT_OUT = auto()
    REFUSED = auto()
    WRONG_CLOCK = auto()
    NEWER_RELEASE = auto()
    INVITATION_TO_SEND = auto()
    LINK_TO_SEND = auto()
    LINK_AWAITED = auto()


_ALIKE = {
    Contact.WRONG_CLOCK: Status.WRONG_CLOCK,
    Contact.NEWER_RELEASE: Status.NEWER_RELEASE,
    Contact.SENDING: Status.SENDING,
}


def status(model: Model, save: Save) -> Status:
    seat, line = save.seat, model.line
    assert seat
    if seat.needs_links or not seat.online or not model.host.relays:
        if seat.unsent:
            return Status.LINK_TO_SEND
        return Status.LINK_AWAITED if save.game.steps else Status.INVITATION_TO_SEND
    if isinstance(line, Connected):
        contact = line.post.contact(save.id)
    else:
        contact = Contact.CONNECTING if isinstance(line, Loading) else Contact.NO_RELAY
    leaving = seat.left.get(seat.number)
    # Once the game has gone on, the others have heard that this seat was left.
    unsent = seat.unsent or (leaving and leaving.turn == save.game.position.turn)
    match contact:
        case Contact.CONNECTING:
            return Status.FINDING_A_SEAT if seat.role is Role.CLAIMING else Status.CONNECTING
        case Contact.NO_RELAY:
            return Status.NO_RELAY if unsent else Status.NOT_LISTENING
        case Contact.REFUSED:
            return Status.REFUSED if unsent else Status.SHUT_OUT
        case Contact.IN_STEP:
            return Status.SENT if owners(save.game)[-1:] == [save.you] else Status.LISTENING
    return _ALIKE[contact]


def sentence(status: Status) -> str:
    return {
        Status.CONNECTING: _("Connecting…"),
        Status.FINDING_A_SEAT: _("Finding you a free seat…"),
        Status.LISTENING: _("Moves arrive here by themselves."),
        Status.SENDING: _("Sending…"),
        Status.SENT: _("Your move has been sent. You can leave, and come back later."),
        Status.NOT_LISTENING: _("No relay answers, so no move can arrive. Still trying."),
        Status.NO_RELAY: _("Not sent yet: no relay answers. Still trying."),
        Status.SHUT_OUT: _("The relays refuse this game, so it may have to go on by link."),
        Status.REFUSED: _("Not sent yet: the relays refuse it."),
        Status.WRONG_CLOCK: _("Not sent yet: this device's clock is wrong. Please set it."),
        Status.NEWER_RELEASE: _("A friend plays a newer Applejack. Reload and update to go on."),
        Status.INVITATION_TO_SEND: _("Your friend begins."),
        Status.LINK_TO_SEND: _("Play by link"),
        Status.LINK_AWAITED: _("Open or paste the link that comes back."),
    }[status]


def days_of_silence(model: Model, save: Save) -> int | None:
    """Those of the person whom the game waits for, once they are many and no news can be due."""
    days, awaited = (model.now - save.updated) // _DAY, glance.awaited(save.summary)
    up_to_date = status(model, save) in (Status.LISTENING, Status.SENT, Status.LINK_AWAITED)
    waits_for_another = save.you is not None and awaited not in (None, save.you)
    return days if days >= SILENT_DAYS and up_to_date and waits_for_another else None
