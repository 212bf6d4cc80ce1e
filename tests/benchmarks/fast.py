"""The compiled search against compiled distance fields, and against plain C."""

import ctypes
import shutil
import subprocess
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import tcod.path
from scipy.sparse import csgraph, csr_array

from tests.benchmarks.boards import FLOOR, KINDS, open_rows
from tests.benchmarks.rows import Row
from tests.benchmarks.search import FACTOR, ours, race_on
from tests.benchmarks.timing import ms

SIZE = 1024
MOST_OVER_C = 1.5
TARGET = f"{FACTOR}× as fast as each; at most {MOST_OVER_C}× C's time"


def floors(rows):
    cells = numpy.frombuffer("".join(rows).encode(), numpy.uint8)
    return cells.reshape(len(rows), -1) == ord(FLOOR)


def with_tcod(rows, start, goal):
    cost = floors(rows).view(numpy.int8)
    distances = tcod.path.maxarray(cost.shape)
    distances[start] = 0
    tcod.path.dijkstra2d(distances, cost, 1, None, out=distances)
    return len(tcod.path.hillclimb2d(distances, goal, True, False)) - 1


def with_scipy(rows, start, goal):
    floor = floors(rows)
    cells = numpy.arange(floor.size, dtype=numpy.int32).reshape(floor.shape)
    across = cells[:, :-1][floor[:, :-1] & floor[:, 1:]]
    down = cells[:-1][floor[:-1] & floor[1:]]
    ends = numpy.r_[across, down], numpy.r_[across + 1, down + floor.shape[1]]
    graph = csr_array((numpy.ones(len(ends[0])), ends), shape=(floor.size, floor.size))
    first = int(cells[start])
    _, before = csgraph.dijkstra(graph, directed=False, indices=first, return_predecessors=True)
    before, path = memoryview(before), [int(cells[goal])]
    while path[-1] != first:
        path.append(before[path[-1]])
    return len(path) - 1


def with_c(library, rows, start, goal):
    path = ctypes.create_string_buffer(len(rows) ** 2)
    library.search("".join(rows).encode(), len(rows), *start, *goal, path)
    return len(path.value.decode())


def measure():
    compiler = shutil.which("gcc") or shutil.which("clang")
    if not (compiler and find_spec("numba")):
        yield Row("Search with `fast`", TARGET, "not measured: needs numba, and gcc or clang", None)
        return
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, built = Path(__file__).with_name("search.c"), Path(folder, "search.so")
        subprocess.run([compiler, "-O2", "-shared", "-fPIC", source, "-o", built], check=True)
        c = partial(with_c, ctypes.CDLL(str(built)))
    for _ in range(3):  # A process loads numba only once it has met a few large boards.
        ours(open_rows(SIZE), (0, 0), (0, 1))
    for kind in KINDS:
        times = race_on(kind, SIZE, 5, ours=ours, tcod=with_tcod, scipy=with_scipy, c=c)
        tcod_lead, scipy_lead = times["tcod"] / times["ours"], times["scipy"] / times["ours"]
        over_c = times["ours"] / times["c"]
        yield Row(
            f"Search with `fast`, {SIZE:,}², {kind}",
            TARGET,
            f"{ms(times['ours'])}: {tcod_lead:.1f}× tcod, {scipy_lead:.1f}× SciPy; "
            f"{over_c:.2f}× C's time",
            min(tcod_lead, scipy_lead) >= FACTOR and over_c <= MOST_OVER_C,
        )
