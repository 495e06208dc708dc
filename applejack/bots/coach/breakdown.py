"""A gap as the page splits it: what the two moves make sure of, and an estimate of the rest."""

from applejack.bots.coach.comparing import Comparison
from applejack.bots.coach.earnings import Split, assured
from applejack.bots.coach.facts.outlook import Outlook
from applejack.engine.actions import Action
from applejack.engine.position import Position


def breakdown(position: Position, comparison: Comparison) -> Split | None:
    """In whole honey. None unless the named parts, which are exact, account for the gap."""
    move, other = Outlook(position, comparison.better), Outlook(position, comparison.other)
    total = comparison.figure(position)
    if not total or move.blind or other.blind:
        return None
    sure = _sure(move).less(_sure(other))
    rest = total - sum(sure)
    return sure._replace(rest=rest) if abs(rest) <= min(total, sum(sure), max(sure)) else None


def _sure(move: Outlook) -> Split:
    ahead = assured(move.before, move.orchard)
    return ahead._replace(hives=move.income, price=move.gain - move.income)


def secured(position: Position, action: Action) -> int:
    """The honey that a move makes sure of, now and in the harvests to come, after its price."""
    return round(sum(_sure(Outlook(position, action))) - sum(assured(position, position.orchard)))
