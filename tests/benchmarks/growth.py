"""The CPU time of awkward texts at ten times their size. Quadratic work would take 100×."""

import time
from itertools import product

from tests.benchmarks.rows import Row
from tests.hosting.growing import ROUTES, TEXTS, USUAL, poster
from web.app import create_app

MOST_GROWTH = 20
ROUNDS = 5


def seconds(job):
    started = time.process_time()
    job()
    return time.process_time() - started


def measure():
    client = create_app().test_client()
    growths = {}
    for path, shape in product(ROUTES, TEXTS):
        jobs = [poster(client, path, shape, size) for size in (USUAL, 10 * USUAL)]
        rounds = [list(map(seconds, jobs)) for _ in range(ROUNDS)]
        usual, tenfold = map(min, zip(*rounds, strict=True))
        growths[f"{path}: {shape}"] = tenfold / max(usual, 1e-3)
    worst = max(growths, key=growths.get)
    yield Row(
        f"Ten times the text, worst of {len(growths)} awkward requests",
        f"at most {MOST_GROWTH}× the time",
        f"{growths[worst]:.1f}× ({worst})",
        growths[worst] <= MOST_GROWTH,
    )
