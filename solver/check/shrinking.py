"""Making a failing input small, in few runs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from solver.check.parts import Shrinking, Trial
from solver.check.results import Result
from solver.check.testing import Tester

MOST_STARTS = 3
MOST_RUNS = 120
"""For each start."""
MOST_RUNAWAY_ROUNDS = 3

Item = TypeVar("Item")


def chunks(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """All of `items`, then each half, each quarter and so on, down to each one alone."""
    length = len(items)
    while length:
        yield from (items[at : at + length] for at in range(0, len(items), length))
        length = (length + 1) // 2 if length > 1 else 0


def shrink(tester: Tester, shrinking: Shrinking, failures: Iterable[Result]) -> Result:
    """A small input that fails in the same way as one of the smallest `failures`."""

    def size(result: Result) -> tuple[int, ...]:
        return shrinking.size(result.trial)

    shrunk = []
    for start in sorted(failures, key=size)[:MOST_STARTS]:
        shrunk.append(_Descent(tester, shrinking, start).finish())
        if shrinking.is_tiny(shrunk[-1].trial) or start.ran_away:
            break
    return min(shrunk, key=size)


class _Descent:
    """Takes the first simpler input that still fails, while there is one and budget is left."""

    def __init__(self, tester: Tester, shrinking: Shrinking, start: Result) -> None:
        self.tester = tester
        self.shrinking = shrinking
        self.best = start
        self.last_run = len(tester.results) + MOST_RUNS
        self.runaway_rounds = 0

    def finish(self) -> Result:
        before = None
        while before is not self.best:
            before = self.best
            for simplify in self.shrinking.PASSES:
                while self._improve(simplify):
                    pass
        return self.best

    def _improve(self, simplify: Callable[[Trial], Iterable[Trial]]) -> bool:
        size = self.shrinking.size(self.best.trial)
        simpler = (
            trial for trial in simplify(self.best.trial) if self.shrinking.size(trial) < size
        )
        while self._has_budget() and (batch := list(islice(simpler, self.tester.workers))):
            is_new = any(trial not in self.tester.results for trial in batch)
            results = self.tester.test(batch)
            self.runaway_rounds += is_new and any(result.ran_away for result in results)
            if found := next(filter(self._fails_alike, results), None):
                self.best = found
                return True
        return False

    def _has_budget(self) -> bool:
        return (
            len(self.tester.results) < self.last_run and self.runaway_rounds < MOST_RUNAWAY_ROUNDS
        )

    def _fails_alike(self, result: Result) -> bool:
        best = self.best
        return (result.verdict, result.answer_verdict) == (best.verdict, best.answer_verdict)
