"""Compiles the translations, and picks out those that are shown before Python has started."""

import gettext
import io
import sys
from collections.abc import Mapping
from pathlib import Path

from applejack.site import cache, vendor
from applejack.site.project import PACKAGE
from applejack.site.sentences import SENTENCES

LOCALE = PACKAGE / "ui" / "text" / "locale"

# In a process of its own, so that the pinned Babel never meets one that the user has installed.
_COMPILE = """
import sys
sys.path.insert(0, sys.argv[1])
sys.tracebacklimit = 0
from babel.messages import mofile, pofile
with open("messages.po", "rb") as source, open("messages.mo", "wb") as output:
    mofile.write_mo(output, pofile.read_po(source, abort_invalid=True))
"""


def compile_all(folder: Path = LOCALE) -> dict[str, bytes]:
    """The .mo of each .po, by language code."""
    return {path.stem: _compile(path) for path in sorted(folder.glob("*.po"))}


def page_sentences(catalogues: Mapping[str, bytes]) -> dict[str, dict[str, str]]:
    languages = {"en": SENTENCES}
    for code, catalogue in catalogues.items():
        translate = gettext.GNUTranslations(io.BytesIO(catalogue)).gettext
        languages[code] = {key: translate(sentence) for key, sentence in SENTENCES.items()}
    return languages


def _compile(path: Path) -> bytes:
    source = path.read_bytes()

    def make(folder: Path) -> None:
        (folder / "messages.po").write_bytes(source)
        command = [sys.executable, "-I", "-c", _COMPILE, str(vendor.babel())]
        vendor.run(f"compile {path}", command, cwd=folder)

    entry = cache.folder("catalogue", {vendor.BABEL: source}, make)
    return (entry / "messages.mo").read_bytes()
