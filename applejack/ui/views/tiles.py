"""A tile's picture. Its hives and fruit go round with it, but each stays upright."""

from math import cos, radians, sin

from applejack.engine.box import Tile
from applejack.engine.hexes import turned
from applejack.engine.orchard import Plot
from applejack.ui.i18n import remembered
from applejack.ui.markup import Markup, Value, el, join
from applejack.ui.views.parts import picture, place, use

Point = tuple[float, float]
Spots = dict[int, tuple[Point, ...]]

WIDTH, HEIGHT = 86.6, 100
HEXAGON = "M0-49 42.4-24.5v49L0 49l-42.4-24.5v-49z"
_HIVE_DISTANCE = 30.5
_FRUIT_SIZES = {1: 1.2, 2: 1.08, 3: 0.98, 4: 0.92}

# Where the fruit goes, by how much of it there is. The x axis points at the hives.
_BESIDE_HIVES: Spots = {
    1: ((-8, 0),),
    2: ((-11, -15), (-11, 15)),
    3: ((4, 0), (-19, -15), (-19, 15)),
    4: ((8, 0), (-10, -19), (-10, 19), (-28, 0)),
}
_BETWEEN_HIVES: Spots = {1: ((0, 0),), 2: ((0, -15), (0, 15)), 3: ((0, -27), (0, 0), (0, 27))}
_AMONG_THREE_HIVES: Spots = {2: ((-1, 2), (1, -26))}


def edge_angle(edge: float) -> float:
    """In degrees, clockwise from the east."""
    return 60 * (edge - 1)


def turn(point: Point, degrees: float) -> Point:
    (x, y), angle = point, radians(degrees)
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def hive(value: int, x: float, y: float, spent: bool = False) -> Markup:
    """One that can never pay again shrinks, so that the open ones and the apples stand out."""
    number = el("text", value, y=6.5, class_="hive-number wide" if value > 9 else "hive-number")
    return el(
        "g",
        use("hive"),
        number,
        transform=place(x, y, 0.68 if spent else 1),
        class_=spent and "spent",
    )


@remembered(400)
def face(tile: Tile, rotation: int = 0, spent: tuple[int, ...] = (), tiny: bool = False) -> Markup:
    fruit = [f"apple-{variety}" for variety, count in tile.apples for _apple in range(count)]
    fruit += ["blossom"] * tile.blossoms
    spots, axis = _layout(tile.hives)
    size = _FRUIT_SIZES[4 if len(tile.hives) == 3 else len(fruit)]
    edges = (turned(edge, rotation) for edge in tile.hives)
    return join(
        use("grass"),
        (
            use(symbol, *turn(spot, edge_angle(axis + rotation)), size)
            for symbol, spot in zip(fruit, spots[len(fruit)], strict=True)
        ),
        (
            _edge_hive(tile.price, edge, edge in spent)
            for edge in edges
            if not (tiny and edge in spent)
        ),
    )


def _edge_hive(price: int, edge: int, spent: bool) -> Markup:
    return hive(price, *turn((_HIVE_DISTANCE + 3 * spent, 0), edge_angle(edge)), spent)


def _layout(hives: tuple[int, ...]) -> tuple[Spots, float]:
    """The spots that keep clear of these hives, and the edge that their x axis points at."""
    if len(hives) == 3:
        return _AMONG_THREE_HIVES, hives[0]
    if hives[-1] - hives[0] == 3:
        return _BETWEEN_HIVES, hives[0]
    return _BESIDE_HIVES, sum(hives) / len(hives)


def plot(lying: Plot, spent: tuple[int, ...] = (), tiny: bool = False) -> Markup:
    return use("meadow") if lying.pasture else face(lying.tile, lying.rotation, spent, tiny)


def framed(content: Markup, **attributes: Value) -> Markup:
    """One hexagon as a picture of its own."""
    return picture(WIDTH, HEIGHT, content, class_="tile", **attributes)
