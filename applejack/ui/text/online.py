"""What is said of privacy wherever a game may go online."""

from applejack.ui.text.i18n import _


def what_relays_see() -> str:
    return _(
        "Online, moves travel through public relays, which see your IP address and when you "
        "play, but neither names nor moves."
    )


def keys_warning() -> str:
    return _("A backup holds the keys to your online games, so keep it to yourself.")
