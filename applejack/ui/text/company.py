"""What is said of the people at a table with seats: their greetings, and who has gone."""

from collections.abc import Iterator, Sequence

from applejack.store.saves.notes import Leave, Word
from applejack.store.saves.seat import Role, Seat
from applejack.ui.text.i18n import _


def word(said: Word) -> str:
    return {
        Word.HELLO: _("Hello!"),
        Word.NICE_MOVE: _("Nice move!"),
        Word.THANKS: _("Thank you!"),
        Word.GOOD_GAME: _("Good game!"),
    }[said]


def greetings(seat: Seat, names: Sequence[str], since: int) -> list[str]:
    """Those made after so many actions, the latest last."""
    made = [note for note in seat.greetings if note.at >= since]
    return [f"{names[note.by]}: {word(note.word)}" for note in sorted(made, key=lambda n: n.number)]


def departure(note: Leave, seat: Seat, names: Sequence[str]) -> str:
    details = {"name": names[note.seat], "turn": note.turn // len(names) + 1}
    if note.seat != seat.number or seat.role is Role.WATCHING:
        if note.by == note.seat:
            return _("{name} left on turn {turn}, and a computer took over.", **details)
        return _("{name} was away, so a computer took over on turn {turn}.", **details)
    if note.by == note.seat:
        return _("You gave your seat to a computer on turn {turn}.", turn=details["turn"])
    return _(
        "You were away, so {name} gave your seat to a computer on turn {turn}.",
        name=names[note.by],
        turn=details["turn"],
    )


def departures(seat: Seat, names: Sequence[str], since: int = 0) -> Iterator[str]:
    """From that turn on. One's own is never old news."""
    for note in seat.left.values():
        if note.turn >= since or note.seat == seat.number:
            yield departure(note, seat, names)
    if seat.role is Role.WATCHING:
        yield _("The table was full, so you are watching.")


def put_away(by: str) -> str:
    return _("{name} has put this game away unfinished.", name=by)
