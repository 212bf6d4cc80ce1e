"""Ten times the input costs about ten times as much, not a hundred.

Costs here are calls and allocations, which are the same on every run. Time spent inside one
call, as in a regular expression, is for tests/benchmarks/growth.py.
"""

import cProfile
import tracemalloc
from functools import partial

import pytest

from tests.hosting.growing import ROUTES, TEXTS, USUAL, poster

MOST_GROWTH = 20


def calls(job):
    profile = cProfile.Profile()
    profile.runcall(job)
    return sum(entry.callcount for entry in profile.getstats())


def peak_bytes(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def growths(job_of_size):
    usual = job_of_size(USUAL)
    usual()  # Imports and caches are paid for once.
    # Tracing memory is slow, so that is done at smaller sizes.
    return (
        calls(job_of_size(10 * USUAL)) / calls(usual),
        peak_bytes(usual) / peak_bytes(job_of_size(USUAL // 10)),
    )


@pytest.mark.parametrize("shape", TEXTS)
@pytest.mark.parametrize("path", ROUTES)
def test_cost_grows_with_the_text(client, path, shape):
    assert max(growths(partial(poster, client, path, shape))) <= MOST_GROWTH


def test_quadratic_work_would_be_noticed():
    def quadratic(size):
        return lambda: [abs(cell) for cell in range((size // 500) ** 2)]

    assert min(growths(quadratic)) > MOST_GROWTH
