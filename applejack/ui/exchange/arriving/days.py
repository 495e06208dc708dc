"""A friend's daily result leads to the same day's deal, and then to both results."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from applejack.engine.errors import N_
from applejack.store.arriving import days_game
from applejack.store.links import LinkError
from applejack.store.links.days import DayLink
from applejack.ui.coach.rivalry import Rivalry
from applejack.ui.core.model import Dialog, Model
from applejack.ui.core.navigation import go, notify, open_dialog
from applejack.ui.core.notices import Offer
from applejack.ui.core.tasks import Work, work
from applejack.ui.kit.markup import Markup, join
from applejack.ui.screens.daily import DailyScreen
from applejack.ui.screens.game import cards, opening
from applejack.ui.screens.tutorial.screen import start
from applejack.ui.text import words
from applejack.ui.text.i18n import _


@dataclass
class BothResults(Dialog):
    link: DayLink
    score: int
    rivalry: Rivalry

    def work(self, model: Model) -> Work | None:
        return None if self.rivalry.finished else work(self.rivalry.go_on)

    def view(self, model: Model) -> tuple[str, Markup]:
        title = _("The deal of {date}", date=words.day(self.link.day))
        day, (_day, beat, helped) = self.rivalry.day, self.link
        story = cards.story(model, day, self.score, words.score(beat, helped))
        return title, join(cards.told(story), cards.among_rivals(model, day, self.score, beat))


def follow_day(model: Model, link: DayLink) -> None:
    day, store = link.day.isoformat(), model.store
    if link.day > model.today + timedelta(days=1):  # For a friend further east it may be tomorrow.
        raise LinkError(N_("it is for a day that has not come yet"))
    if (score := days_game.score_on(store, day)) is not None:
        go(model, DailyScreen.open(model))
        # The very same score is most likely one's own link, which must leave no friend behind.
        if link.day == model.today and link.beat != score and store.results.result(day):
            store.days.take_note_of_link(day, link.beat)
        else:
            open_dialog(model, BothResults(link, score, Rivalry(store.rivals, day)))
        return
    counts = link.day >= model.today or store.days.under_way(day, store.shelf.listing().games)
    if counts:
        store.days.take_note_of_link(day, link.beat)
    find = days_game.find if counts else days_game.for_practice
    opening.play_against(model, find(store, day, link.beat), link.beat)
    said = _("This is the daily deal of {date}.", date=words.day(link.day))
    beat = words.score(link.beat, link.helped)
    if not counts:
        said += " " + _("That day is over, so this game is practice.")
    said += " " + _("The score to beat on this deal: {score}", score=beat)
    is_new = not store.shelf.listing().games and not store.finishes()
    notify(model, said, Offer(_("Learn to play"), partial(start, model)) if is_new else None)
