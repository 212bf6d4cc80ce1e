"""A step that a wrong program leaves out makes its board pass for an earlier stage."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from solver.debug.prints.boards import Board, Placed, agrees
from solver.debug.prints.timeline import BEFORE, DONE, MOVED, Timeline

_CONFIRMING_SECONDS = 3


def left_undone(
    placed: list[Placed], failure: Placed | None, boards: Sequence[Board], timeline: Timeline
) -> Placed | None:
    """The last board that agreed, if it only passed for an earlier stage by skipping a step."""
    last = placed[-1]
    if last.slot is None:
        return None
    final = max(placed, key=lambda one: (one.slot or 0, one.second, one.board.line))
    own = [one for one in placed if one.slot == final.slot]
    is_stuck = _is_midway(own) or _repeats_the_move(placed[placed.index(final) - 1], final)
    if is_stuck and (failure is None or (failure.slot or 0) <= (final.slot or 0)):
        due = DONE
    elif failure and last.stages == [BEFORE] and _follows_a_move(last, failure, boards):
        due, own = MOVED, [one for one in placed if one.slot == last.slot]
    else:
        return None
    undone = [one for one in own if not agrees(one.board, timeline.at(one.second, due), one.shows)]
    # Where the run stayed right for a while, the print does come at that earlier stage.
    return (
        undone[0]._replace(stages=[due])
        if undone and last.second - undone[0].second < _CONFIRMING_SECONDS
        else None
    )


def _is_midway(placed: list[Placed]) -> bool:
    return any(all(stage.order == 2 for stage in one.stages) for one in placed)


def _repeats_the_move(before: Placed, last: Placed) -> bool:
    is_shown = last.board.runners or last.board.exit is not None
    return (
        bool(is_shown)
        and before.second == last.second
        and before.slot not in (None, last.slot)
        and (MOVED in before.stages and BEFORE not in before.stages and DONE not in last.stages)
    )


def _follows_a_move(last: Placed, failure: Placed, boards: Sequence[Board]) -> bool:
    """Whether the rest of the paste has moves of their own, though none was placed so far."""
    rest = [board for board in boards if board.line >= failure.board.line and board.runners]
    return (
        failure.second == last.second
        and failure.board.content != last.board.content
        and (failure.board.walls, failure.board.exit) != (last.board.walls, last.board.exit)
        and any(
            (a.walls, a.exit) == (b.walls, b.exit) and a.runners != b.runners
            for a, b in pairwise(rest)
        )
    )
