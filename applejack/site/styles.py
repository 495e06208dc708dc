"""Prepares the stylesheets for being inlined in a page."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from applejack.site.project import BuildError, read

_RULE = re.compile(r"([^{};]+)\{[^{}]*\}")
_INNERMOST_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LIGHT_DARK = re.compile(r"light-dark\(\s*([#\w]+),\s*([#\w]+)\s*\)")


def joined(sheets: Iterable[Path], font_address: Callable[[str], str]) -> str:
    css = re.sub(r"/\*.*?\*/", "", "\n".join(map(read, sheets)), flags=re.DOTALL)
    css = re.sub(r"(?<=[{};,])\s*\n\s*| (?=\{\n)", "", css).strip()
    css = without_light_dark(re.sub(r"(?<=[:,]) ", "", css))
    return re.sub(r'url\("([\w-]+\.woff2)"\)', lambda font: f'url("{font_address(font[1])}")', css)


def without_light_dark(css: str) -> str:
    """The same colours for browsers that lack the function, by the two switches in base.css."""
    css = _LIGHT_DARK.sub(r"var(--light,\1)var(--dark,\2)", css)
    if left := re.search(r"light-dark\([^;}]*", css):
        raise BuildError(f"light-dark() takes two plain colours, such as #fff: {left[0]}")
    return css


def needed_by(markup: str, css: str) -> str:
    """Without the rules that ask for a class or an id which this markup lacks."""
    names = set(" ".join(re.findall(r'(?:class|id)="([^"]*)"', markup)).split())

    def may_match(selectors: str) -> bool:
        # What :not() or :is() holds need not be there.
        while _INNERMOST_BRACKETS.search(selectors):
            selectors = _INNERMOST_BRACKETS.sub("", selectors)
        wanted = (re.findall(r"[.#]([a-zA-Z][\w-]*)", one) for one in selectors.split(","))
        return any(map(names.issuperset, wanted))

    kept = _RULE.sub(lambda rule: rule[0] if may_match(rule[1]) else "", css)
    return re.sub(r"@[^{};]+\{\}", "", kept)
