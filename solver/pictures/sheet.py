"""Where things go on a picture: the board, its row and column numbers, and a caption."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from solver.pictures import colours
from solver.pictures.sprites import font

Point = tuple[float, float]
"""(row, column), which may lie between cells."""

_LARGEST_CELL = 96
_LEAST_RULED_CELL = 8
_LEAST_CAPTION_WIDTH = 380


class Frame(NamedTuple):
    image: Image.Image
    milliseconds: int


class Sheet:
    """The layout for a board of `height` × `width` cells, about `room` pixels across.

    `origin` is the number of the first row and column.
    """

    def __init__(self, height: int, width: int, room: int, origin: int) -> None:
        self.height, self.width, self.origin = height, width, origin
        self.cell = max(1, min(_LARGEST_CELL, round(room / max(height, width))))
        self.board_size = (width * self.cell, height * self.cell)
        self.type_size = max(16, max(self.board_size) // 48)
        self.piece_size = max(self.cell, self.type_size * 3 // 2)
        """Pieces outgrow small cells, so that they can still be found."""
        self.top = 3 * self.type_size
        across = max(self.board_size[0], _LEAST_CAPTION_WIDTH) + 2 * self.top + self.type_size
        self.left = (across - self.board_size[0]) // 2
        self.size = (across, self.board_size[1] + 2 * self.top + self.type_size // 2)
        self._blank = self._numbered_paper()

    def mount(self, board: Image.Image) -> Image.Image:
        """A new picture with `board` in its place."""
        image = self._blank.copy()
        image.paste(board, (self.left, self.top))
        return image

    def ruled(self, board: Image.Image) -> Image.Image:
        """`board` with lines between its cells, if they are large enough. They darken any tint."""
        if self.cell < _LEAST_RULED_CELL:
            return board
        lines = Image.new("RGB", board.size, colours.WHITE)
        for x in range(self.cell, board.width, self.cell):
            lines.paste(colours.GRID, (x, 0, x + 1, board.height))
        for y in range(self.cell, board.height, self.cell):
            lines.paste(colours.GRID, (0, y, board.width, y + 1))
        return ImageChops.multiply(board, lines)

    def corner(self, point: Point) -> tuple[int, int]:
        """The x and y of a cell's top left corner."""
        return self.left + round(point[1] * self.cell), self.top + round(point[0] * self.cell)

    def put(self, image: Image.Image, sprite: Image.Image, point: Point) -> None:
        """Centre `sprite` on a cell."""
        x, y = self.corner(point)
        inset = (self.cell - sprite.width + 1) // 2
        image.paste(sprite, (x + inset, y + inset), sprite)

    def caption(self, image: Image.Image, moment: str, result: str) -> None:
        """Write under the board: `moment` at the left and `result` at the right."""
        pen = ImageDraw.Draw(image)
        type_face = font(self.type_size * 5 // 4)
        margin = min(self.left, (image.width - _LEAST_CAPTION_WIDTH) // 2)
        y = self.top + self.board_size[1] + self.type_size * 7 // 4
        pen.text((margin, y), moment, colours.MUTED, type_face, "lm")
        pen.text((image.width - margin, y), result, colours.INK, type_face, "rm")

    def _numbered_paper(self) -> Image.Image:
        image = Image.new("RGB", self.size, colours.PAPER)
        pen = ImageDraw.Draw(image)
        right, bottom = self.corner((self.height, self.width))
        pen.rectangle((self.left - 1, self.top - 1, right, bottom), colours.GRID)
        type_face, gap = font(self.type_size), self.type_size * 2 // 3
        for index, label in self._labels(self.width):
            x, y = self.corner((0, index + 0.5))
            pen.text((x, y - gap), label, colours.MUTED, type_face, "ms")
        for index, label in self._labels(self.height):
            x, y = self.corner((index + 0.5, 0))
            pen.text((x - gap, y), label, colours.MUTED, type_face, "rm")
        return image

    def _labels(self, length: int) -> Iterator[tuple[int, str]]:
        """The first index, and those with round numbers as far as they have room."""
        digits = len(str(max(self.height, self.width)))
        least = self.type_size * (0.6 * digits + 0.5) / self.cell
        steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
        step = next(step for step in steps if step >= least)
        for index in range(length):
            if index == 0 or (index >= least and (index + self.origin) % step == 0):
                yield index, str(index + self.origin)
