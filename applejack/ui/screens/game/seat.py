"""The table as one seat sees it, while the other people play on devices of their own."""

from applejack.engine.actions import Draw, Keep
from applejack.engine.game import Game, Step
from applejack.engine.players import Player
from applejack.engine.position import Position
from applejack.store.open_game import OpenGame
from applejack.store.saves.seat import Role, Seat, in_common, owner
from applejack.ui.core.effects import Announce
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import notify
from applejack.ui.core.tasks import Pause, Steps, Work, work
from applejack.ui.kit.regions import Region, region
from applejack.ui.screens.game import computer, seat_views
from applejack.ui.screens.game.finish import Ways
from applejack.ui.screens.game.screen import OwnTable
from applejack.ui.screens.game.seat_status import Status, days_of_silence, status
from applejack.ui.table import playing
from applejack.ui.table.scene import Scene
from applejack.ui.table.views import layout
from applejack.ui.table.views.clock import Clock
from applejack.ui.text import company, words
from applejack.ui.text.i18n import _

_STEPPING_IN = 3
"""Seconds."""
_LONGEST_SHOWING = 0.5
"""Seconds. The friend has taken their time already."""


class SeatTable(OwnTable):
    allows_help = False

    def __init__(self, open_game: OpenGame) -> None:
        self.unshown = 0
        """How many of the last actions have arrived, and have yet to be played out in view."""
        self.finding_a_seat = False
        self.news: tuple[str, ...] = ()
        super().__init__(open_game)

    @property
    def seat(self) -> Seat:
        assert self.save.seat
        return self.save.seat

    @property
    def game(self) -> Game:
        whole = self.save.game
        return whole.rewound(len(whole.steps) - self.unshown)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seat.playing(self.game.record.players)

    @property
    def awaited(self) -> int | None:
        mover = self.position.seat
        elsewhere = mover != self.save.you and not self.players[mover].computer
        return mover if elsewhere and not self.position.over else None

    @property
    def acts_here(self) -> bool:
        free_to = self.seat.plays and not self.seat.put_away and not self.finding_a_seat
        return free_to and not self.unshown and self.awaited is None

    @property
    def computer(self) -> str | None:
        acts = self.acts_here and not self.position.over
        return self.players[self.position.seat].computer if acts else None

    @property
    def live(self) -> bool:
        return self.acts_here and super().live

    @property
    def undoable(self) -> tuple[Step, ...]:
        """The others may have seen a move. After the end an undo goes on in a copy."""
        return super().undoable if self.position.over else ()

    @property
    def seat_in_view(self) -> int:
        return self.seat.number if self.seat.plays else Scene.after(self.game).seat

    def scene(self) -> Scene:
        return super().scene()._replace(players=self.players, awaited=self.awaited)

    def caveat(self, model: Model) -> str | None:
        return super().caveat(model) if self.seat.plays else None

    def catch_up(self, model: Model) -> None:
        """With no relay to ask, a guest may play in the seat that they hope for."""
        self.finding_a_seat = status(model, self.save) is Status.FINDING_A_SEAT
        told, self.news = self.news, self._news()
        model.effects += (Announce(line) for line in self.news if line not in told)

    def _news(self) -> tuple[str, ...]:
        """What has been said and who has gone: in the last round, or in a finished game."""
        position, names = self.position, words.names(self.game.record.players)
        a_round_ago = position.turn - position.players
        since = sum(step.before.turn < a_round_ago for step in self.game.steps)
        gone = company.departures(self.seat, names, 0 if position.over else a_round_ago)
        return *gone, *company.greetings(self.seat, names, since)

    def work(self, model: Model) -> Work | None:
        if self.unshown:
            return work(_play_next, model, self, self.unshown)
        if self.computer and owner(self.players, self.position.turn) != self.seat.number:
            return work(_step_in, model, self, self.position, self.computer)
        return super().work(model)

    def follow(self, model: Model, before: Game) -> None:
        steps, in_view = self.save.game.steps, self is model.screen
        common = in_common(before.record.actions, self.save.game.record.actions)
        new, waiting = steps[common:], self.unshown + len(steps) - common
        a_round = 2 * self.save.game.position.players
        goes_on = common == len(before.steps) and not self.save.game.position.over
        self.unshown = waiting if in_view and goes_on and waiting <= a_round else 0
        super().follow(model, before)
        if in_view and new and not self.unshown:
            playing.tell(model, self, new[-a_round:])
            if self.position.over:
                self.count_out(model)
        if in_view and common < len(before.steps) and self.seat.plays:
            notify(
                model,
                _("A turn was played on two devices at once. Every device keeps the same move."),
            )

    def parts(self, model: Model, scene: Scene) -> layout.Parts:
        seat, names = self.seat, words.names(self.game.record.players)
        open_seats = seat.keys and seat.keys.unclaimed and seat.role is Role.SEATED and seat.plays
        invitation = (
            seat_views.invitation(self.save, model.host.public_address) if open_seats else None
        )
        parts = super().parts(model, scene)
        if seat.put_away:
            said = region(seat_views.plainly, company.put_away(names[seat.put_away.by]))
            return parts._replace(guidance=said, actions=region(seat_views.start_screen))
        parts = parts._replace(coach=region(seat_views.news, self.news, invitation))
        if self.awaited is not None and (days := days_of_silence(model, self.save)):
            return parts._replace(actions=region(seat_views.silence, names[self.awaited], days))
        if self.awaited is not None or self.finding_a_seat or not seat.plays:
            return parts._replace(actions=region(seat_views.waiting, status(model, self.save)))
        return parts

    def bar(self, model: Model, clock: Clock | None) -> Region:
        line = model.route(self.save), status(model, self.save)
        return region(seat_views.bar, clock, *line, bool(self.undoable))

    def ways_on(self, model: Model) -> Ways:
        sending = seat_views.waiting(status(model, self.save)) if self.seat.unsent else None
        return Ways(seat_views.after_the_game(self.save), sending, self.news)


def _step_in(model: Model, table: SeatTable, position: Position, level: str) -> Steps:
    """The device of the person before the computer usually plays for it. All make the same move."""
    yield Pause(_STEPPING_IN)
    yield from computer.move(model, table, position, level)


def _play_next(model: Model, table: SeatTable, unshown: int) -> Steps:
    """A friend's move is shown before it is made, as a computer's is."""
    action = table.save.game.steps[-unshown].action
    if pause := min(_LONGEST_SHOWING, model.store.settings.pause):
        playing.propose(model, table, action)
        yield Pause(pause * (0.4 if isinstance(action, Draw | Keep) else 1))
    table.unshown -= 1
    table.clear()
    playing.show(model, table)
