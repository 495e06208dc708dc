"""Redrawing by region, skipping those whose input has not changed."""

from collections.abc import Callable
from typing import Any, NamedTuple, ParamSpec

from applejack.ui.kit.markup import Markup, Value, el
from applejack.ui.text.i18n import language

P = ParamSpec("P")


class Region(NamedTuple):
    view: Callable[..., Markup]
    inputs: tuple[Any, ...]


def region(view: Callable[P, Markup], *inputs: P.args, **_never: P.kwargs) -> Region:
    """A view and its inputs, which must be immutable. The view is only called if they are new."""
    return Region(view, inputs)


def slot(name: str, tag: str = "div", **attributes: Value) -> Markup:
    """The element of a region. A patch of the region around it leaves it alone."""
    return el(tag, id=name, data_region=True, **attributes)


class Painter:
    """Remembers what each element shows."""

    def __init__(self) -> None:
        self._language = language()
        self._drawn: dict[str, tuple[Region, Markup]] = {}

    def changes(self, regions: dict[str, Region]) -> dict[str, Markup]:
        """New markup by element id. A change of "screen" empties the regions listed after it."""
        if self._language != language():
            self._language, self._drawn = language(), {}
        before, self._drawn, changed = self._drawn, {}, {}
        for name, wanted in regions.items():
            old, old_markup = before.get(name, (None, None))
            markup = (
                old_markup
                if old_markup is not None and old == wanted
                else wanted.view(*wanted.inputs)
            )
            self._drawn[name] = wanted, markup
            if markup != old_markup:
                changed[name] = markup
                if name == "screen":
                    before = {}
        return changed
