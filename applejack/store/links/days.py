"""The link in a shared daily result. It names a date and a score, and so holds no tile."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from applejack.store.links import codes
from applejack.store.links.fragments import MAX_LENGTH, altered


class DayLink(NamedTuple):
    day: date
    beat: int
    helped: bool = False

    def address(self, site: str) -> str:
        """The date is last, since its length tells it from whatever gets stuck to its end."""
        return f"{site}#go=daily&beat={self.beat}{'&helped' * self.helped}&day={self.day}"

    @classmethod
    def read(cls, text: str) -> "DayLink | None":
        sent = codes.as_sent(text[:MAX_LENGTH])
        if not re.search("go=daily&(?:beat|day)", sent):
            return None
        found = re.search(r"go=daily&beat=([0-9]{1,3})(&helped)?&day=([0-9-]{10})", sent)
        if found:
            with suppress(ValueError):
                return cls(date.fromisoformat(found[3]), int(found[1]), bool(found[2]))
        raise altered()
