"""Ten times the input costs about ten times as much, not a hundred.

Costs are this thread's CPU time and Python's allocations, which other programs do not change much.
"""

import json
import time
import tracemalloc

import pytest

from tests.hosting.oversized import game

USUAL = 20_000
MOST_TIME, MOST_MEMORY = 40, 20
CLOCK_TICK = 0.016  # on Windows


def repeated(unit, before="", after=""):
    return lambda size: before + unit * (size // len(unit)) + after


TEXTS = {
    "a long line of digits": repeated("0"),
    "a long line of numbers": repeated("1 "),
    "a long line of spaces": repeated(" ", "S", "E"),
    "blank lines": repeated("\n", after='["SLE"]'),
    "notes": repeated("a note\n", after='["SLE"]'),
    "comment marks": repeated("/* # // "),
    "fences": repeated("```\n"),
    "double quotes": repeated('"'),
    "mixed quotes": repeated("'\"`“"),
    "opening brackets": repeated("[{("),
    "closing brackets": repeated("]})"),
    "unclosed literals": repeated('["SO", '),
    "half links": repeated("/p/Mz1"),
    "many mazes": repeated(json.dumps(["SLE".ljust(20, "O"), *["O" * 20] * 19]) + "\n"),
    "many boards": repeated("0 0 0 0 0 0 0 0 0 0\n" * 10 + "\n"),
}
ROUTES = {
    "/api/v1/parse": lambda text: {"text": text},
    "/page/open": lambda text: {"code": text},
    "/page/debug/prints": lambda text: {"game": game(size=10, seconds=100), "prints": text},
}


def seconds(post):
    start = time.thread_time()
    post()
    return time.thread_time() - start


def peak_bytes(post):
    tracemalloc.start()
    try:
        post()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def assert_linear(job_of_size):
    usual, tenfold = job_of_size(USUAL), job_of_size(10 * USUAL)
    usual()  # Imports and caches are paid for once.
    most = MOST_TIME * (seconds(usual) + CLOCK_TICK / 10) + CLOCK_TICK
    assert any(seconds(tenfold) <= most for _ in range(3))
    # Tracing is slow, and memory has no noise to rise above, so smaller sizes do.
    assert peak_bytes(usual) <= MOST_MEMORY * peak_bytes(job_of_size(USUAL // 10))


@pytest.mark.parametrize("shape", TEXTS)
@pytest.mark.parametrize("path", ROUTES)
def test_cost_grows_with_the_text(client, path, shape):
    def poster(size):
        body = json.dumps(ROUTES[path](TEXTS[shape](size)))

        def post():
            reply = client.post(path, data=body)
            assert reply.status_code in (200, 400)
            assert "_field" not in reply.json.get("error", {}).get("code", "")

        return post

    assert_linear(poster)


def test_quadratic_work_would_be_noticed():
    def quadratic(size):
        text = "0" * size
        return lambda: sum(text.count("1", start) for start in range(0, size, 50))

    with pytest.raises(AssertionError):
        assert_linear(quadratic)
