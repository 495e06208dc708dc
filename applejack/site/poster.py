"""Fills in embed.html: the poster that stands for the game in an article, until it is pressed."""

from applejack.engine.box import VARIETIES
from applejack.site import pages, scripts, sprite, styles
from applejack.site.parts import Parts
from applejack.site.project import WEB, read
from applejack.site.sentences import OF_THE_START

_TEMPLATE = WEB / "embed.html"


def page(parts: Parts) -> bytes:
    pieces = "".join(
        f'<g data-piece="{name}">{markup}</g>' for name, markup in parts.stills.pieces.items()
    )
    values = {
        "style": styles.with_fonts(styles.bundled(WEB / "style/embed.css"), parts.runtime_address),
        "landscape": sprite.whole(read(WEB / "landscape.svg")),
        "art": sprite.split(read(WEB / "art.svg"), read(_TEMPLATE) + pieces)[0],
        "pieces": pieces,
        "scripts": scripts.inline(["poster-drawing", "poster"], varieties=VARIETIES),
    }
    return pages.filled(_TEMPLATE, parts, values, may_use_storage=False, unsaid=OF_THE_START)
