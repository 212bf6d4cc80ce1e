"""The one breadth-first search, over a flat buffer with a wall all round it."""

from __future__ import annotations

import sys
from array import array
from collections.abc import MutableSequence, Sequence
from typing import Any, Literal, NamedTuple

from solver.grid import Cell

Origin = Literal["start", "goal", "both"]

# A reached cell's mark is twice its distance, plus 1 if the wave came from the goal.
FLOOR = -1
WALL = -2


def spread(
    marks: MutableSequence[int], queue: MutableSequence[int], sources: int, stride: int
) -> tuple[int, int, int]:
    """Spread from the first `sources` cells of `queue` until the two ends' marks touch.

    Returns how many cells were queued and the two cells that touched, or 0 and 0.
    """
    head, tail = 0, sources
    # Two waves take turns, so a skipped mark means that one of them is shut in.
    widest_gap = 3 - sources
    mark = marks[queue[0]]
    onward = mark + 2
    while head < tail:
        cell = queue[head]
        head += 1
        if marks[cell] != mark:
            if marks[cell] - mark > widest_gap:
                break
            # One integer object serves a whole ring of cells, which saves 32 bytes on each.
            mark = marks[cell]
            onward = mark + 2
        for near in (cell - stride, cell + stride, cell - 1, cell + 1):
            found = marks[near]
            if found == FLOOR:
                marks[near] = onward
                queue[tail] = near
                tail += 1
            elif found >= 0 and (found ^ mark) & 1:
                return tail, cell, near
    return tail, 0, 0


class Leg(NamedTuple):
    """One search. `path` leads from its start to its goal; None if they are cut off."""

    path: str | None
    visited: int
    depth: int
    """How many steps the wave took; at least 1."""
    marks: Sequence[int]
    stride: int

    def wave(self) -> array[int]:
        """The marks row by row, without the surrounding wall."""
        cells = array("i")
        for first in range(self.stride + 1, len(self.marks) - self.stride, self.stride):
            cells.extend(self.marks[first : first + self.stride - 2])
        return cells

    def packed_wave(self) -> bytes:
        """`wave` as little-endian 32-bit integers."""
        cells = self.wave()
        if sys.byteorder == "big":
            cells.byteswap()
        return cells.tobytes()


class Walk(NamedTuple):
    """A solved maze: its legs in order, as far as the first that is cut off."""

    output: str
    legs: list[Leg]

    @property
    def path(self) -> str | None:
        paths = [leg.path for leg in self.legs if leg.path is not None]
        return "".join(paths) if len(paths) == len(self.legs) else None

    @property
    def distance(self) -> int:
        return -1 if self.path is None else len(self.path)

    @property
    def visited(self) -> int:
        return sum(leg.visited for leg in self.legs)

    def to_json(self) -> dict[str, Any]:
        return {
            "output": self.output,
            "distance": self.distance,
            "path": self.path,
            "visited": self.visited,
        }

    def lazy_json(self) -> dict[str, Any]:
        return self.to_json()


def search(rows: Sequence[str], wall: str, start: Cell, goal: Cell, origin: Origin) -> Leg:
    """A shortest walk from `start` to `goal` that avoids `wall`, sought from `origin`."""
    stride = len(rows[0]) + 2
    marks = _padded(rows, wall)
    first, last = ((row + 1) * stride + column + 1 for row, column in (start, goal))
    marks[first], marks[last] = 0, 1
    sources = {"start": [first], "goal": [last], "both": [first, last]}[origin]
    queue = array("i", sources) + array("i", [0]) * len(marks)
    visited, cell, near = spread(marks, queue, len(sources), stride)

    path = _path(marks, stride, cell, near) if cell else None
    depth = marks[cell] // 2 + 1 if cell else max(1, marks[queue[visited - 1]] // 2)
    if origin != "both":
        # The far end was marked only to be recognised. It joins the wave if that met it.
        marks[last if origin == "start" else first] = marks[cell] + 2 if cell else FLOOR
        visited += bool(cell)
    return Leg(path, visited, depth, marks, stride)


def _padded(rows: Sequence[str], wall: str) -> list[int]:
    edge = wall * (len(rows[0]) + 3)
    cells = (edge + (wall * 2).join(rows) + edge).encode("ascii")
    table = bytearray([FLOOR % 256] * 256)
    table[ord(wall)] = WALL % 256
    return array("b", cells.translate(table)).tolist()


def _path(marks: Sequence[int], stride: int, cell: int, near: int) -> str:
    """The walk from the start to the goal through the two cells that touched."""
    if marks[cell] & 1:
        cell, near = near, cell
    cells = _way_back(marks, stride, cell)[::-1] + _way_back(marks, stride, near)
    letters = {-stride: "U", stride: "D", -1: "L", 1: "R"}
    return "".join(letters[cells[i + 1] - cells[i]] for i in range(len(cells) - 1))


def _way_back(marks: Sequence[int], stride: int, cell: int) -> list[int]:
    cells = [cell]
    for mark in range(marks[cell] - 2, -1, -2):
        for near in (cell - stride, cell + stride, cell - 1, cell + 1):
            if marks[near] == mark:
                cell = near
                break
        cells.append(cell)
    return cells
