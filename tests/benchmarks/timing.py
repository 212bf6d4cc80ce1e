"""Racing contenders in turn, so that a change in the machine's speed meets them all alike."""

import gc
import time
from statistics import median

_SHORTEST_LAP = 0.05


def race(contenders, rounds=5, clock=time.process_time):
    """The median seconds per call of each function in the dict `contenders`."""
    laps = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            laps[name].append(_lap(contender, clock))
    return {name: median(seconds) for name, seconds in laps.items()}


def _lap(contender, clock):
    gc.collect()
    calls, start = 0, clock()
    while (spent := clock() - start) < _SHORTEST_LAP:
        contender()
        calls += 1
    return spent / calls


def ms(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"
