"""How far the player has got with a puzzle."""

from applejack.store.progress.puzzles import Mark
from applejack.ui.text.i18n import _


def standing(mark: Mark) -> str:
    return {
        Mark.NEW: _("Not tried yet"),
        Mark.MISSED: _("Tried, not solved yet"),
        Mark.SEEN: _("Answer seen"),
        Mark.LATER: _("Solved"),
        Mark.FIRST: _("Solved at the first try"),
    }[mark]
