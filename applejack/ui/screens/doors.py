"""What lies one step behind the start screen's "With friends" and "More"."""

from applejack.store.saves.summary import Summary
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.screen import Page
from applejack.ui.kit.markup import Child, Markup, el
from applejack.ui.kit.parts import page, way
from applejack.ui.screens.home import own_open_game, waiting_for_us
from applejack.ui.text import saves, words
from applejack.ui.text.i18n import _

on = Feature()


@on.screen
class Together(Page):
    name = "together"

    def view(self, model: Model) -> Markup:
        waiting = [
            way("open", "bee", saves.state(game), el("mark", _company(game)), value=game.id)
            for game in waiting_for_us(model)
        ]
        apart = _("Online, or by sending a link") if model.host.relays else _("By sending a link")
        return page(
            "together",
            _("With friends"),
            bool(waiting) and _doors(waiting),
            _doors(
                way("set-up", "portrait-plaits", _("On this device"), _("Up to four take turns")),
                way("go", "bee", _("Each on their own device"), apart, value="friend"),
            ),
        )


@on.screen
class More(Page):
    name = "more"

    def view(self, model: Model) -> Markup:
        last = own_open_game(model)
        result = last and last.scores and saves.state(last.summary)
        return page(
            "more",
            _("More"),
            _doors(
                way("go", "rungs", _("The ladder"), _("Six opponents"), value="ladder"),
                way("go", "jigsaw", _("Puzzles"), _("Find the best move"), value="puzzles"),
                way("go", "hive", _("Campaign"), _("Four solo games"), value="campaign"),
                way("set-up", "lamb", _("New game"), _("Choose the players and variants")),
                way("go", "apple-pink", _("Score pad"), _("For the cardboard game"), value="pad"),
            ),
            _doors(
                way("rules", "die-1", _("Rules")),
                way("go", "portrait-master", _("Strategy"), value="strategy"),
                way("go", "apple-red", _("Last game"), result, value="table") if result else None,
                way("go", "apple-light-green", _("Saved games"), value="shelf"),
                way("go", "honey", _("Statistics"), value="statistics"),
                way("go", "medal", _("Achievements"), value="achievements"),
            ),
        )


def _doors(*ways: Child) -> Markup:
    return el("div", *ways, class_="card doors")


def _company(game: Summary) -> str:
    return words.listed(n for seat, n in enumerate(words.names(game.players)) if seat != game.you)
