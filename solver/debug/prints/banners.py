"""What the lines between the boards give away: labels, a clock, and the final answer."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from solver.debug.prints.grids import Grid
from solver.debug.prints.rows import is_ruler

NUMBER = re.compile(r"(?<!\d)\d{1,9}(?!\d)")
LONGEST_BANNER = 400
_CLOCK_WORD = re.compile(r"(?i)time|sec|turn|round|step|초|턴|시간|\b[tk]\b")
_ANSWER = re.compile(r"(?:#\d+ )?(\d{1,9})\n(-?\d{1,9}) (-?\d{1,9})")


class Clock(NamedTuple):
    """A number that goes up by one every `period` grids, from `first` at grid number `grid`."""

    period: int
    grid: int
    first: int


class Banners(NamedTuple):
    labels: list[str]
    """The wording just above each grid."""
    clock: Clock | None


def read_banners(lines: Sequence[str], grids: Sequence[Grid], seconds: int) -> Banners:
    starts = [0, *(grid.last_line for grid in grids)]
    ends = [*(grid.line - 1 for grid in grids), len(lines)]
    gaps = [
        [line for line in lines[start:end] if line and len(line) < LONGEST_BANNER]
        for start, end in zip(starts, ends, strict=True)
    ]
    labels = [next(filter(None, map(wording, reversed(gap))), "") for gap in gaps[:-1]]
    return Banners(labels, _clock(gaps, seconds))


def wording(line: str) -> str:
    """A line's words, without its numbers and lists."""
    return " ".join(dict.fromkeys(re.findall(r"[^\W\d_]+", line)))


def _clock(gaps: list[list[str]], seconds: int) -> Clock | None:
    sightings: dict[tuple[str, int], list[tuple[int, int]]] = defaultdict(list)
    for index, gap in enumerate(gaps):
        for line in gap:
            for place, number in enumerate(NUMBER.findall(line)[:3]):
                sightings[NUMBER.sub("#", line), place].append((index, int(number)))
    clocks = []
    for (pattern, _), seen in sightings.items():
        is_named = bool(_CLOCK_WORD.search(pattern))
        ticks = [next(same) for _, same in groupby(seen, lambda s: s[1])] if is_named else seen
        steps = {
            (b[0] - a[0], b[1] - a[1])
            for a, b in pairwise(ticks[ticks[0][1] == 0 < len(ticks) - 2 :])
        }
        if len(steps) == 1 and ticks[-1][1] <= seconds:
            period, step = steps.pop()
            if period and step == 1:
                clocks.append((is_named, len(ticks), Clock(period, *ticks[0])))
    return max(clocks)[2] if clocks else None


def final_answer(lines: Sequence[str]) -> tuple[int, ...] | None:
    """The judge's two lines at the very end, unless such lines are printed all along."""
    kept = [" ".join(line.split()) for line in lines if len(line) < 40 and not is_ruler(line)]
    while kept and re.match(r"(?i)process (finished|exited)|종료 코드|계속하려면", kept[-1]):
        kept.pop()
    answers = [_ANSWER.fullmatch(f"{first}\n{second}") for first, second in pairwise(kept)]
    if not answers or answers[-1] is None or any(answers[:-3]):
        return None
    return tuple(map(int, answers[-1].groups()))
