"""The two `lever` searches as text. Rows and columns count from 0."""

from collections.abc import Iterator

from solver.lever.puzzle import STOPS, LeverMaze
from solver.messages import Message
from solver.rows import cells_of
from solver.tracing import trace_leg

_HEADINGS = (
    Message("trace", "Leg 1: from the start (S) to the lever (L)"),
    Message("trace", "Leg 2: from the lever (L) to the exit (E)"),
)


def trace(maze: LeverMaze) -> Iterator[str | Message]:
    for heading, stop, leg in zip(_HEADINGS, STOPS, maze.solve().legs, strict=False):
        yield heading
        yield from trace_leg(maze.rows, STOPS, next(cells_of(maze.rows, stop)), leg)
