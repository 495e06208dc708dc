"""The table on which a move is tried and judged. Nothing is played on it, and no game is saved."""

from typing import Self

from applejack.bots.coach.comparing import Comparison
from applejack.bots.coach.facts import Habit
from applejack.bots.coach.judging import alike
from applejack.engine import parsing
from applejack.engine.actions import Action
from applejack.engine.errors import ApplejackError
from applejack.engine.parsing import DamagedError
from applejack.engine.turn import check
from applejack.puzzles import Theme
from applejack.store.progress.puzzles import Mark
from applejack.ui.coach.fairness import help_must_wait
from applejack.ui.coach.why import Why
from applejack.ui.core.effects import Announce, Sound
from applejack.ui.core.feature import Feature
from applejack.ui.core.host import Persistence
from applejack.ui.core.model import Model
from applejack.ui.core.navigation import back, go, open_dialog
from applejack.ui.core.tasks import Steps, Work, work
from applejack.ui.kit.regions import Drawing
from applejack.ui.screens.exercises import mistakes, shipped, verdicts, views
from applejack.ui.screens.exercises.attempt import Attempt, Result, margin
from applejack.ui.screens.exercises.exercise import Exercise, Series
from applejack.ui.table import turn
from applejack.ui.table.choice import Choice
from applejack.ui.table.scene import Scene
from applejack.ui.table.unsaved import UnsavedTable
from applejack.ui.text.i18n import _

on = Feature()

_REACHED = {
    Result.PENDING: Mark.NEW,
    Result.MISSED: Mark.MISSED,
    Result.SHOWN: Mark.SEEN,
    Result.SOLVED: Mark.LATER,
}


@on.screen
class ExerciseTable(UnsavedTable):
    name = "exercise"

    def __init__(self, model: Model, series: Series, exercise: Exercise) -> None:
        self.series, self.exercise = series, exercise
        self.is_last = self.following(model) is None
        self.reached = Mark.NEW
        """At this table, whatever is stored. It outlasts "Try again"."""
        self.last_miss: Attempt | None = None
        self.answer_asked = False
        super().__init__(exercise.game)

    @classmethod
    def open(cls, model: Model, bookmark: object = None) -> Self | None:
        match bookmark:
            case None:
                return None
            case [source, exercise_id, reached, tried]:
                try:
                    series = cls.series_from(model, source)
                    exercise = series.find(parsing.text(exercise_id))
                    if not exercise or help_must_wait(model, exercise.game):
                        return None
                    table = cls(model, series, exercise)
                    table.reached = parsing.member(Mark, reached)
                    parsing.optional(table._lay_out_again, tried)
                except ApplejackError:  # The engine has its own words for a record or a move.
                    raise DamagedError from None
                return table
        raise DamagedError

    @staticmethod
    def series_from(model: Model, source: object) -> Series:
        match source:
            case ["theme", theme]:
                return shipped.of_theme(parsing.member(Theme, theme))
            case ["day", day]:
                return shipped.of_day(parsing.day(day))
            case ["own"]:
                return mistakes.of_own(model)
            case ["habit", habit]:
                return mistakes.of_habit(model, parsing.member(Habit, habit))
        raise DamagedError

    def _lay_out_again(self, tried: object) -> None:
        match tried:
            case [verdict, action, bool(first_try)]:
                result, move = parsing.member(Result, verdict), parsing.action(action)
                check(self.position, move)
                self.lay_out(Attempt(result, move, self.known(result, move), first_try))
            case _:
                raise DamagedError

    def bookmark(self, model: Model) -> object:
        attempt = self.attempt
        tried = attempt and [attempt.result.value, str(attempt.move), attempt.first_try]
        return [self.series.source, self.exercise.id, self.reached.value, tried]

    def clear(self) -> None:
        super().clear()
        self._attempt: Attempt | None = None
        self._laid_out: Choice | None = None

    @property
    def attempt(self) -> Attempt | None:
        """A miss is cleared away by the first tap of the next try."""
        return self._attempt if self.choice is self._laid_out else None

    @property
    def stage(self) -> object:
        return self.attempt and self.attempt.result

    @property
    def live(self) -> bool:
        return not self.attempt or self.attempt.result is Result.MISSED

    @property
    def seat_in_view(self) -> int:
        return self.position.seat

    def confirm(self, model: Model, action: Action) -> None:
        self.answer_asked = False
        if (right := self.exercise.rule_at_once(action)) is None:
            self.lay_out(Attempt(Result.PENDING, action))
        else:
            _pass_verdict(model, self, action, right)

    def lay_out(self, attempt: Attempt) -> None:
        self._attempt, self.variety = attempt, None
        self.choice = self._laid_out = Choice.of(attempt.move)
        self.reached = max(self.reached, _REACHED[attempt.result])
        if attempt.result is Result.MISSED:
            self.last_miss = attempt

    def known(self, result: Result, move: Action) -> Comparison | None:
        """The exercise's own comparison, if it is the one that this result needs."""
        if result is Result.PENDING or not (answer := self.exercise.answer):
            return None
        subject = answer.other if result is Result.MISSED else answer.better
        return answer if alike(move, subject) else None

    def following(self, model: Model) -> Exercise | None:
        marks = model.store.puzzles.marks() if self.series.kept else {}
        return self.series.after(self.exercise, marks)

    def arrive(self) -> None:
        self.answer_asked = False

    def work(self, model: Model) -> Work | None:
        if self.answer_asked:
            return work(_reveal_when_found, model, self)
        if (attempt := self.attempt) and not attempt.comparison:
            job = _judge if attempt.result is Result.PENDING else _measure
            return work(job, model, self, attempt)
        return None if self.exercise.answer else work(_think_ahead, self.exercise)

    def focus(self) -> str:
        return "go-on" if self.attempt else super().focus()

    def scene(self) -> Scene:
        scene, attempt = super().scene(), self.attempt
        if not attempt:
            return scene
        return scene._replace(proposal=attempt.move, follow_up=attempt.follow_up)

    def exits(self, model: Model) -> views.Exits:
        return views.Exits(views.onward(self.is_last), skip=len(self.series.exercises) > 1)

    def draw(self, model: Model) -> Drawing:
        return views.draw(
            model, self, self.exercise, self.attempt, self.exits(model), self.answer_asked
        )


