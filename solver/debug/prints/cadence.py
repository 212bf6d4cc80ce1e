"""Placing boards that come from a loop: a few at the start, then the same prints every second."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from solver.debug.prints.boards import (
    NOTHING,
    Board,
    Placed,
    agrees,
    closest,
    is_mid_move,
    is_other_grid,
    is_scratch,
    is_unlike_walls,
    wall_differences,
)
from solver.debug.prints.timeline import BEFORE, DONE, MOVED, STAGES, Stage, Timeline

_MOST_REPEATS = 3
_CONFIRMING_SECONDS = 3


class Cadence(NamedTuple):
    opening: int
    """How many grids come before the loop."""
    period: int
    """How many grids each second prints. Each is a slot."""
    first_second: int = 1


@dataclass(frozen=True)
class Alignment:
    """The boards that agree, as far as the first that does not."""

    placed: list[Placed]
    failure: Placed | None
    cadence: Cadence | None = None

    @property
    def progress(self) -> int:
        """How many changes it explains. A board that stays the same fits almost any reading."""
        boards = [placed.board for placed in self.placed]
        return len(boards[:1]) + sum(a.content != b.content for a, b in pairwise(boards))

    @property
    def reached(self) -> int:
        return self.placed[-1].second if self.placed else 0

    @property
    def stages(self) -> list[Sequence[Stage]]:
        """For each slot that shows the board, the stages that it may be printed at."""
        slots = {one.slot: one.stages for one in self.placed[::-1] if one.slot is not None}
        return [slots[slot] for slot in sorted(slots)]

    @property
    def repeats(self) -> int:
        """How many prints in a second can show nothing new."""
        return sum(set(b) <= set(a) for a, b in pairwise(self.stages))


class _Slot(NamedTuple):
    placed: list[Placed]
    failure: Placed | None


def follow(
    boards: Sequence[Board], cadence: Cadence, timeline: Timeline, *, is_wrong: bool
) -> Alignment | None:
    """The boards read at this cadence. `is_wrong` says that the program's answer is."""
    opening = [Placed(board, 1, [BEFORE]) for board in boards[: cadence.opening]]
    placed = [start for start in opening if agrees(start.board, timeline.start)]
    is_apart = (start in placed or is_unlike_walls(start.board, 1, timeline) for start in opening)
    if not all(is_apart) or not all(start.board.cells for start in opening):
        return None
    failures = []
    stages = list(STAGES)
    for number in range(cadence.period):
        own = boards[cadence.opening + number :: cadence.period]
        if not all(board.cells for board in own):
            continue  # This one prints the turning square alone.
        slot = _follow_slot(own, number, cadence.first_second, stages, timeline)
        placed += slot.placed
        failures += [slot.failure] if slot.failure else []
        if slot.placed:
            earliest = min(stage.order for stage in slot.placed[0].stages)
            stages = [stage for stage in stages if stage.order >= earliest]
    placed.sort(key=_line)
    real = (
        one
        for one in sorted(failures, key=_line)
        if not _is_excused(
            one, placed, boards[cadence.opening :], cadence, timeline, is_wrong=is_wrong
        )
    )
    failure = next(real, None)
    if failure:
        placed = [one for one in placed if _line(one) < _line(failure)]
    if (
        placed
        and (failure or is_wrong)
        and (left := _left_undone(placed, failure, boards, timeline))
    ):
        placed, failure = [one for one in placed if _line(one) < _line(left)], left
    alignment = Alignment(placed, failure, cadence)
    if not (failure or alignment.stages) or alignment.repeats > _MOST_REPEATS:
        return None
    if failure is None:
        return alignment
    is_followed = any(
        one.second == failure.second and _line(one) > _line(failure) for one in failures
    )
    return replace(alignment, failure=closest(failure, timeline, ends_second=not is_followed))


def _line(placed: Placed) -> int:
    return placed.board.line


def _follow_slot(
    boards: Sequence[Board], slot: int, first: int, stages: list[Stage], timeline: Timeline
) -> _Slot:
    """One print statement: it stays at whichever stages agree for longest."""
    found: list[Placed] = []
    shows, failure = NOTHING, None
    for second, board in enumerate(boards, first):
        # The last board may come from another print, after the loop.
        is_last = second >= timeline.length + (not timeline.ends_in_escape)
        if is_last and found and agrees(board, timeline.at(second, DONE)):
            found.append(Placed(board, second, [DONE], NOTHING, slot))
            continue
        agreeing = [stage for stage in stages if agrees(board, timeline.at(second, stage), shows)]
        if not agreeing:
            if found or not _is_other_print(boards, first, slot, timeline):
                failure = Placed(board, second, stages, shows, slot)
            break
        stages = agreeing
        shows = shows.after(board, timeline.at(second, stages[0]))
        found.append(Placed(board, second, stages, shows, slot))
    settled = [one._replace(stages=stages) if stages[0] in one.stages else one for one in found]
    return _Slot(settled, failure)


def _is_other_print(boards: Sequence[Board], first: int, slot: int, timeline: Timeline) -> bool:
    """A board that has lost the walls outside the square passes for a scratch copy, once."""
    are_scratch = [
        is_scratch(board, second, timeline) for second, board in enumerate(boards[:2], first)
    ]
    return is_unlike_walls(boards[0], first, timeline) or (
        all(are_scratch) and len(boards) + slot > 1
    )


def _is_excused(
    failure: Placed,
    placed: list[Placed],
    boards: Sequence[Board],
    cadence: Cadence,
    timeline: Timeline,
    *,
    is_wrong: bool,
) -> bool:
    """Whether that print shows something else, in a run that is still right afterwards."""
    board, second = failure.board, failure.second
    is_in_walls = bool(wall_differences(board, closest(failure, timeline).moment(timeline)))
    telling = [one for one in placed if is_in_walls or one.shows.runners]
    if any(
        one.second == second == timeline.game.seconds and one.stages == [DONE] for one in telling
    ):
        return True
    if not telling or _line(telling[-1]) < board.line:
        return False
    is_moved_later = any(
        one.second == second and MOVED in one.stages and _line(one) > board.line for one in telling
    )
    if is_other_grid(board, second, timeline) or (
        is_moved_later and is_mid_move(board, second, timeline)
    ):
        return True
    if is_wrong and not is_in_walls:
        return False
    # A wrong run can come right again, and then this print does too.
    later = boards[failure.slot :: cadence.period][second - cadence.first_second + 1 :][:1]
    return not any(one.slot == failure.slot for one in placed) and not any(
        agrees(next_board, timeline.at(second + 1, stage))
        for next_board in later
        for stage in STAGES
    )


def _left_undone(
    placed: list[Placed], failure: Placed | None, boards: Sequence[Board], timeline: Timeline
) -> Placed | None:
    """The last board that agreed, if it only passed for an earlier stage by skipping a step."""
    last = placed[-1]
    if last.slot is None:
        return None
    final = max(placed, key=lambda one: (one.slot or 0, one.second, _line(one)))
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
    rest = [board for board in boards if board.line >= _line(failure) and board.runners]
    return (
        failure.second == last.second
        and failure.board.content != last.board.content
        and (failure.board.walls, failure.board.exit) != (last.board.walls, last.board.exit)
        and any(
            (a.walls, a.exit) == (b.walls, b.exit) and a.runners != b.runners
            for a, b in pairwise(rest)
        )
    )
