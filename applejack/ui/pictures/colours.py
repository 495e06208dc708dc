"""The stylesheets' colours, worked out for renderers that know only plain ones."""

import re
from math import cbrt

Triple = tuple[float, ...]

# As the sources write it, and as the build rewrites it.
_CHOICE = re.compile(
    r"light-dark\(\s*([#\w]+),\s*([#\w]+)\s*\)|var\(--light,([#\w]+)\)var\(--dark,([#\w]+)\)"
)
_MIX = re.compile(r"color-mix\(in oklab,\s*(#\w+) ([\d.]+)%,\s*(#\w+)\)")
# Between linear sRGB and the cone responses of Oklab, from CSS Color 4.
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_FROM_CONES = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def in_theme(css: str, dark: bool) -> str:
    return _CHOICE.sub(r"\2\4" if dark else r"\1\3", css)


def plain(colour: str) -> tuple[str, float]:
    """The colour without a mix or transparency, and its opacity."""
    if mix := _MIX.fullmatch(colour):
        return _mixed(mix[1], mix[3], float(mix[2]) / 100), 1
    if not colour.startswith("#"):
        return colour, 1
    channels = _channels(colour)
    return f"#{channels[:3].hex()}", round(channels[3] / 255, 2)


def _channels(colour: str) -> bytes:
    digits = colour[1:] if len(colour) > 5 else "".join(2 * digit for digit in colour[1:])
    return bytes.fromhex(digits.ljust(8, "f"))


def _mixed(first: str, second: str, share: float) -> str:
    """Oklab is linear in the cube roots of the cone responses, so it is those that are mixed."""
    pairs = zip(_roots(first), _roots(second), strict=True)
    linear = _times(_FROM_CONES, tuple((share * a + (1 - share) * b) ** 3 for a, b in pairs))
    encoded = (12.92 * c if c <= 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear)
    return "#" + bytes(round(255 * min(1, max(0, channel))) for channel in encoded).hex()


def _roots(colour: str) -> Triple:
    encoded = (channel / 255 for channel in _channels(colour)[:3])
    linear = tuple(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in encoded)
    return tuple(map(cbrt, _times(_TO_CONES, linear)))


def _times(matrix: tuple[Triple, ...], vector: Triple) -> Triple:
    return tuple(sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix)
