"""What one move does for the groups, the bonus and the blossoms, and the other does not."""

from collections.abc import Iterator

from applejack.bots.coach.earnings import blossom_worth, harvests_ahead
from applejack.bots.coach.facts import kinds
from applejack.bots.coach.facts.kinds import Found
from applejack.bots.coach.facts.outlook import Outlook, largest, largest_with_room, room
from applejack.engine.box import VARIETIES
from applejack.engine.scoring import BONUS, BONUS_GROUP, score


def differences(move: Outlook, other: Outlook) -> Iterator[Found]:
    for variety in VARIETIES:
        growth = list(_harvests(move, other, variety))
        for bonus in _bonus(move, other, variety):
            # Where a join is how the variety comes to count, the join is the point.
            joins = [found.fact for found in growth if isinstance(found.fact, kinds.Joins)]
            yield from (bonus._replace(fact=join) for join in joins)
            yield bonus
        yield from growth
        yield from _room(move, other, variety)
    if (more := move.orchard.blossoms - other.orchard.blossoms) > 0 and not other.blind:
        honey = more * blossom_worth(move.before)
        yield Found(kinds.Blossoms(more, honey), "blossoms", honey)


def _harvests(move: Outlook, other: Outlook, variety: str) -> Iterator[Found]:
    """One fact at most, the most telling."""
    position = move.before
    ours, theirs = move.orchard.groups[variety], other.orchard.groups[variety]
    more = harvests_ahead(position, move.orchard, variety)
    more -= harvests_ahead(position, other.orchard, variety)
    grown = next((group for group in ours if move.cell in group.cells), None)
    if not grown or more < 0:
        return
    joined = sum(group.cells[0] in grown.cells for group in position.orchard.groups[variety])
    soon, instead = _soon(move, variety), _soon(other, variety)
    fact: kinds.Fact
    if joined > 1 and grown.apples > largest(theirs):
        fact = kinds.Joins(variety, joined, grown.apples)
    elif soon > instead and 2 * (soon - instead) >= more:
        fact = kinds.HarvestsSoon(variety, soon, other.known(instead))
    elif grown.apples == largest(ours) > largest(theirs):
        fact = kinds.Grows(variety, grown.apples, other.known(largest(theirs)))
    elif more and not other.blind:
        fact = kinds.HarvestsMore(variety, more)
    else:
        return
    yield Found(fact, "harvests", more + 0.5 * bool(room(move.orchard, grown)))


def _soon(move: Outlook, variety: str) -> int:
    """What the variety pays before the player's next turn, if there is one."""
    position = move.before
    later = position.turn + position.players
    return sum(
        move.orchard.harvest(variety, position.die_on(turn))
        for turn in range(position.turn, later)
        for harvested in position.space_on(turn).harvests
        if harvested == variety and later <= position.last_turn
    )


def _bonus(move: Outlook, other: Outlook, variety: str) -> Iterator[Found]:
    if largest(other.orchard.groups[variety]) >= BONUS_GROUP:
        return
    if largest(move.orchard.groups[variety]) >= BONUS_GROUP:
        varieties = score(move.orchard, 0).varieties
        step = BONUS[varieties] - BONUS[varieties - 1]
        yield Found(kinds.Counts(variety), "bonus", max(4, step), sure=False)
        return
    size = largest_with_room(move.orchard, variety)
    grown = size > largest_with_room(move.before.orchard, variety)
    if grown and size > max(1, largest_with_room(other.orchard, variety)):
        yield Found(kinds.NearsBonus(variety, BONUS_GROUP - size), "bonus", size, sure=False)


def _room(move: Outlook, other: Outlook, variety: str) -> Iterator[Found]:
    size = largest(move.orchard.groups[variety])
    if size < 2 or size != largest(other.orchard.groups[variety]) or not move.cell or other.blind:
        return
    ours, theirs = (
        max(room(orchard, group) for group in orchard.groups[variety] if group.apples == size)
        for orchard in (move.orchard, other.orchard)
    )
    if ours > theirs:
        worth = (ours - theirs) / ours * (3 if theirs else 4)
        part = "harvests" if size >= BONUS_GROUP else "bonus"
        yield Found(kinds.KeepsRoom(variety, size, ours, theirs), part, worth, sure=False)
