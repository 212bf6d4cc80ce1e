"""Choosing among the ways to line the boards up with the run. Doubt favours the program."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from solver.debug.prints.banners import Banners
from solver.debug.prints.boards import Board, differences
from solver.debug.prints.cadence import Alignment, Cadence, follow
from solver.debug.prints.loose import follow_loosely
from solver.debug.prints.timeline import Timeline

MOST_OPENING = 4
MOST_PER_SECOND = 8
_CLEARLY_FURTHER = 3


class Series(NamedTuple):
    """The grids of a paste in order, and what stands between them."""

    boards: Sequence[Board]
    banners: Banners


class Aligner(NamedTuple):
    timeline: Timeline
    answer_agrees: bool | None
    """None when the paste does not end with the answer, and so may be cut short."""
    period: int | None = None
    opening: int | None = None

    def align(self, variants: Sequence[Series]) -> Alignment:
        """The best reading of any of these. The first holds only the grids of full size."""
        ranked = [
            (self._rank(alignment, series), alignment, series)
            for series in variants
            for alignment in self._regular(series)
        ]
        if not ranked:
            return follow_loosely(variants[0].boards, self.timeline, is_strict=False)
        _, regular, series = min(ranked, key=lambda entry: entry[0])
        is_told = self.period is not None or self.opening is not None
        if is_told or (regular.failure is None and len(regular.placed) == len(series.boards)):
            return regular
        assert regular.cadence
        is_strict = self.answer_agrees is False or self._misfit(regular.cadence, series) == 0
        loose = follow_loosely(variants[0].boards, self.timeline, is_strict=is_strict)
        return loose if self._is_better(loose, regular, series) else regular

    def _regular(self, series: Series) -> Iterator[Alignment]:
        count, clock = len(series.boards), series.banners.clock
        openings = range(MOST_OPENING + 1) if self.opening is None else [self.opening]
        periods = range(1, MOST_PER_SECOND + 1) if self.period is None else [self.period]
        cadences = [Cadence(*pair) for pair in product(openings, periods) if sum(pair) <= count]
        if clock and clock.first > 1:
            cadences += [Cadence(0, clock.period, clock.first + late) for late in (0, 1)]
        is_wrong = self.answer_agrees is False
        for cadence in cadences:
            if alignment := follow(series.boards, cadence, self.timeline, is_wrong=is_wrong):
                yield alignment

    def _rank(self, alignment: Alignment, series: Series) -> tuple[int, int, bool, float]:
        assert alignment.cadence
        cadence, clock = alignment.cadence, series.banners.clock
        misfit = self._misfit(cadence, series)
        contradictions = (clock is not None and clock.period != cadence.period) + (
            self.answer_agrees is False and misfit > 1
        )
        oddness = (
            3 * misfit
            + 4 * _irregular_labels(cadence, series)
            + _odd_changes(alignment, series)
            + 0.3 * cadence.period
            + 0.4 * cadence.opening
            + (clock is not None and clock.index != cadence.opening)
            + min(self._distance(alignment), 10) / 5
        )
        return -alignment.progress, contradictions, alignment.failure is not None, oddness

    def _misfit(self, cadence: Cadence, series: Series) -> float:
        """0 if the run prints just this many grids; 2 if the number cannot be a whole run's."""
        count = len(series.boards) - cadence.opening + (cadence.first_second - 1) * cadence.period
        spare = count - cadence.period * self.timeline.game.seconds
        short = cadence.period * self.timeline.length - count
        if spare == 0 or (self.timeline.ends_in_escape and 0 <= short <= cadence.period):
            return 0
        return 0.5 if spare == 1 or short == -1 else 2 if spare < 0 else 3

    def _distance(self, alignment: Alignment) -> int:
        failure = alignment.failure
        return len(differences(failure.board, failure.moment(self.timeline))) if failure else 0

    def _is_better(self, loose: Alignment, regular: Alignment, series: Series) -> bool:
        """A loose reading explains many a wrong run too, so it must earn its place."""
        assert regular.cadence
        gain = loose.progress - regular.progress
        if regular.failure is None:
            return gain >= _CLEARLY_FURTHER
        is_whole = self._misfit(regular.cadence, series) == 0
        if loose.failure is None and self.answer_agrees is not False:
            clock = series.banners.clock
            is_timed = clock and clock.period == regular.cadence.period and regular.placed
            if is_whole or is_timed:
                return gain >= _CLEARLY_FURTHER
            return gain > 0 or bool(self.answer_agrees) or regular.failure.board is series.boards[-1]
        if not regular.placed and not is_whole and len(series.boards) == 1:
            return 2 * self._distance(loose) < self._distance(regular)
        return gain >= _CLEARLY_FURTHER


def _irregular_labels(cadence: Cadence, series: Series) -> float:
    """How far the banners are from repeating at this period, and at no shorter one."""
    labels = series.banners.labels[cadence.opening :]
    pairs = list(zip(labels, labels[cadence.period :], strict=False))
    if not pairs:
        return 0
    first_differs = pairs[0][0] != pairs[0][1]
    return sum(a != b for a, b in pairs) / len(pairs) + first_differs / 4


def _odd_changes(alignment: Alignment, series: Series) -> float:
    """Even in a wrong run, walls change once a second: twice at most, if wear is printed apart."""
    assert alignment.cadence
    opening, period, _ = alignment.cadence
    slots = {one.slot for one in [*alignment.placed, alignment.failure] if one}
    boards = series.boards[opening:]
    changes = [0] * (len(boards) // period + 1)
    own = [(index, board) for index, board in enumerate(boards) if index % period in slots]
    for (_, a), (index, b) in pairwise(own):
        changes[index // period] += (a.walls, a.exit) != (b.walls, b.exit)
    whole = changes[1:-1]
    return 2 * sum(abs(count - 1) for count in whole) / len(whole) if whole else 0
