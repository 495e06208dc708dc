"""A picture that leads to the game, for the blogs and forums that strip frames."""

import re
from enum import Enum
from typing import NamedTuple
from urllib.parse import quote

from applejack.ui.kit.markup import el

_MARKDOWN_SPECIALS = re.compile(r"[\\`*_\[\]<>&~|$^{}]")
_SCHEME = re.compile(r"[^/?#]*:")
_NO_TAGS = str.maketrans("[]", "()")


class Dialect(Enum):
    HTML = "html"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"
    TEXT = "text"
    """For an editor that takes no code: the picture is put in by hand."""


class LinkedPicture(NamedTuple):
    source: str
    """The picture's address."""
    alt: str
    link: str
    caption: str

    def written_in(self, dialect: Dialect) -> str:
        source, link = _escaped_address(self.source), _escaped_address(self.link)
        alt, caption = " ".join(self.alt.split()), self.caption
        match dialect:
            case Dialect.HTML:
                picture = el("img", src=source, alt=alt, style="max-width:100%")
                return "".join(el("p", el("a", picture, el("br"), caption, href=link)))
            case Dialect.MARKDOWN:
                picture_link = f"[![{_markdown(alt)}]({source})]({link})"
                return f"{picture_link}\n\n[{_markdown(caption)}]({link})"
            case Dialect.BBCODE:
                # Forums agree on no alt text and on no escape. So it goes below, without brackets.
                linked = f"[url={link}][img]{source}[/img]\n{caption.translate(_NO_TAGS)}[/url]"
                return f"{linked}\n{alt.translate(_NO_TAGS)}"
            case Dialect.TEXT:
                return f"{alt}\n\n{caption}: {link}"


def is_on_the_web(source: str) -> bool:
    """Whether readers could fetch it: a web address or a path, but no file on the author's disk."""
    if "\\" in source or re.search(r"[<>\[\]]", source.partition(":")[0]):
        return False
    return not _SCHEME.match(source) or bool(re.match(r"https?://[^/\s]", source, re.IGNORECASE))


def _escaped_address(address: str) -> str:
    """Without the spaces, quotes and brackets that would end it in one of the dialects."""
    return quote(address.strip(), safe="%/:?#&=@+,;!", errors="replace")


def _markdown(text: str) -> str:
    return _MARKDOWN_SPECIALS.sub(lambda special: f"&#{ord(special[0])};", text)
