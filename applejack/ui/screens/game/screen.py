"""The table with the open game on it."""

from time import monotonic
from typing import Any

from applejack.engine.actions import Action
from applejack.engine.game import Game, Step
from applejack.store.arriving.claiming import may_claim
from applejack.store.open_game import OpenGame
from applejack.store.saves.origin import Origin, day_of
from applejack.store.saves.save import Save
from applejack.store.saves.sharing import ByLink
from applejack.ui.coach import par
from applejack.ui.coach.rivalry import Rivalry
from applejack.ui.core.effects import Announce, Request
from applejack.ui.core.model import Model
from applejack.ui.core.tasks import Pause, Steps, Work, between_taps, work
from applejack.ui.kit.count import schedule
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import button, icon, menu_button, tool
from applejack.ui.kit.regions import Drawing, Region, region
from applejack.ui.messages import Message, Name
from applejack.ui.screens.game import computer, finish, guided, honours
from applejack.ui.table import keys, playing
from applejack.ui.table.scene import Scene
from applejack.ui.table.state import Table
from applejack.ui.table.views import actions, layout
from applejack.ui.table.views.clock import Clock
from applejack.ui.text import kinds
from applejack.ui.text.i18n import _


class OwnTable(Table):
    """Every seat that is no computer is played on this device, and every change is saved."""

    name = "table"
    shortcuts = Table.shortcuts | keys.HELPING
    allows_help = True

    def __init__(self, open_game: OpenGame) -> None:
        self.open_game = open_game
        self.said: guided.Said | None = None
        self.rivalry: Rivalry | None = None
        """On a daily deal."""
        super().__init__()

    def bookmark(self, model: Model) -> Any:
        return self.keeping

    def clear(self) -> None:
        super().clear()
        self.keeping: tuple[str, ...] = ()
        """The cells whose tiles go on to the campaign's next game."""
        self.honours: honours.Honours | None = None
        """What the finished game means for its player, once that is known."""
        self.count_ends: float | None = None
        """When the count that follows the last move is over."""
        self.par_asked = False

    def arrive(self) -> None:
        self.count_ends, self.par_asked = None, False

    @property
    def save(self) -> Save:
        return self.open_game.save

    @property
    def computer(self) -> str | None:
        """The level of the computer player to move, if one is."""
        return None if self.position.over else self.game.record.players[self.position.seat].computer

    @property
    def live(self) -> bool:
        return not self.position.over and not self.computer

    @property
    def undoable(self) -> tuple[Step, ...]:
        return self.save.undoable

    def write(self, save: Save) -> bool:
        return self.open_game.change(save)

    def change(self, model: Model, save: Save) -> bool:
        changed = super().change(model, save)
        if changed and self.position.over:
            self.count_out(model)
        return changed

    def count_out(self, model: Model) -> None:
        self.count_ends = monotonic() + schedule(self.position.scores).end
        model.effects.append(Request.SCROLL_TO_TOP)

    @property
    def counting(self) -> bool:
        return self.count_ends is not None and monotonic() < self.count_ends

    def follow(self, model: Model, before: Game) -> None:
        """The game has moved on elsewhere."""
        self.clear()

    def navigate(self, key: str, focused: str) -> Message | None:
        if key == "Escape" and self.position.over:
            return Message("skip-count")
        return super().navigate(key, focused)

    def confirm(self, model: Model, action: Action) -> None:
        playing.play(model, self, action)

    def catch_up(self, model: Model) -> None:
        if not self.rivalry and not self.open_game.is_draft and (day := day_of(self.save.origin)):
            self.rivalry = Rivalry(model.store.rivals, day)
        if not guided.is_guided(model, self.game):
            self.said = None
        elif self.live:
            self.said = guided.speak(model, self.game, self.said)

    def work(self, model: Model) -> Work | None:
        if self.position.over:
            return self._work_after_the_end(model)
        if self.computer:
            return work(computer.move, model, self, self.position, self.computer)
        if self.hints:
            from applejack.ui.coach.hint import work_left  # It brings the master.

            if wanted := work_left(model, self, self.hints):
                return wanted
        if self.rivalry and not self.rivalry.finished:
            return work(_while_the_player_thinks, model, self.rivalry)
        return None

    def _work_after_the_end(self, model: Model) -> Work | None:
        if self.honours is None:
            return work(self._find_honours, model)
        if self.rivalry and not self.rivalry.finished:
            return work(self._wait_for_rivals, model, self.rivalry)
        if self.awaits_par:
            known = self.rivalry.masters_game if self.rivalry else None
            return work(par.for_game, model, self, known)
        return work(self._wait_for_count, self.count_ends) if self.count_ends else None

    @property
    def awaits_par(self) -> bool:
        return not self.save.par and (self.par_asked or self.rivalry is not None)

    def _find_honours(self, model: Model) -> Steps:
        self.honours = yield from honours.find(model.store, self.save)
        story = (
            finish.days_story(model, self.save) if self.rivalry and self.rivalry.finished else []
        )
        said = *story, self.honours.on_the_ladder, self.honours.earned
        model.effects += map(Announce, filter(None, said))

    def _wait_for_rivals(self, model: Model, rivalry: Rivalry) -> Steps:
        yield from rivalry.go_on()
        model.effects += map(Announce, finish.days_story(model, self.save))

    def _wait_for_count(self, ends: float) -> Steps:
        yield Pause(max(0, ends - monotonic()))
        self.count_ends = None

    def scene(self) -> Scene:
        scene = Scene.after(self.game)._replace(
            live=self.live,
            you=self.save.you,
            choice=self.choice,
            proposal=self.proposal,
        )
        if self.hints:
            scene = self.hints.shown_in(scene)
        return scene._replace(seat=self.seat_in_view)

    @property
    def seat_in_view(self) -> int:
        """The person to move or, while computers do, the one who moved last."""
        players, turn = self.game.record.players, self.position.turn
        earlier = ((turn - back) % len(players) for back in range(len(players)))
        if (person := next((s for s in earlier if not players[s].computer), None)) is not None:
            return person
        # Among computers alone, it stays on the last move while the next is thought out.
        return self.position.seat if self.proposal else super().seat_in_view

    def caveat(self, model: Model) -> str | None:
        if self.gives_the_day_away(model):
            return _("Counts as help for the day")
        game = self.save.summary
        return kinds.caveat(game, bool(model.store.days.at_stake(game)))

    def gives_the_day_away(self, model: Model) -> bool:
        """Unless the day's game has been deleted, so that there is no result to mark."""
        days = model.store.days
        day = days.given_away_by(self.save.summary, model.today)
        return day is not None and days[day].deleted_after is None

    def draw(self, model: Model) -> Drawing:
        if self.position.over:
            bar, ways = self.bar(model, None).drawn(), self.ways_on(model)
            fraction = model.progress if self.awaits_par else None
            so_far = finish.SoFar(self.counting, fraction, self.honours or honours.Honours())
            return finish.draw(model, self.save, bar, ways, self.keeping, self.cursor, so_far)
        scene = self.scene()
        return layout.draw(model, self, scene, self.parts(model, scene))

    def ways_on(self, model: Model) -> finish.Ways:
        again = button("play-again", _("Play again"), look="button primary")
        return finish.Ways(again, _send_link() if self.save.sharing.unsent else None)

    def parts(self, model: Model, scene: Scene) -> layout.Parts:
        save, steps = self.save, self.game.steps
        turn_ended = bool(steps) and steps[-1].after.turn > steps[-1].before.turn
        unsent = isinstance(save.sharing, ByLink) and save.sharing.unsent > (0 if turn_ended else 1)
        assisted = self.game.record.assisted
        caveat = self.caveat(model) or (_("With help") if assisted else None)
        return layout.Parts(
            bar=self.bar(model, Clock.of(scene)),
            actions=region(actions.actions, scene, self._hint_button()),
            coach=self._hint_card(scene) or (region(_send_link) if unsent else self._tip(model)),
            corners=region(_corners, save.origin, caveat, may_claim(save.summary)),
            names_cells=bool(self.hints),
        )

    def _tip(self, model: Model) -> Region:
        if not guided.is_guided(model, self.game):
            return region(join)
        return region(guided.bubble, self.said if self.live else None)

    def _hint_button(self) -> Markup | None:
        if not self.allows_help:
            return None
        return _aid("hint", _("Hint"), self.live, self.live and not self.game.record.assisted)

    def _hint_card(self, scene: Scene) -> Region | None:
        if not self.hints:
            return None
        from applejack.ui.coach.hint_card import card  # It brings the master.

        return region(card, scene.position, self.hints, self.hints.laid_out(scene))

    def bar(self, model: Model, clock: Clock | None) -> Region:
        """A finished game has no clock. An undo then goes on in a copy, and spoils nothing."""
        taken_back, spoilable = self.undoable, clock and not self.game.record.assisted
        assists = bool(spoilable) and any(step.revealed for step in taken_back)
        return region(_bar, clock, bool(taken_back), assists, bool(self.save.redo))


