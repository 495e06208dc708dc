"""The campaign: four solo games, each passing tiles on to the next."""

from collections.abc import Sequence

from applejack.ui.saves import Campaign, Save, Summary
from applejack.ui.setup import Setup

GAMES = 4


def scores(game: Save | Summary) -> tuple[int, ...]:
    """The campaign's scores so far, this game's included once it is over."""
    return (game.campaign.scores if game.campaign else ()) + (game.scores or ())


def is_complete(game: Save | Summary) -> bool:
    return len(scores(game)) >= GAMES


def furthest(games: Sequence[Summary], campaign_id: str | None = None) -> Summary | None:
    """The furthest game of a campaign: by default, of the one played last."""
    stages = [(game, game.campaign) for game in games if game.campaign]
    if not stages:
        return None
    wanted = campaign_id or stages[0][1].id
    own = [(game, stage) for game, stage in stages if stage.id == wanted]
    return max(own, key=lambda pair: len(pair[1].scores))[0] if own else None


def tiles_to_keep(finished: Save) -> int:
    return min(len(scores(finished)), len(finished.game.position.orchards[0].trees))


def next_game(finished: Save, stage: Campaign, kept: Sequence[int]) -> Save:
    record = finished.game.record
    onward = Campaign(stage.id, scores(finished), stage.assisted or record.assisted)
    return Setup.like(record, finished.chosen_order).start(tuple(kept), onward)
