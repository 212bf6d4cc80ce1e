"""A `lever` maze in a link."""

from solver.lever.puzzle import FLOOR, STOPS, WALL, LeverMaze
from solver.links import mazes, wire


def pack(maze: LeverMaze) -> bytes:
    return mazes.pack_rows(maze.rows, FLOOR, WALL, STOPS)


def unpack(fields: wire.Fields) -> LeverMaze:
    return LeverMaze(mazes.unpack_rows(fields, FLOOR, WALL, STOPS))
