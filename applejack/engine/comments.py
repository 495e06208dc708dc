"""A record's comments: their limits, and how they are read. See docs/records.md."""

import re
from collections.abc import Mapping
from typing import Any

from applejack.engine.errors import N_, RecordError, excerpt

MAX_LENGTH = 2_000
MAX_TOTAL = 80_000
"""However these are escaped, the record stays small enough to be read again."""
_SET_ASIDE = "other_comments"


def is_ours(data: object) -> bool:
    """The key was free for other programs to use. Whatever numbers no move is one of theirs."""
    return isinstance(data, dict) and any(re.match(r"[\s+-]*\d", str(key)) for key in data)


def read(data: Mapping[Any, object], actions: int) -> dict[int, str]:
    """In the order of the moves, and without the blank ones."""
    comments = {}
    for key, text in data.items():
        if not re.fullmatch(r"0|[1-9][0-9]{0,8}", str(key)) or int(key) > actions:
            raise RecordError(
                N_("a comment is at {key}, which is not a number of actions from 0 to {actions}"),
                key=excerpt(key),
                actions=actions,
            )
        if not isinstance(text, str):
            raise RecordError(
                N_("the comment at {key} must be text, not {value}"), key=key, value=excerpt(text)
            )
        if len(text) > MAX_LENGTH:
            raise RecordError(
                N_("the comment at {key} has {length} characters, and the limit is {limit}"),
                key=key,
                length=len(text),
                limit=MAX_LENGTH,
            )
        if text.strip():
            comments[int(key)] = text
    if (total := sum(map(len, comments.values()))) > MAX_TOTAL:
        raise RecordError(
            N_("the comments have {length} characters in all, and the limit is {limit}"),
            length=total,
            limit=MAX_TOTAL,
        )
    return dict(sorted(comments.items()))


def salvaged(data: Mapping[str, object], actions: int) -> tuple[dict[int, str], dict[str, object]]:
    """The comments that can be read, and the entries that cannot."""
    comments, rest = dict[int, str](), {}
    for key, text in data.items():
        try:
            comments = read(comments | read({key: text}, actions), actions)
        except RecordError:
            rest[key] = text
    return comments, rest


def set_aside(unknown: Mapping[str, Any], value: object) -> dict[str, Any]:
    """A record's unknown keys, with what had to make way for its comments."""
    key = _SET_ASIDE
    while unknown.get(key, value) != value:
        key += "_"
    return {**unknown, key: value}
