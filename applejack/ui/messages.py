"""What the browser tells the model."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVar

A = TypeVar("A")
B = TypeVar("B")

Name = Literal[
    # Getting about
    "link", "go", "confirm", "back", "forward", "close", "take-offer", "dismiss", "focus", "keys",
    "menu", "resume", "settings", "language", "setting", "rules",
    # News from the browser
    "stored-elsewhere", "not-connected", "time-to-reconnect", "new-day", "offline-ready",
    "update-waiting", "update-later", "update",
    # A turn at the table
    "cursor", "variety", "read", "read-variety", "board", "log", "sum", "seat", "tile", "lift",
    "drop", "put-back", "cell", "hover", "rotate", "glance", "cancel", "plant", "pasture", "draw",
    "keep", "unseen",
    # A saved game
    "skip-count", "play-again", "same-deal", "claim", "open", "undo", "redo", "no-tips",
    # The coach
    "hint", "show-hint", "show-own", "judge-move", "hint-why", "close-hints", "par", "stop",
    "why-step",
    # Looking back
    "write-comment", "close-comment", "comment", "delete-comment", "replay", "watch-par", "scrub",
    "step", "seek-comment", "toggle-playing", "play-on", "switch-coach", "review-seat",
    "next-moment", "show", "why-better", "sum-up", "find-better", "scrub-away",
    # Puzzles
    "play-from-puzzle", "try-again", "show-answer", "explain-answer", "next-exercise",
    "skip-exercise", "list-puzzles", "solve", "train",
    # The score pad
    "pad-key", "pad-more", "pad-another", "pad-erase", "pad-type", "pad-digit", "pad-reach",
    "pad-choose", "pad-enter", "pad-seat", "pad-item", "pad-on", "pad-rename", "pad-correct",
    "pad-resume", "pad-discard", "pad-players", "pad-name", "pad-named", "pad-die", "pad-start",
    "pad-reopen", "pad-done", "pad-wipe", "pad-open", "pad-older", "pad-delete",
    # The other screens
    "archive-month", "practise", "look-back", "visit-stage", "start-campaign", "keep-cell",
    "next-game", "play-daily", "todays-puzzle",
    "quick-solo", "quick-computer", "take-on", "set-up", "start",
    "starter", "players", "name", "computer", "member", "face", "colour", "head-start",
    "variant", "token-order", "token", "shelf-page",
    "replay-saved", "delete", "statistics-tally", "tutorial", "next-lesson",
    "previous-lesson", "leave-tutorial",
    # Files and storage
    "choose-file", "paste", "pasted", "open-pasted", "export", "save-record", "download-save",
    "back-up", "persistence-refused", "make-room", "back-up-first", "delete-old",
    # Sharing
    "copy", "decline-comments", "share-sheet", "shared", "copied", "not-copied", "embed",
    "embed-as", "embed-download", "embed-address", "full-tab", "picture", "picture-choice",
    "save-picture", "picture-developed", "picture-saved", "picture-failed", "share", "share-as",
    "share-picture", "opens-at", "puzzle-comment",
    # Friends
    "host", "go-online", "invite-friends", "invite", "seats", "leave-relays", "rematch",
    "send-move", "show-qr", "qr-code", "route", "guest-name", "join", "own-name", "rename", "greet",
    "leave-seat", "silence", "stand-in", "put-away",
]  # fmt: skip
"""Every message. mypy refuses any other, and the build one that has no handler."""


class Message(NamedTuple):
    """An element's `data-do` and `data-value`, or news from the browser.

    The value is text only this far: each handler names the function that parses it.
    """

    name: Name
    value: str = ""


def pair(first: Callable[[str], A], second: Callable[[str], B]) -> Callable[[str], tuple[A, B]]:
    """Parses a form's field, which sends what it is about, a colon, and what was entered."""

    def parse(text: str) -> tuple[A, B]:
        subject, _colon, entered = text.partition(":")
        return first(subject), second(entered)

    return parse
