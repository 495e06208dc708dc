"""The one place where markup is made. Anything that is not `Markup` already gets escaped."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias


class Markup(str):
    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"
Value: TypeAlias = str | int | float | bool | None

NOTHING = Markup()
_VOID = frozenset({"input", "br", "hr", "img"})


def el(tag: str, /, *children: Child, **attributes: Value) -> Markup:
    """An element. `data_do` becomes `data-do`, and `class_` becomes `class`.

    None and False leave a child or an attribute out, so that conditions can stand inline.
    ARIA attributes are the exception: they spell out "false".
    """
    start = tag
    for keyword, value in attributes.items():
        if value is None:
            continue
        name = _attribute_name(keyword)
        if isinstance(value, str):
            start += f' {name}="{_escape(value)}"'
        elif not isinstance(value, bool):
            start += f' {name}="{round(value, 2)}"'
        elif name.startswith("aria-"):
            start += f' {name}="{"true" if value else "false"}"'
        elif value:
            start += f" {name}"
    if tag in _VOID:
        return Markup(f"<{start}>")
    return Markup(f"<{start}>{_text(children)}</{tag}>")


def join(*children: Child) -> Markup:
    return Markup(_text(children))


def classes(*always: str, **maybe: object) -> str:
    return " ".join([*always, *(_attribute_name(name) for name, on in maybe.items() if on)])


def _text(children: Iterable[Child]) -> str:
    parts: list[str] = []
    for child in children:
        if type(child) is Markup:
            parts.append(child)
        elif isinstance(child, str):
            parts.append(_escape(child))
        elif child is None or child is False:
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            parts.append(_text(child))
    return "".join(parts)


def _escape(text: str) -> str:
    text = text.replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.rstrip("_").replace("_", "-")
