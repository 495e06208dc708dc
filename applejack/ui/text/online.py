"""What is said of privacy wherever a game may go online."""

from applejack.ui.text.i18n import _


def what_relays_see() -> str:
    return _(
        "Online play goes through servers called relays, which see your IP address and when you "
        "play, but cannot read names or moves."
    )


def keys_warning() -> str:
    return _("A backup holds the keys to your online games, so keep it to yourself.")
