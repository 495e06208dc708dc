"""The Open Graph tags, from which other sites make the preview of a link to this one."""

import html
from urllib.parse import urljoin, urlsplit

from applejack.site.sentences import SENTENCES

PICTURE = "preview.png"
"""In web/public/, drawn by tools/preview.py."""
SIZE = (1200, 630)


def tags(address: str | None) -> str:
    """There is no og:url, which would stand in for a link without the game in its fragment."""
    graph = {
        "type": "website",
        "title": "Applejack",
        "description": SENTENCES["tagline"],
        "image": urljoin(_folder(address), PICTURE) if address else PICTURE,
        "image:width": str(SIZE[0]),
        "image:height": str(SIZE[1]),
        "image:alt": "An orchard of hexagonal tiles",
    }
    metas = (f'<meta property="og:{k}" content="{html.escape(v)}">' for k, v in graph.items())
    return "".join([*metas, '<meta name="twitter:card" content="summary_large_image">'])


def _folder(address: str) -> str:
    """People, and GitHub Pages, leave out the last slash."""
    parts = urlsplit(address)
    path = parts.path.removesuffix("index.html").rstrip("/")
    return parts._replace(path=f"{path}/").geturl()
