"""Everything that the page is made of. A new screen is one more line here."""

from applejack.ui.coach import hints, par
from applejack.ui.core import confirm, navigation
from applejack.ui.dialogs import keys, menu, rules
from applejack.ui.exchange import copying, files, sharing
from applejack.ui.screens import campaign, daily, home, replay, review, setup, shelf, statistics
from applejack.ui.screens.game import again, opening, undo
from applejack.ui.screens.tutorial import screen as tutorial
from applejack.ui.table import looking, turn, unseen

FEATURES = [
    module.on
    for module in (
        *(navigation, confirm, turn, looking, unseen, hints, par, opening, undo, again),
        *(menu, keys, rules, copying, files, sharing),
        home,
        setup,
        tutorial,
        replay,
        review,
        daily,
        campaign,
        shelf,
        statistics,
    )
]
SCREENS = {name: screen for feature in FEATURES for name, screen in feature.screens.items()}
