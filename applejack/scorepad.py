"""The score pad as plain text, for the command line."""

from unicodedata import bidirectional, category, east_asian_width

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.names import BIDI_CONTROLS, isolated
from applejack.engine.position import TURNS_EACH
from applejack.engine.scoring import SOLO_GOAL, SOLO_OUTSTANDING

_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"


def score_pad(game: Game) -> str:
    scores, names = game.position.scores, player_names(game)
    rows: dict[str, list[int] | list[str]] = {"": names}
    for index, variety in enumerate(VARIETIES):
        rows[f"  {variety}"] = [score.yields[index] for score in scores]
    rows["Harvest, doubled"] = [score.harvest for score in scores]
    rows["Variety bonus"] = [score.bonus for score in scores]
    rows["Blossoms"] = [score.blossoms for score in scores]
    rows["Honey in hand"] = [score.honey for score in scores]
    rows["Total" if game.position.over else "If it ended now"] = [score.total for score in scores]
    widths = [max(_columns(name), 3) + 2 for name in names]
    lines = [
        f"{label:16}" + "".join(map(_flush_right, map(str, row), widths))
        for label, row in rows.items()
    ]
    return "\n".join([*lines, _verdict(game, names), ""])


def player_names(game: Game) -> list[str]:
    return [
        isolated(printable(player.name)) or f"Player {seat}"
        for seat, player in enumerate(game.record.players, start=1)
    ]


def _verdict(game: Game, names: list[str]) -> str:
    position = game.position
    if not position.over:
        turn = position.turn // position.players + 1
        return f"Not over: {names[position.seat]} is to move, on turn {turn} of {TURNS_EACH}."
    if position.players == 1:
        return f"The goal is {SOLO_GOAL}, and {SOLO_OUTSTANDING} is outstanding."
    winners = [names[seat] for seat in position.winners]
    return " and ".join(winners) + (" wins." if len(winners) == 1 else " share the win.")


def printable(name: str) -> str:
    """A name must not be able to steer the terminal."""
    return "".join(ascii(letter)[1:-1] if _is_control(letter) else letter for letter in name)


def _is_control(letter: str) -> bool:
    """Separators of lines count, and so do lone surrogates, which cannot be written at all."""
    return category(letter) in ("Cc", "Cs", "Zl", "Zp") or bidirectional(letter) in BIDI_CONTROLS


def _flush_right(text: str, width: int) -> str:
    return " " * (width - _columns(text)) + text


def _columns(text: str) -> int:
    """How wide a terminal draws it. The commands may need nothing but the standard library."""
    widths: list[int] = []
    base = previous = " "
    for letter in text:
        after_emoji = category(base) == "So"
        is_skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
        if after_emoji and (letter == _AS_EMOJI or previous == _JOINER or is_skin_tone):
            widths[-1] = 2
        elif not _is_part_of_a_letter(letter):
            base = letter
            widths.append(2 if east_asian_width(letter) in "WF" else 1)
        previous = letter
    return sum(widths)


def _is_part_of_a_letter(letter: str) -> bool:
    """Accents, invisible marks, and the vowels and finals of decomposed Hangul."""
    return category(letter) in ("Mn", "Me", "Cf") or "\u1160" <= letter <= "\u11ff"
