"""Heavy requests share a few slots, so that small ones always find a free thread."""

from collections.abc import Iterable
from threading import BoundedSemaphore

from flask import Flask, current_app, g
from werkzeug.exceptions import ServiceUnavailable

from solver.puzzles import Puzzle

HEAVY_SLOTS = 2
LIGHT_EFFORT = 250_000


def init_app(app: Flask) -> None:
    app.extensions["slots"] = BoundedSemaphore(HEAVY_SLOTS)
    app.teardown_request(_release)


def take_slot() -> None:
    """Hold a slot until this request ends, or answer 503."""
    if g.get("has_slot"):
        return
    if not current_app.extensions["slots"].acquire(blocking=False):
        raise ServiceUnavailable(retry_after=1)
    g.has_slot = True


def take_slot_for(puzzles: Iterable[Puzzle]) -> None:
    """Take a slot if solving these could be slow."""
    if sum(puzzle.effort() for puzzle in puzzles) > LIGHT_EFFORT:
        take_slot()


def _release(_error: BaseException | None) -> None:
    if g.pop("has_slot", False):
        current_app.extensions["slots"].release()