def _while_the_player_thinks(model: Model, rivalry: Rivalry) -> Steps:
    return between_taps(rivalry.go_on(), lambda: model.browser.messages)


def _bar(clock: Clock | None, undoable: bool, assists: bool, redoable: bool) -> Markup:
    return join(
        menu_button(),
        clock.sign() if clock else layout.log_button(),
        _aid("undo", _("Undo"), undoable, assists),
        tool("redo", "redo", _("Redo"), enabled=redoable, id="redo", hidden=not redoable),
    )


def _aid(name: Name, caption: str, enabled: bool, assists: bool) -> Markup:
    """A button that says so when pressing it would count as help. A hint is plainly that."""
    warning = el("small", " ", _("with help"), class_="sr-only" if name == "hint" else None)
    return button(
        name,
        icon(name),
        el("span", caption, assists and warning),
        look=f"tool aid {name}",
        enabled=enabled,
        id=name,
        title=assists and _("The game will count as played with help"),
    )


def _corners(origin: Origin, caveat: str | None, claimable: bool) -> Markup:
    labels = (el("p", label) for label in kinds.labels(origin))
    return join(
        button("claim", _("It is my game"), look="claim") if claimable else labels,
        caveat and el("p", caveat, class_="caveat"),
    )


def _send_link() -> Markup:
    send = button("send-move", _("Send your move"), look="button small primary")
    return el("div", el("p", _("Play by link")), send, class_="coach aside")
