"""Turning the coach on, and going through its grades."""

from applejack.ui.coach.fairness import day_given_away, help_must_wait, say_that_help_must_wait
from applejack.ui.coach.showing import Showing
from applejack.ui.core.confirm import Confirm
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import open_dialog
from applejack.ui.screens.replay import Replay
from applejack.ui.screens.replay.screen import Coach
from applejack.ui.screens.replay.stepping import scrub
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()
in_replay = on.at(Replay)


@in_replay("switch-coach")
def switch_coach(model: Model, replay: Replay) -> None:
    def switch() -> None:
        if day:
            model.store.days.rehearse(day)
        replay.coach, replay.playing = Coach.OFF if replay.commentary else Coach.ON, False

    day = day_given_away(model, replay.whole)
    if help_must_wait(model, replay.whole):
        say_that_help_must_wait(model)
    elif day:
        warning = _(
            "These are the tiles of a daily deal that you have yet to play. "
            "If the coach grades this game, your result for that day will be marked as helped."
        )
        open_dialog(model, Confirm(_("Coach"), warning, _("Show the grades"), switch))
    else:
        switch()


@in_replay("review-seat", int)
def choose_seat(model: Model, replay: Replay, seat: int) -> None:
    names = words.names(replay.whole.record.players)
    if replay.reviewing and seat in range(len(names)):
        replay.reviewing.turn_to(seat)
        replay.playing = False
        model.effects.append(Announce(names[seat]))


@in_replay("next-moment")
def next_moment(model: Model, replay: Replay) -> None:
    """After the last comes the end of the game, with its overview, and then the first again."""
    if replay.commentary:
        stops = (*replay.commentary.stops, len(replay.whole.steps))
        scrub(model, replay, next((at for at in stops if at > replay.moment), stops[0]))


@in_replay("show", Showing)
def show(model: Model, replay: Replay, showing: Showing) -> None:
    was_hidden = replay.showing is Showing.PLAYED
    replay.playing, replay.showing = False, showing
    if was_hidden and replay.commentary:
        model.effects.append(Announce(replay.commentary.spoken(replay.moment, showing)))
    elif action := replay.scene().proposal:
        model.effects.append(Announce(words.action(action)))


@in_replay("why-better")
def explain(model: Model, replay: Replay) -> None:
    if why := replay.commentary and replay.commentary.why(replay.moment):
        replay.playing = False
        open_dialog(model, why)
