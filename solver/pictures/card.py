"""The card that chat apps show under a link."""

from PIL import Image, ImageDraw

from solver.pictures import colours
from solver.pictures.sheet import Sheet
from solver.pictures.sprites import font

SIZE = (1200, 630)
_BOARD_ROOM = (700, 600)
_BOARD_CENTRE = (820, 305)
_TEXT_LEFT = 72


def card(name: str, sheet: Sheet, picture: Image.Image) -> Image.Image:
    """The puzzle's `name` and size beside `picture`, which loses its caption."""
    board = picture.crop(
        (0, 0, picture.width, sheet.corner((sheet.height, 0))[1] + sheet.type_size)
    )
    board.thumbnail(_BOARD_ROOM, Image.Resampling.LANCZOS)
    image = Image.new("RGB", SIZE, colours.PAPER)
    image.paste(board, (_BOARD_CENTRE[0] - board.width // 2, _BOARD_CENTRE[1] - board.height // 2))
    pen = ImageDraw.Draw(image)
    for y, text, colour, size in (
        (258, "Mazescope", colours.ACCENT, 34),
        (330, name, colours.INK, 60),
        (388, f"{sheet.height} x {sheet.width}", colours.MUTED, 34),
    ):
        pen.text((_TEXT_LEFT, y), text, colour, font(size), "ls", stroke_width=size / 70)
    return image
