"""The reviews that have been made, as the store keeps them. One that cannot be read is as none."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from applejack.bots.coach.analysis import Analysis
from applejack.bots.coach.level import Performance
from applejack.engine import parsing
from applejack.engine.actions import Action
from applejack.engine.errors import ApplejackError
from applejack.engine.game import Game
from applejack.store.keeping.reviews import Stored
from applejack.store.saves import seals
from applejack.store.saves.origin import Tally
from applejack.store.saves.save import Save
from applejack.store.saves.summary import Summary
from applejack.ui.core.model import Model


def of(model: Model, game: Game) -> dict[int, Analysis]:
    """By seat."""
    return read(model.store.shelf.reviews.of(game, model.saved_as(game)), game)


def read(stored: Mapping[int, object], game: Game) -> dict[int, Analysis]:
    found = {seat: _read(data, game.record.actions, seat) for seat, data in stored.items()}
    return {seat: review for seat, review in found.items() if review and _suits(review, game)}


def keep(model: Model, game: Game, analysis: Analysis) -> Analysis:
    """Returns it as it will be read again, so that no figure is rounded another way later."""
    data = analysis.to_data()
    model.store.shelf.reviews.keep(model.saved_as(game) or model.keep(game), analysis.seat, data)
    return Analysis.from_data(data, game.record.actions)


def latest(model: Model, count: int, tallies: Container[Tally]) -> list[tuple[Summary, Analysis]]:
    """Those of the player's own seat, the latest game first. No game is replayed."""
    reviewed = model.store.shelf.reviews.games()
    games = [stored for stored in reviewed if stored.summary.standing.statistics in tallies]
    games.sort(key=lambda stored: (-stored.summary.updated, stored.summary.id))
    # The same moves may have been saved twice.
    found: dict[object, tuple[Summary, Analysis]] = {}
    for stored in games:
        if len(found) < count and (analysis := _own_in(stored)):
            game = stored.summary
            found.setdefault((game.deal, game.actions), (game, analysis))
    return list(found.values())


def with_saves(
    model: Model, reviews: Iterable[tuple[Summary, Analysis]]
) -> Iterator[tuple[Save, Analysis]]:
    for game, analysis in reviews:
        with suppress(ApplejackError):
            save = model.store.shelf.load(game.id)
            if _suits(analysis, save.game):
                yield save, analysis


def own(model: Model, save_id: str) -> Analysis | None:
    """That of the player's own seat, without replaying the game."""
    stored = model.store.shelf.reviews.stored(save_id)
    return stored and _own_in(stored)


def delete(model: Model, save_id: str) -> None:
    """The game goes, and what its review says of the player's level stays."""
    review = own(model, save_id)
    model.store.delete(save_id, Performance.of(review).shortfall if review else None)


def _own_in(stored: Stored) -> Analysis | None:
    game = stored.summary
    with suppress(parsing.DamagedError):
        actions = parsing.each(parsing.action, game.actions.splitlines())
        return _read(seals.opened(stored.reviews.get(str(game.you), "")), actions, game.you)
    return None


def _read(data: object, actions: Sequence[Action], seat: int | None) -> Analysis | None:
    with suppress(parsing.DamagedError):
        analysis = Analysis.from_data(data, actions)
        if analysis.seat == seat:
            return analysis
    return None


def _suits(analysis: Analysis, game: Game) -> bool:
    """Whether its moves can be shown in this game, so that no screen has to doubt them."""
    own = [index for index, step in enumerate(game.steps) if step.before.seat == analysis.seat]
    if [decision.index for decision in analysis.decisions] != own:
        return False
    try:
        for index, verdict, _habit in analysis.decisions:
            if verdict.best != verdict.played:
                game.rewound(index).play(verdict.best)
    except ApplejackError:
        return False
    return all(len(scores) == game.position.players for scores in analysis.expected)
