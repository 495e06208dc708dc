"""What mail and messengers do to a record: words around it, quotation marks and wrapped lines.

Only what cannot change the meaning is undone.
"""

import re
from contextlib import suppress

from applejack.engine.actions import parse_action
from applejack.engine.box import BOX_ID, RIMS, VARIETIES
from applejack.engine.errors import N_, RecordError, excerpt
from applejack.engine.players import COLOURS, FACES, LEVELS
from applejack.engine.record import FORMAT, KEYS

BLANK = " \t\r\n\xa0\ufeff"
_MARGIN = r"(?:[^\S\r\n]|[>\ufeff])*"
_BREAK = rf"(?:\r\n?|\n){_MARGIN}"
_OPENING = rf'[\r\n]{_MARGIN}(\{{)|(\{{)[\s>]*["“„]'
_REMAINS = r'"\w+":\s*["\[]|["\]]\s*\}|\[\s*\{'
"""No greeting looks like this, so it is what is left of a record."""
_SET_APART = r"[^\r\n]*(?:\r\n|\r(?!\n)|\n)[^\r\n]*[\r\n]|\s*[-_`~>]"
"""An empty line, or the beginning of a signature, a fence or a quotation."""
_LOOK_BACK = 200

_KEYS = KEYS | {"name", "orchard", "computer", "head_start", "face", "colour"}
_VALUES = {
    "format": (FORMAT,),
    "box": (BOX_ID,),
    "orchard": tuple(RIMS),
    "computer": LEVELS,
    "face": FACES,
    "colour": COLOURS,
    "harvest_order": VARIETIES,
}


class Prose:
    """The text before, between or after records, which may arrive in any number of pieces."""

    def __init__(self, limit: int, after_json_line: bool = False) -> None:
        self._room = limit
        self._after_json_line = after_json_line
        self._recent = "\n"
        self._gap = ""
        self.words = ""
        """How it begins. Empty as long as it is blank."""

    def skip(self, text: str) -> str:
        """The text from where a record opens, or nothing if none has opened yet."""
        if not self.words and (rest := text.lstrip(BLANK)).startswith("{"):
            return rest
        seen = self._recent + text
        opening = re.search(_OPENING, seen)
        end = opening.start(opening.lastindex or 0) if opening else len(seen)
        self._note(seen[len(self._recent) : end])
        if re.search(_REMAINS, seen[: end + 1]) or self._room < 0:
            raise self.refusal()
        self._recent = seen[-_LOOK_BACK:]
        return seen[end:]

    def refusal(self) -> RecordError:
        sentence = N_("this is not a game record: it begins with {text}")
        return RecordError(sentence, text=excerpt(self.words))

    def _note(self, text: str) -> None:
        if not self.words:
            words = text.lstrip(BLANK)
            self._gap = (self._gap + text[: len(text) - len(words)])[:_LOOK_BACK]
            text, self.words = words, words[:20]
            # Whoever writes JSON Lines counts on an answer to each, so a bad one is no signature.
            if words and self._after_json_line and not re.match(_SET_APART, self._gap + words[0]):
                raise self.refusal()
        self._room -= len(text.encode())


def mended(text: str) -> str:
    """One JSON object without quoting, odd spaces and wrapping. Lines keep their numbers."""
    # Strings stand at the odd places, and what lies between them at the even ones.
    parts = re.split(r'("[^"\\]*(?:\\.[^"\\]*)*")', text, flags=re.DOTALL)
    parts[::2] = map(_between_strings, parts[::2])
    key = ""
    for index in range(1, len(parts), 2):
        string, is_key = parts[index][1:-1], parts[index + 1].lstrip().startswith(":")
        pieces = re.split(_BREAK, string)
        if len(pieces) > 1:
            string = _rejoined(pieces, None if is_key else key)
            parts[index] = f'"{string}"' + "\n" * (len(pieces) - 1)
        if is_key:
            key = string
    return "".join(parts)


def _between_strings(text: str) -> str:
    text = re.sub(r"[^\S\n]|[\u200b\ufeff]", " ", re.sub(_BREAK, "\n", text))
    # JSON never has two words in a row, so this was one number, or true, false or null.
    return re.sub(r"(?<=\w)\n(\w+)", "\\1\n", text)


def _rejoined(pieces: list[str], key: str | None) -> str:
    """A break may have taken the place of spaces or not, so only a known spelling can be restored.

    `key` is the one under which the string stands, or None if it is a key itself.
    """
    joined = "".join(pieces)
    if key == "actions":
        spaced = re.sub(r"(?i)plant|pasture|keep|[a-z][0-9]", r" \g<0> ", joined)
        with suppress(RecordError):
            return str(parse_action(spaced))
        return " ".join(pieces)  # To be refused as no action, with its number.
    if key == "daily" and re.fullmatch(r"[0-9-]{10}", joined):
        return joined
    if joined in (_KEYS if key is None else _VALUES.get(key, ())):
        return joined
    raise RecordError(
        N_("a line break has got into {text}: join the lines there, or send it as a file"),
        text=excerpt("\n".join(pieces)),
    )
