"""`review`: one seat's decisions, each with its grade."""

import json
from collections.abc import Iterator

from applejack.bots.coach.analysis import Analysis, Decision, analyse, costliest_habit
from applejack.bots.coach.facts import Habit
from applejack.cli.terminal import progress
from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.scorepad import player_names

_HABITS = {
    Habit.HIVES_NOW: "missing hives that pay at once",
    Habit.PREPARING_HIVES: "not preparing hives",
    Habit.GROUPS: "not growing groups",
    Habit.ROOM: "leaving groups no room",
    Habit.BONUS: "neglecting the variety bonus",
    Habit.BLOSSOMS: "passing over blossoms",
    Habit.PRICE: "misjudging what a tile is worth",
    Habit.DRAWING: "misjudging when to draw",
    Habit.RESERVE: "misusing the reserve",
    Habit.DENYING: "leaving opponents what they need",
    Habit.PLANNING: "not planning ahead",
}


def analysed(game: Game, seat: int | None) -> Analysis:
    players = game.record.players
    if seat is None:
        seat = next((seat for seat, player in enumerate(players) if not player.computer), 0)
    if seat >= len(players):
        raise ApplejackError(
            "there is no seat {seat}: seats count from 0, and this game's last is {last}",
            seat=seat,
            last=len(players) - 1,
        )
    analysing = analyse(game.positions, game.record.actions, seat)
    with progress("Reviewing") as show:
        while True:
            try:
                show(next(analysing))
            except StopIteration as stop:
                analysis: Analysis = stop.value
                return analysis


def as_json(game: Game, analysis: Analysis) -> str:
    position, costliest = game.position, costliest_habit([analysis])
    return json.dumps(
        {
            "seat": analysis.seat,
            "over": position.over,
            "expected": round(analysis.start, 2),
            "luck": round(analysis.luck, 2),
            "lost": round(analysis.lost, 2),
            "expected_now": round(analysis.expected[-1][analysis.seat], 2),
            "score": position.scores[analysis.seat].total if position.over else None,
            "habit": costliest[0].value if costliest else None,
            "moves": [
                {
                    "index": index,
                    "played": str(verdict.played),
                    "best": str(verdict.best),
                    "loss": round(verdict.loss, 2),
                    "grade": verdict.grade.value,
                    "habit": habit.value if habit else None,
                }
                for index, verdict, habit in analysis.decisions
            ],
        }
    )


def as_table(game: Game, analysis: Analysis) -> str:
    title = f"{player_names(game)[analysis.seat]}, seat {analysis.seat}"
    rows = [_row(game, decision) for decision in analysis.decisions]
    if rows:
        rows.insert(0, _line("Turn", "Played", "Grade", "Loss", "Better", "Habit"))
    return "\n".join([title, *(rows or ["No decision yet."]), "", *_summing_up(game, analysis), ""])


def _row(game: Game, decision: Decision) -> str:
    index, verdict, habit = decision
    before = game.steps[index].before
    fault = (f"{verdict.loss:.1f}", str(verdict.best), _HABITS[habit] if habit else "")
    turn = str(before.turn // before.players + 1)
    return _line(turn, str(verdict.played), verdict.grade.value, *(fault if verdict.loss else ()))


def _line(
    turn: str, played: str, grade: str, loss: str = "", better: str = "", habit: str = ""
) -> str:
    return f"{turn:>4}  {played:16}{grade:11}{loss:>4}  {better:16}{habit}".rstrip()


def _summing_up(game: Game, analysis: Analysis) -> Iterator[str]:
    """The lines add up as they are printed, so the remainder takes the rounding too."""
    start, luck, lost, end = (
        round(figure, 1)
        for figure in (
            analysis.start,
            analysis.luck,
            analysis.lost,
            analysis.expected[-1][analysis.seat],
        )
    )
    chance = "Luck" if game.position.players == 1 else "Luck and opponents"
    yield f"{'Expected at the start':22}{start:7.1f}"
    yield f"{chance:22}{luck:+z7.1f}"
    yield f"{'Lost in decisions':22}{-lost:+z7.1f}"
    yield f"{'Unexplained':22}{end - start - luck + lost:+z7.1f}"
    yield f"{'Score' if game.position.over else 'Expected now':22}{end:7.1f}"
    if costliest := costliest_habit([analysis]):
        habit, honey = costliest
        yield f"The costliest habit: {_HABITS[habit]}, {honey:.1f} honey."
