"""JSON written piece by piece, so that a long history never stands in memory as dictionaries."""

from collections.abc import Iterator
from json import JSONEncoder

_encode = JSONEncoder(separators=(",", ":")).encode


def pieces(value: object) -> Iterator[str]:
    """The JSON of `value`, in ASCII. An iterator becomes a list, also as a dictionary's value."""
    if isinstance(value, Iterator):
        yield "["
        for index, item in enumerate(value):
            yield "," if index else ""
            yield from pieces(item)
        yield "]"
    elif isinstance(value, dict) and any(isinstance(item, Iterator) for item in value.values()):
        for index, (key, item) in enumerate(value.items()):
            yield f"{',' if index else '{'}{_encode(key)}:"
            yield from pieces(item)
        yield "}"
    else:
        yield _encode(value)
