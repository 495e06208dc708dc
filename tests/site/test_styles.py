"""The built pages ask for no more than the oldest browsers in docs/hosting.md can do."""

import re

import pytest

from applejack.site import styles, website
from applejack.site.project import ROOT, WEB, BuildError, read
from applejack.site.sentences import SENTENCES

# Look a new one up in MDN's compatibility data before adding it.
FUNCTIONS = """
    brightness calc clamp color-mix cubic-bezier format has inset is linear-gradient max min minmax
    not nth-child nth-last-child perspective radial-gradient repeat repeating-conic-gradient
    repeating-linear-gradient rotate rotateX saturate scale scaleX scaleY translate translateY url
    var where
"""
AT_RULES = "container font-face keyframes media page"


@pytest.fixture(scope="module")
def pages():
    return {name: data.decode() for name, data in website.build().items() if name.endswith(".html")}


@pytest.mark.slow
def test_the_styles_use_only_what_the_oldest_browsers_know(pages):
    css = "".join(re.findall(r"<style.*?</style>", "".join(pages.values()), re.DOTALL))
    assert set(re.findall(r"([\w-]+)\(", css)) <= set(FUNCTIONS.split())
    assert set(re.findall(r"@([\w-]+)", css)) <= set(AT_RULES.split())
    assert not re.search(r";[^{}]*\{", css), "a nested rule"


def test_no_page_has_light_dark_and_none_lets_dark_reader_repaint_it(pages):
    assert len(pages) == 4
    for page in pages.values():
        assert "light-dark(" not in page
        assert '<meta name="darkreader-lock">' in page


def test_light_dark_becomes_two_switches():
    css = styles.without_light_dark("a{border:solid light-dark(#fff, red)}")
    assert css == "a{border:solid var(--light,#fff)var(--dark,red)}"


def test_light_dark_that_cannot_be_rewritten_stops_the_build():
    with pytest.raises(BuildError, match=r"light-dark\(var\(--ink\), red\)"):
        styles.without_light_dark("a{color:light-dark(var(--ink), red)}")


def test_the_support_check_has_no_syntax_that_would_stop_an_old_browser():
    code = re.sub(r"//.*", "", read(WEB / "start/support.js"))
    assert not re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:let|const|class)\s|,\s*\)", code)


def test_the_refusal_and_the_manual_name_the_same_versions():
    versions = re.findall(r"(?:Chrome|Firefox|Safari) \d+(?:\.\d)?", SENTENCES["unsupported"])
    assert len(versions) == 3
    for version in versions:
        assert version in read(ROOT / "docs/hosting.md")


def test_nothing_that_holds_the_orchard_asks_what_it_has():
    """Chromium would style every tile and figure in it again at each tap."""
    sheets = (sheet for sheet in (WEB / "style").glob("*.css") if sheet.stem != "print")
    css = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    asking = set(re.findall(r"([#.]?[\w-]+):(?:not\(:)?has\(", css))
    assert "#guidance" in asking
    assert not asking & {"#app", "#screen", ".table", "main", "#play", "#orchard", ".orchard"}
