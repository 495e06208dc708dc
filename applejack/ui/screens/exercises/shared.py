"""A position that was shared as a puzzle. Its link holds no answer: the coach finds one."""

from functools import cached_property

from applejack.bots.advice import shortlist
from applejack.bots.coach.comparing import Comparison, both_ways
from applejack.bots.coach.judging import alike
from applejack.bots.lookahead import Node
from applejack.bots.thinking import Thinking
from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.engine.record import Record
from applejack.store.links import Link
from applejack.store.progress.puzzles import Mark
from applejack.store.saves.origin import Practice
from applejack.store.saves.save import Save
from applejack.ui.coach.fairness import help_must_wait, say_that_help_must_wait
from applejack.ui.core.effects import Announce
from applejack.ui.core.feature import Feature
from applejack.ui.core.model import Model, Shown
from applejack.ui.core.navigation import go
from applejack.ui.kit.markup import join
from applejack.ui.kit.parts import button
from applejack.ui.screens.exercises import verdicts
from applejack.ui.screens.exercises.exercise import Brief, Exercise, Ruling, Series
from applejack.ui.screens.exercises.table import ExerciseTable
from applejack.ui.screens.exercises.views import Exits
from applejack.ui.screens.game import opening
from applejack.ui.text import words
from applejack.ui.text.i18n import _

on = Feature()


class Shared(Exercise):
    id = "shared"

    def __init__(self, game: Game) -> None:
        self.link = Link.to_puzzle(game, len(game.steps))
        self.comment = game.record.comments.get(len(game.steps), "")
        self._answer: Comparison | None = None
        self._search = self._find_answer()

    @cached_property
    def game(self) -> Game:
        """The reader has the mover's seat. The comment is left out, or a replay would show it."""
        game = self.link.without_comments().game
        players = list(game.record.players)
        mover = players[seat := game.position.seat]
        if mover.computer:
            name = mover.name or words.character(mover.computer)
            players[seat] = mover._replace(name=name, computer=None)
        return game.amended(players=tuple(players))

    @property
    def answer(self) -> Comparison | None:
        return self._answer

    def work_out(self) -> Thinking[Comparison]:
        # `yield from` would close the search with its task, and the next one would begin again.
        for _pause in self._search:
            yield
        return (yield from super().work_out())

    def _find_answer(self) -> Thinking[None]:
        """The first hint, so that the puzzle agrees with hints and the review."""
        position = self.game.position
        root = yield from Node.root(position)
        best, *others = (found.move.action for found in (yield from shortlist(root)))
        others = others or [move for move in position.legal_actions() if not alike(move, best)]
        self._answer, _reverse = yield from both_ways(root, best, others[0] if others else best)

    def brief(self) -> Brief:
        position = self.game.position
        if position.must_keep:
            about = _("Choose a new tile for the reserve.")
        elif position.drawn:
            about = _("A tile has been drawn, and must be placed.")
        else:
            about = _("Any move that is as good as the best is right.")
        return Brief(_("Puzzle"), "", _("Find the best move."), about, comment=self.comment)

    def rule_at_once(self, action: Action) -> bool | None:
        return True if self.answer and alike(action, self.answer.better) else None

    def rule(self, action: Action) -> Thinking[Ruling]:
        """Hints count only one's own honey, but an author may have the opponents' in mind too."""
        position, best = self.game.position, (yield from self.work_out()).better
        if alike(action, best):
            return Ruling(True)
        root = yield from Node.root(position)
        cost, merit = yield from both_ways(root, best, action)
        if cost.lead and position.players > 1:
            _cost, merit = yield from both_ways(root, best, action, for_lead=True)
        return Ruling(False, cost) if merit.lag else Ruling(True, merit)

    def case_for(self, action: Action) -> Thinking[Comparison]:
        return (yield from self.rule(action)).comparison or (yield from self.work_out())

    def played_on(self, action: Action) -> Game:
        """The reader keeps this seat, and the master takes over from the other people."""
        game = self.link.without_comments().game
        players = tuple(
            player._replace(
                computer=None if seat == game.position.seat else player.computer or "master"
            )
            for seat, player in enumerate(game.record.players)
        )
        return game.amended(players=players).play(action)


@on.screen
class SharedTable(ExerciseTable):
    name = "shared"
    keeps_link = True
    exercise: Shared

    @staticmethod
    def series_from(model: Model, source: object) -> Series:
        return _alone(Shared(Game.from_record(Record.from_data(source))))

    @property
    def shown(self) -> Shown:
        """A replay or an export has the comment too, once the reader has seen it."""
        link = self.exercise.link
        seen = self.reached >= Mark.SEEN
        game = self.game.amended(comments=link.game.record.comments) if seen else self.game
        return Shown(game, game, link)

    def exits(self, model: Model) -> Exits:
        attempt = self.attempt
        ends = attempt and attempt.final and self.game.play(attempt.move).position.over
        label = _("Final score") if ends else _("Play on")
        onward = join(
            button("try-again", _("Try again")),
            button("play-from-puzzle", label, look="button primary", id="go-on"),
        )
        # A frame has no Forward button by which to return.
        return Exits(onward, back=not model.host.framed, skip=False)


def _alone(puzzle: Shared) -> Series:
    return Series((puzzle,), puzzle.link.game.record.to_data(), kept=False)


def open_puzzle(model: Model, game: Game) -> None:
    puzzle, screen = Shared(game), model.screen
    if help_must_wait(model, game):
        say_that_help_must_wait(model)
    elif isinstance(screen, SharedTable) and screen.exercise.link == puzzle.link:
        go(model, screen)  # A reload brings the link again, and must not undo the try.
    else:
        go(model, SharedTable(model, _alone(puzzle), puzzle))
        model.effects.append(Announce(verdicts.task(puzzle)))


@on.at(SharedTable)("play-from-puzzle")
def play_on(model: Model, table: SharedTable) -> None:
    """As from a position's link, nothing is saved until the reader moves again."""
    if (attempt := table.attempt) and attempt.final:
        save = Save.new(table.exercise.played_on(attempt.move), Practice())
        opening.show(model, opening.draft(model, save))
