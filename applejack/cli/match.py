"""`match`: somebody's player against a computer player, on each deal from both seats."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from applejack.bots import choose
from applejack.cli.bot import Bot, output_set_aside
from applejack.cli.terminal import progress
from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.engine.players import MAX_NAME_LENGTH, Player
from applejack.engine.position import TURNS_EACH

_SEATS = (0, 1)


class Match(NamedTuple):
    against: str
    deals: int
    seed: int


class Outcome(NamedTuple):
    """One game, as the bot sees it."""

    score: int
    opponent: int
    record: str

    @property
    def lead(self) -> int:
        return self.score - self.opponent

    @property
    def wins(self) -> float:
        return 0.5 if self.lead == 0 else float(self.lead > 0)


class Estimate(NamedTuple):
    mean: float
    error: float | None
    """One standard error, which takes two deals."""


class Result(NamedTuple):
    match: Match
    deals: Sequence[Sequence[Outcome]]

    @property
    def games(self) -> list[Outcome]:
        return [game for deal in self.deals for game in deal]

    def estimate(self, figure: str) -> Estimate:
        """A deal's two games share their luck, so a deal is one sample and not two."""
        means = [fmean(getattr(game, figure) for game in deal) for deal in self.deals]
        return Estimate(fmean(means), stdev(means) / len(means) ** 0.5 if means[1:] else None)

    def worst_losses(self, count: int) -> list[Outcome]:
        lost = (game for game in self.games if game.lead < 0)
        return sorted(lost, key=lambda game: game.lead)[:count]


def play(file: Path, match: Match, losses: Path | None, worst: int) -> Result:
    if losses:
        losses = losses.absolute()  # The bot may change the directory.
        _check_writable(losses, file)
    # So that a bot that uses `random` plays the same match again.
    random.seed(match.seed)
    deals: list[list[Outcome]] = []
    with output_set_aside(), progress(f"Playing {match.against}") as show:
        bot = Bot(file)
        for deal in range(match.deals):
            deals.append([])
            for seat in _SEATS:
                deals[-1].append(_game(bot, match, deal, seat))
                show((deal + (seat + 1) / len(_SEATS)) / match.deals)
    result = Result(match, deals)
    if losses:
        records = "".join(f"{game.record}\n" for game in result.worst_losses(worst))
        losses.write_text(records, encoding="utf-8")
    return result


def _check_writable(losses: Path, bot: Path) -> None:
    """Before the games and not after them, and without harm to what the file holds."""
    existed = losses.exists()
    if existed and losses.samefile(bot):
        raise ApplejackError("--losses would overwrite the player itself")
    losses.open("a").close()
    if not existed:
        losses.unlink()


def _game(bot: Bot, match: Match, deal: int, seat: int) -> Outcome:
    own, other = Player(bot.file.stem[:MAX_NAME_LENGTH]), Player("", computer=match.against)
    game = Game.new(["", ""], seed=f"match {match.seed} {deal + 1}")
    game = game.amended(players=(other, own) if seat else (own, other))
    while not (position := game.position).over:
        if position.seat != seat:
            game = game.play(choose(position, match.against, match.seed))
            continue
        try:
            game = game.play(bot.choose(position))
        except ApplejackError as error:
            raise ApplejackError(
                "deal {deal}, seat {seat}, turn {turn} of {turns}: {why}",
                deal=deal + 1,
                seat=seat,
                turn=position.turn // position.players + 1,
                turns=TURNS_EACH,
                why=error,
            ) from None
    return Outcome(position.scores[seat].total, position.scores[1 - seat].total, game.to_json())


def as_json(result: Result) -> str:
    data: dict[str, object] = {**result.match._asdict(), "games": len(result.games)}
    for figure in ("wins", "lead", "score", "opponent"):
        mean, error = result.estimate(figure)
        data |= {figure: round(mean, 4), f"{figure}_error": error and round(error, 4)}
    return json.dumps(data)


def as_table(result: Result) -> str:
    def row(label: str, figure: str, form: str = ".1f") -> str:
        mean, error = result.estimate(figure)
        spread = "-" if error is None else format(error, form.removeprefix("+"))
        return f"{label:18}{format(mean, form):>7}{spread:>16}"

    leads = [game.lead for game in result.games]
    won, shared = sum(lead > 0 for lead in leads), leads.count(0)
    return "\n".join(
        [
            f"{len(leads)} games against {result.match.against}, each deal from both seats: "
            f"{won} won, {shared} shared, {len(leads) - won - shared} lost.",
            f"{'Mean':>25}{'Standard error':>16}",
            row("Wins", "wins", ".0%"),
            row("Lead", "lead", "+.1f"),
            row("Score", "score"),
            row("Opponent's score", "opponent"),
        ]
    )
