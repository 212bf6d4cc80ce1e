"""A square of the board: outlined, and part of the way through a turn."""

import math

from PIL import Image, ImageDraw, ImageOps

from solver.pictures import colours

Box = tuple[int, int, int, int]

_OVERHANG = 2


def outline(image: Image.Image, box: Box) -> None:
    left, top, right, bottom = _with_outline(box)
    ImageDraw.Draw(image).rectangle(
        (left, top, right - 1, bottom - 1), outline=colours.ACCENT, width=2 * _OVERHANG
    )


def turned(image: Image.Image, box: Box, share: float) -> Image.Image:
    """A copy of `image` with the outlined `box` turned clockwise by `share` of a quarter turn.

    The square shrinks as it turns, so that its corners hide nothing round it.
    """
    box = _with_outline(box)
    side = box[2] - box[0]
    cos, sin = math.cos(share * math.pi / 2), math.sin(share * math.pi / 2)
    cos, sin = cos * (cos + sin), sin * (cos + sin)
    # A border in the colour of the hole lets the square's own edges blend into it.
    source = ImageOps.expand(image.crop(box), 2, colours.GRID)
    middle, half = source.width / 2, side / 2
    matrix = (cos, sin, middle - half * (cos + sin), -sin, cos, middle - half * (cos - sin))
    square = source.transform(
        (side, side), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, 1, colours.GRID
    )
    result = image.copy()
    result.paste(square, box)
    return result


def _with_outline(box: Box) -> Box:
    left, top, right, bottom = box
    return left - _OVERHANG, top - _OVERHANG, right + _OVERHANG, bottom + _OVERHANG
