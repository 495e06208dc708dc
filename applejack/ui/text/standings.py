"""A score among those that the six characters make on the same deal."""

from collections.abc import Mapping
from typing import NamedTuple

from applejack.ui.text import words
from applejack.ui.text.i18n import _

YOU, FRIEND = "you", "friend"
_EMOJI = {
    YOU: "🍯",
    "gentle": "🦆",
    "easy": "🐑",
    "medium": "🦔",
    "keen": "🐰",
    "hard": "🦊",
    "master": "🦉",
}


class Place(NamedTuple):
    who: str
    """A level, or one of the two people."""
    score: int

    @property
    def name(self) -> str:
        people = {YOU: _("You"), FRIEND: _("Friend")}
        return people.get(self.who) or words.character(self.who)

    @property
    def symbol(self) -> str:
        return {YOU: "honey", FRIEND: "bee"}.get(self.who, f"portrait-{self.who}")


def places(score: int, rivals: Mapping[str, int], friend: int | None = None) -> list[Place]:
    """From the lowest score to the highest."""
    scores = {**rivals, FRIEND: friend, YOU: score}
    found = (Place(who, honey) for who, honey in scores.items() if honey is not None)
    return sorted(found, key=lambda place: place.score)


def story(score: int, rivals: Mapping[str, int]) -> str:
    order = places(score, rivals)
    own = order.index(Place(YOU, score))
    passed, to_catch = order[:own], order[own + 1 :]
    if passed and passed[-1].score == score:
        return _("Level with {name}", name=passed[-1].name)
    if not to_catch:
        return _("Ahead of all six, even {name}", name=passed[-1].name)
    gap, name = to_catch[0].score - score, to_catch[0].name
    if not passed:
        return _("{gap} behind {name}", gap=gap, name=name)
    return _("Ahead of {passed}, {gap} behind {name}", passed=passed[-1].name, gap=gap, name=name)


def in_emoji(score: int, rivals: Mapping[str, int]) -> str:
    return "".join(_EMOJI[place.who] for place in places(score, rivals))


def beside_a_friend(score: int, friend: int | str) -> str:
    return _("You scored {score}, and your friend {friend}.", score=score, friend=friend)
