"""Writing a GIF frame by frame. Pillow's `save_all` would hold every frame in memory."""

from collections.abc import Iterable, Iterator
from functools import cache

from PIL import GifImagePlugin, Image, ImageChops

from solver.pictures import colours
from solver.pictures.colours import Colour
from solver.pictures.sheet import Frame

_UNCHANGED = 255
_KEEP_UNDERNEATH = 1
_TRAILER = b";"


def spaced(last: int, most: int) -> list[int]:
    """1 to `last`, thinned evenly to at most `most` numbers that keep both ends."""
    if last <= most:
        return list(range(1, last + 1))
    return [1 + index * (last - 1) // (most - 1) for index in range(most)]


def gif_bytes(frames: Iterable[Frame]) -> Iterator[bytes]:
    shown = None
    for image, milliseconds in frames:
        if shown is None:
            offset, patch = (0, 0), _indexed(image)
            yield b"".join(GifImagePlugin.getheader(patch, info={"loop": 0})[0])
        else:
            offset, patch = _changes(shown, image)
        yield b"".join(
            GifImagePlugin.getdata(
                patch,
                offset,
                duration=milliseconds,
                disposal=_KEEP_UNDERNEATH,
                transparency=None if shown is None else _UNCHANGED,
            )
        )
        shown = image
    yield _TRAILER


def _changes(shown: Image.Image, image: Image.Image) -> tuple[tuple[int, int], Image.Image]:
    """The least patch that turns `shown` into `image`, see-through where they agree."""
    difference = ImageChops.difference(shown, image)
    box = difference.getbbox() or (0, 0, 1, 1)
    summed = difference.crop(box).convert("L", (1, 1, 1, 0))
    patch = _indexed(image.crop(box))
    patch.paste(_UNCHANGED, mask=summed.point([255] + [0] * 255, "1"))
    return box[:2], patch


def _indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def _palette() -> Image.Image:
    """One palette for every frame: the theme, and the blends along its antialiased edges."""
    solids = [colours.INK, colours.MUTED, colours.ACCENT, colours.AMBER, colours.GREEN]
    grounds = [colours.FLOOR, colours.PAPER, colours.GRID, *colours.WALL_SHADES]
    tints = [*colours.tints(colours.ACCENT), *colours.tints(colours.AMBER)]
    chosen = [*grounds, *solids, *tints]
    edges = [(colours.FLOOR, solid) for solid in solids] + [(colours.ACCENT, colours.AMBER)]
    edges += [(tint, solid) for tint in tints for solid in (*solids[1:], colours.WALL)]
    for base, other in edges:
        for step in range(1, 16):
            blend = colours.mix(base, other, step / 16)
            # Pillow matches colours coarsely, so a near twin would stand in for a theme colour.
            if all(_apart(blend, colour) for colour in chosen):
                chosen.append(blend)
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in chosen[:_UNCHANGED] for channel in colour])
    return image


def _apart(one: Colour, other: Colour) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) > 8
