"""A line chart."""

from collections.abc import Sequence
from typing import NamedTuple

from applejack.ui.kit.markup import Markup, el

_WIDTH, _HEIGHT = 400, 200
_LEFT, _MARGIN = 38, 12
_MOST_DOTS = 40


class Series(NamedTuple):
    name: str
    values: Sequence[float]
    seat: int = 0
    """Gives its colour and its dashes."""


def chart(
    label: str,
    axis: str,
    series: Sequence[Series],
    flags: Sequence[tuple[int, float]] = (),
    ticks: Sequence[tuple[int, int]] = (),
) -> Markup:
    """`flags` are points to number, and `ticks` label the axis; each begins with an index."""
    values = [value for line in series for value in line.values]
    step = next(s for s in (5, 10, 20, 50, 10**6) if max(values) - min(values) <= 5 * s)
    low, high = int(min(values) // step * step), int(max(values) // step * step + step)
    count = max(len(line.values) for line in series)

    def x(index: int) -> float:
        return (
            _LEFT
            + _MARGIN
            + (_WIDTH - _LEFT - 2 * _MARGIN) * (index / (count - 1) if count > 1 else 0.5)
        )

    def y(value: float) -> float:
        return _MARGIN + (_HEIGHT - 2 * _MARGIN) * (high - value) / (high - low)

    def rule(value: int) -> Markup:
        line = el("path", d=f"M{_LEFT} {y(value):.1f}H{_WIDTH}")
        return el("g", line, el("text", value, x=_LEFT - 5, y=y(value), dy="0.35em"), class_="rule")

    def plotted(line: Series) -> Markup:
        points = [(x(index), y(value)) for index, value in enumerate(line.values)]
        course = "M" + "L".join(f"{px:.1f} {py:.1f}" for px, py in points)
        dotted = points if count <= _MOST_DOTS and len(series) == 1 else points[-1:]
        dots = (el("circle", cx=px, cy=py, r=4) for px, py in dotted)
        corners = f"V{y(low):.1f}H{x(0):.1f}z"
        area = len(series) == 1 and el("path", d=course + corners, class_="area")
        return el("g", area, el("path", d=course), dots, class_=f"series seat-{line.seat}")

    def flag(number: int, index: int, value: float) -> Markup:
        at = f"translate({x(index):.1f} {y(value):.1f})"
        return el(
            "g", el("circle", r=11), el("text", number, dy="0.35em"), transform=at, class_="flag"
        )

    def key(line: Series) -> Markup:
        sample = el("g", el("path", d="M0 5H28"), class_=f"series seat-{line.seat}")
        return el("span", el("svg", sample, viewBox="0 0 28 10", aria_hidden=True), line.name)

    return el(
        "figure",
        el(
            "svg",
            map(rule, range(low, high + 1, step)),
            (el("text", text, x=x(index), y=_HEIGHT + 6, class_="tick") for index, text in ticks),
            map(plotted, series),
            (flag(number, *point) for number, point in enumerate(flags, start=1)),
            viewBox=f"0 0 {_WIDTH} {_HEIGHT + _MARGIN}",
            role="img",
            aria_label=label,
        ),
        el("figcaption", map(key, series) if len(series) > 1 else None, el("small", axis)),
        class_="chart",
    )