def begin(model: Model, series: Series, exercise: Exercise) -> None:
    go(model, ExerciseTable(model, series, exercise))
    model.effects.append(Announce(verdicts.task(exercise)))


def _pass_verdict(
    model: Model, table: ExerciseTable, move: Action, right: bool, found: Comparison | None = None
) -> None:
    if right:
        fresh = not (table.reached or _mark(model, table))
        _reach(model, table, Mark.FIRST if fresh else Mark.LATER)
        attempt = Attempt(Result.SOLVED, move, found or table.known(Result.SOLVED, move), fresh)
        if model.store.settings["sound"] == "on":
            model.effects.append(Sound(("harvest",)))
    else:
        _reach(model, table, Mark.MISSED)
        attempt = Attempt(Result.MISSED, move, found or table.known(Result.MISSED, move))
    _tell(model, table, attempt)


def _tell(model: Model, table: ExerciseTable, attempt: Attempt) -> None:
    table.lay_out(attempt)
    model.effects.append(Announce(verdicts.spoken(table.exercise, attempt)))


def _mark(model: Model, table: ExerciseTable) -> Mark:
    return model.store.puzzles.mark(table.exercise.id) if table.series.kept else Mark.NEW


def _reach(model: Model, table: ExerciseTable, mark: Mark) -> None:
    if table.series.kept:
        model.store.puzzles.reach(table.exercise.id, mark)
        if model.browser.persistence is Persistence.NOT_NEEDED:
            model.browser.persistence = Persistence.WANTED


def _think_ahead(exercise: Exercise) -> Steps:
    """While the player does, so that the verdict comes sooner."""
    yield from exercise.work_out()


def _judge(model: Model, table: ExerciseTable, attempt: Attempt) -> Steps:
    right, comparison = yield from table.exercise.rule(attempt.move)
    _pass_verdict(model, table, attempt.move, right, comparison)


def _measure(model: Model, table: ExerciseTable, attempt: Attempt) -> Steps:
    """What a miss costs, or what speaks for another right move than the answer."""
    exercise = table.exercise
    answer = yield from exercise.work_out()
    if known := table.known(attempt.result, attempt.move):
        comparison = known
    elif attempt.result is Result.MISSED:
        comparison = yield from exercise.compare(answer.better, attempt.move)
    else:
        comparison = yield from exercise.case_for(attempt.move)
    table.lay_out(measured := attempt._replace(comparison=comparison))
    model.effects.append(Announce(verdicts.grounds(exercise, measured)))


in_exercise = on.at(ExerciseTable)
while_open = on.at(ExerciseTable, lambda table: table.live)

on.at(ExerciseTable, lambda table: table.stage is not Result.PENDING)("try-again")(turn.cancel)


@while_open("show-answer")
def show_answer(model: Model, table: ExerciseTable) -> None:
    answer, miss = table.exercise.answer, table.last_miss
    if answer and (not miss or miss.comparison):
        _reveal(model, table, answer, miss.comparison if miss else None)
    else:
        table.answer_asked = True
        model.effects.append(Announce(_("Working it out…")))


def _reveal_when_found(model: Model, table: ExerciseTable) -> Steps:
    answer, miss, cost = (yield from table.exercise.work_out()), table.last_miss, None
    if miss:
        cost = miss.comparison or (yield from table.exercise.compare(answer.better, miss.move))
    _reveal(model, table, answer, cost)


def _reveal(
    model: Model, table: ExerciseTable, answer: Comparison, missed: Comparison | None
) -> None:
    """It is held against the last miss, since that is the move that the player believed in."""
    table.answer_asked = False
    _reach(model, table, Mark.SEEN)
    comparison = missed if missed and margin(missed) else answer
    _tell(model, table, Attempt(Result.SHOWN, answer.better, comparison))
    table.lead_on(model)


@in_exercise("explain-answer")
def explain_answer(model: Model, table: ExerciseTable) -> None:
    if (attempt := table.attempt) and attempt.explanation:
        open_dialog(model, Why(table.position, attempt.explanation))


@while_open("skip-exercise")
@in_exercise("next-exercise")
def next_exercise(model: Model, table: ExerciseTable) -> None:
    if not table.is_last and (exercise := table.following(model)):
        begin(model, table.series, exercise)
    else:
        back(model)
