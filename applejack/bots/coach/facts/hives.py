"""What one move does for the hives, now and later, and the other does not."""

from collections.abc import Iterator, Sequence

from applejack.bots.coach.facts import kinds
from applejack.bots.coach.facts.kinds import Found, Setting
from applejack.bots.coach.facts.outlook import Outlook, richest_cell
from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant
from applejack.engine.box import TILES
from applejack.engine.hexes import NEIGHBOURS
from applejack.engine.orchard import Orchard, Plot

_HOPE = 0.35
"""About the share of an open hive's number that comes in."""


def differences(move: Outlook, other: Outlook, line: Sequence[Action]) -> Iterator[Found]:
    if move.income > other.income:
        fact = kinds.HivesPay(move.income, other.known(other.income))
        yield Found(fact, "hives", move.income - other.income)
    if not move.orchard.empty_cells:
        return
    if line and isinstance(line[0], Plant):
        yield from _follow_up(move, other, line[0])
    yield from _aims_ahead(move, other, line)
    yield from _gathered(move, other)
    if sum(wasted := _wasted(other)) > sum(_wasted(move)) and other.cell:
        worth = _HOPE * (sum(wasted) - sum(_wasted(move)))
        yield Found(kinds.SparesHives(other.cell, wasted), "hives", worth, sure=False)
    ours, theirs = _open(move.orchard), _open(other.orchard)
    if ours > theirs and move.cell and other.cell:
        worth = 0.7 * _HOPE * (ours - theirs)
        yield Found(kinds.OpensHives(ours, theirs), "hives", worth, sure=False)


def _follow_up(move: Outlook, other: Outlook, follow_up: Plant) -> Iterator[Found]:
    position, tile = move.before, TILES[follow_up.tile]
    honey = move.orchard.hive_income(tile, follow_up.cell, follow_up.rotation)
    instead = max((richest_cell(other.orchard, t)[0] for t in other.next_tiles()), default=0)
    if honey <= instead or tile not in move.next_tiles():
        return
    if _aims(move, move.orchard, follow_up):
        setting = Setting.AIMS
    else:
        setting = Setting.SPARES if other.cell == follow_up.cell else Setting.ALLOWS
    between = range(position.turn + 1, position.turn + position.players)
    contested = any(tile in move.after.lying_for(turn) for turn in between)
    fact = kinds.FollowsUp(follow_up, honey, setting, other.known(instead), contested)
    yield Found(fact, "hives", honey - instead)


def _aims_ahead(move: Outlook, other: Outlook, line: Sequence[Action]) -> Iterator[Found]:
    orchard = move.orchard
    for turns, step in enumerate(line, start=1):
        if isinstance(step, Draw | Keep):
            return
        tile = TILES[step.tile]
        if isinstance(step, Pasture):
            orchard = orchard.with_plot(step.cell, Plot(tile, pasture=True))
            continue
        if turns > 1 and _aims(move, orchard, step):
            more = richest_cell(move.orchard, tile)[0] - richest_cell(other.orchard, tile)[0]
            if more > 0:
                honey = orchard.hive_income(tile, step.cell, step.rotation)
                yield Found(kinds.AimsAhead(step, honey, turns), "hives", 0.8 * more)
        orchard = orchard.with_plot(step.cell, Plot(tile, step.rotation))


def _aims(move: Outlook, orchard: Orchard, later: Plant) -> bool:
    """Whether a later tile meets a hive of the one that the move plants."""
    pairs = orchard.hive_pairs(TILES[later.tile], later.cell, later.rotation)
    return bool(move.cell) and any(NEIGHBOURS[later.cell][p.edge] == move.cell for p in pairs)


def _gathered(move: Outlook, other: Outlook) -> Iterator[Found]:
    if _most_at_one_cell(move.orchard) <= _most_at_one_cell(other.orchard):
        return
    for cell, facing in move.orchard.open_hives.items():
        earlier = move.before.orchard.open_hives[cell]
        if earlier and len(facing) > max(len(earlier), len(other.orchard.open_hives.get(cell, ()))):
            hives = tuple(sorted(facing.values()))
            yield Found(kinds.GathersHives(cell, hives), "hives", 0.5 * hives[-2], sure=False)


def _most_at_one_cell(orchard: Orchard) -> int:
    """The two best hives of every cell that several face."""
    facing = (sorted(hives.values()) for hives in orchard.open_hives.values())
    return sum(sum(hives[-2:]) for hives in facing if len(hives) > 1)


def _wasted(move: Outlook) -> tuple[int, ...]:
    if not move.cell:
        return ()
    met = TILES[a.tile].hives_at(a.rotation) if isinstance(a := move.action, Plant) else ()
    facing = move.before.orchard.open_hives[move.cell]
    return tuple(sorted(number for edge, number in facing.items() if edge not in met))


def _open(orchard: Orchard) -> int:
    return sum(sum(facing.values()) for facing in orchard.open_hives.values())
