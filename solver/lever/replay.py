"""The search to the lever, and the one from it."""

from solver.lever.puzzle import STOPS, LeverMaze
from solver.playback import Playback
from solver.rows import find
from solver.waves import Search, wave_playback


def playback(maze: LeverMaze) -> Playback:
    searches = [
        Search(leg, find(maze.rows, stop), "start")
        for leg, stop in zip(maze.solve().legs, STOPS, strict=False)
    ]
    return wave_playback(searches, range(len(searches)))
