"""The frame that shows a link's game in an article, with a plain link beside it."""

from applejack.store.links import Kind, Link, Room, fragment
from applejack.ui.embedding import drawing
from applejack.ui.kit.markup import el, join
from applejack.ui.text.i18n import SOURCE_LANGUAGE, _

_FRAME_HEIGHT = 660


def snippet(link: Link, site: str, language: str = SOURCE_LANGUAGE) -> str:
    """One line of HTML. `site` is the game's address, and `language` that of the frame.

    Raises TooLongError if the comments do not fit.
    """
    opens = fragment(link, Room.PAGE)
    # A new game is dealt for each reader, so there is nothing to draw.
    poster = "" if link.kind is Kind.NEW else f"&poster={drawing.packed(link, opens)}"
    frame = el(
        "iframe",
        src=f"{folder(site)}embed.html#{opens}{_wish(language)}{poster}",
        title=invitation(link),
        loading="lazy",
        allow="clipboard-write",
        style=f"width:100%;height:{_FRAME_HEIGHT}px;border:0",
    )
    plain = el("a", invitation(link), href=address(link, site, language))
    # As a plain string, the markup is shown and not obeyed.
    return "".join(join(frame, el("p", plain)))


def address(link: Link, site: str, language: str = SOURCE_LANGUAGE) -> str:
    """The link for an article's readers, who get the game in the article's language."""
    return f"{site.partition('#')[0]}#{fragment(link, Room.PAGE)}{_wish(language)}"


def invitation(link: Link) -> str:
    """The words of a link, which may be all that a blog leaves of a snippet."""
    match link.kind:
        case Kind.DEAL:
            return _("Play this deal in Applejack")
        case Kind.POSITION:
            return _("Play from this position in Applejack")
        case Kind.REPLAY:
            return _("Replay this game in Applejack")
        case Kind.PUZZLE:
            return _("Solve this puzzle in Applejack")
        case _:
            return _("Play Applejack")


def _wish(language: str) -> str:
    return "" if language == SOURCE_LANGUAGE else f"&lang={language}"


def folder(site: str) -> str:
    """People give a site's address with or without its last slash, and with its page's name."""
    path = site.partition("#")[0].partition("?")[0]
    if path.endswith(".html"):
        return path[: path.rfind("/") + 1]
    return path if not path or path.endswith("/") else f"{path}/"
