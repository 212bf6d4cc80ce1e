"""Tiles and pieces. Pillow draws hard edges, so each is drawn large and then reduced."""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from solver.pictures import colours
from solver.pictures.colours import Colour

LEAST_LEGIBLE = 7
"""Smaller type is left out."""

_FINE = 4


@lru_cache(64)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font, the same on every machine. It has little more than ASCII."""
    return ImageFont.load_default(size)


class _Sketch:
    """A square sprite in the making. Lengths are shares of its side."""

    def __init__(self, size: int) -> None:
        self.side = size * _FINE
        self.image = Image.new("RGBA", (self.side, self.side))
        self.pen = ImageDraw.Draw(self.image)

    def at(self, *shares: float) -> list[float]:
        return [share * (self.side - 1) for share in shares]

    def box(self, corners: tuple[float, ...], radius: float, fill: Colour) -> None:
        self.pen.rounded_rectangle(self.at(*corners), radius * self.side, fill)

    def line(self, ends: tuple[float, ...], width: float) -> None:
        self.pen.line(self.at(*ends), colours.WHITE, round(width * self.side))

    def write(self, text: str, x: float, y: float, height: float, fill: Colour) -> None:
        size = round(height * self.side)
        if size >= LEAST_LEGIBLE * _FINE:
            # The font has no bold, so a stroke thickens it.
            centre = (x * self.side, y * self.side)
            self.pen.text(centre, text, fill, font(size), "mm", stroke_width=size // 45)

    def finish(self) -> Image.Image:
        return self.image.reduce(_FINE)


@lru_cache(256)
def wall(size: int, durability: int) -> Image.Image:
    shade = colours.WALL_SHADES[min(durability, len(colours.WALL_SHADES)) - 1]
    if size < 6:
        return Image.new("RGBA", (size, size), shade)
    sketch = _Sketch(size)
    sketch.box((0.06, 0.06, 0.94, 0.94), 0.15, shade)
    sketch.write(str(durability), 0.5, 0.5, 0.42, colours.INK if durability < 6 else colours.WHITE)
    return sketch.finish()


@lru_cache(16)
def flag(size: int) -> Image.Image:
    sketch = _Sketch(size)
    sketch.box((0.06, 0.06, 0.94, 0.94), 0.15, colours.GREEN)
    sketch.box((0.32, 0.23, 0.38, 0.78), 0.03, colours.WHITE)
    sketch.pen.polygon(sketch.at(0.37, 0.24, 0.74, 0.39, 0.37, 0.55), colours.WHITE)
    return sketch.finish()


@lru_cache(256)
def disc(size: int, colour: Colour, label: str, count: int = 1) -> Image.Image:
    """A round piece, with a badge if it stands for a stack."""
    sketch = _Sketch(size)
    sketch.pen.ellipse(sketch.at(0.09, 0.09, 0.91, 0.91), colours.WHITE)
    sketch.pen.ellipse(sketch.at(0.12, 0.12, 0.88, 0.88), colour)
    sketch.write(label, 0.5, 0.5, min(0.44, 1 / len(label)), colours.WHITE)
    if count > 1:
        _add_badge(sketch, str(count))
    return sketch.finish()


def _add_badge(sketch: _Sketch, count: str) -> None:
    digits = 0.14 * len(count)
    left = 0.68 - digits
    sketch.box((left, 0.01, 0.99, 0.31), 0.15, colours.INK)
    # The font has no "×".
    sketch.line((left + 0.08, 0.12, left + 0.18, 0.22), 0.028)
    sketch.line((left + 0.08, 0.22, left + 0.18, 0.12), 0.028)
    sketch.write(count, 0.9 - digits / 2, 0.16, 0.24, colours.WHITE)
