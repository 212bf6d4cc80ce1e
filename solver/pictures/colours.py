"""The page's light theme."""

from PIL import ImageColor

Colour = tuple[int, int, int]


def _rgb(code: str) -> Colour:
    red, green, blue = ImageColor.getrgb(code)[:3]
    return red, green, blue


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with `share` of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


PAPER = _rgb("#f7f6f2")
FLOOR = WHITE = _rgb("#ffffff")
GRID = _rgb("#e4e2db")
INK = _rgb("#1e2430")
MUTED = _rgb("#5d6573")
ACCENT = _rgb("#2f5fe0")
AMBER = _rgb("#b45f06")
GREEN = _rgb("#157f4f")
WALL = _rgb("#39414f")

WALL_SHADES = [mix(_rgb("#d5d9e0"), WALL, step / 8) for step in range(9)]
"""For durabilities 1 to 9."""


def tints(colour: Colour) -> tuple[Colour, Colour]:
    """The frontier of a wave, and the cells behind it."""
    return mix(FLOOR, colour, 0.45), mix(FLOOR, colour, 0.18)
