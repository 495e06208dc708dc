"""Brings the catalogues up to date with the sentences in the source, or begins a new one.

python -m tools.translations [NEW_LANGUAGE_CODE]
"""

import sys
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages import Catalog, extract, pofile

PACKAGE = Path(__file__).parent.parent / "applejack"
LOCALE = PACKAGE / "ui" / "text" / "locale"


def sentences() -> Catalog:
    template = Catalog()
    found = extract.extract_from_dir(PACKAGE, comment_tags=["Translators:"])
    for file, _line, message, comments, _context in found:
        template.add(message, locations=[(file, 0)], auto_comments=comments)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def update(path: Path) -> int:
    """Returns the number of sentences that are left to translate."""
    catalogue = (
        read(path) if path.exists() else Catalog(path.stem, project="Applejack", fuzzy=False)
    )
    catalogue.update(sentences(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return sum(not message.string or not message.string[0] for message in catalogue if message.id)


def main(new_languages: list[str]) -> None:
    for path in sorted({*LOCALE.glob("*.po"), *(LOCALE / f"{code}.po" for code in new_languages)}):
        try:
            print(f"{path.name}: {update(path)} left to translate")
        except (UnknownLocaleError, ValueError):
            sys.exit(f"{path.stem} is not a language code such as de or pt_BR")


if __name__ == "__main__":
    main(sys.argv[1:])
