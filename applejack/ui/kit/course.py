"""The course of a game as a chart, which is also the slider that moves through it."""

from collections.abc import Callable
from typing import NamedTuple

from applejack.ui.kit.markup import Markup, el
from applejack.ui.kit.parts import ROUNDED, form_field, pressable
from applejack.ui.messages import Name
from applejack.ui.text.i18n import _

_LEAST_RANGE = 20
"""In honey, so that an even game looks even."""


class Pin(NamedTuple):
    at: int
    look: str
    sign: str
    """Without one it is a dot."""


class Course(NamedTuple):
    caption: str
    rows: tuple[tuple[float, ...], ...]
    """Every seat's figure at each moment, as far as it is known."""
    seat: int
    """The one whose line is bold, and has the pins."""
    pins: tuple[Pin, ...] = ()


class Track(NamedTuple):
    moment: int
    length: int
    commented: tuple[int, ...]


def chart(course: Course, track: Track, seek: Name) -> Markup:
    """It is drawn in hundredths of its width and height, so that it fits any box."""
    figures = [figure for row in course.rows for figure in row] or [0]
    middle = (max(figures) + min(figures)) / 2
    reach = max(max(figures) - min(figures), _LEAST_RANGE)

    def x(moment: int) -> float:
        return 100 * moment / (track.length or 1)

    def y(moment: int, seat: int) -> float:
        return 50 + 100 * (middle - course.rows[moment][seat]) / reach

    def pin(at: int, look: str, sign: str) -> Markup:
        place = f"left:{x(at):.1f}%;top:{y(at, course.seat):.1f}%"
        return pressable("b", seek, sign, class_=f"grade {look}", style=place, data_value=at)

    slider = form_field(
        "input",
        seek,
        type="range",
        id="scrubber",
        min=0,
        max=track.length,
        value=track.moment,
        aria_label=_("Moves played"),
    )
    drawing = (
        _lines(course, x, y),
        (el("i", style=f"left:{x(at):.1f}%") for at in track.commented),
        el("span", style=f"left:{x(track.moment):.1f}%"),
        (pin(*each) for each in course.pins),
    )
    caption = el("small", course.caption, aria_hidden=True)
    return el("div", caption, slider, el("div", drawing, aria_hidden=True), class_="course")


def _lines(course: Course, x: Callable[[int], float], y: Callable[[int, int], float]) -> Markup:
    def line(seat: int) -> Markup:
        points = "L".join(f"{x(at):.1f} {y(at, seat):.1f}" for at in range(len(course.rows)))
        width = 3 if seat == course.seat else 1.2
        return el("path", d=f"M{points}", stroke_width=width, class_=f"seat-{seat}", **ROUNDED)

    seats = range(len(course.rows[0])) if course.rows else ()
    return el("svg", map(line, seats), viewBox="0 0 100 100", preserveAspectRatio="none")
