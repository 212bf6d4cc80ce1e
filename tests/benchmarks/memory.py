"""The server's peak memory for the largest input on each route, and its slowest refusal."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from tests.benchmarks import largest
from tests.benchmarks.rows import Row
from tests.benchmarks.timing import ms
from tests.hosting import capped, oversized
from tests.live_server import LiveServer, fetch
from web.slots import HEAVY_SLOTS

MOST_MB = 300
WORK = "Peak memory of the server without `fast`"
TARGET = f"under {MOST_MB} MB"
SERVE = [*capped.command(0), "serve"]
GZIP = {"Accept-Encoding": "gzip"}


def peak_rows():
    """One server takes every request, so that what it fails to give back counts too."""

    def send(request):
        what, path, body = request
        reply = fetch(server.port, path, body, GZIP)
        assert reply.status == 200, (what, reply.data)
        assert not reply.data.startswith(b'{"error"'), (what, reply.data)
        return peak_mb(server.process.pid)

    requests = list(largest.requests())
    with LiveServer(command=SERVE) as server, ThreadPoolExecutor(HEAVY_SLOTS) as pool:
        peaks = list(map(send, requests))
        what, path, _ = worst = requests[peaks.index(peaks[-1])]
        together = max(pool.map(send, [worst] * HEAVY_SLOTS))
    route = re.sub(r"/Mz\w+", "/<code>", path)
    yield Row(
        f"{WORK}, over {len(requests)} largest inputs",
        TARGET,
        f"{peaks[-1]:.0f} MB, reached at `{route}` with {what}",
        peaks[-1] < MOST_MB,
    )
    yield Row("The same, with that request in every slot at once", "", f"{together:.0f} MB", None)


def peak_mb(pid):
    if psutil.WINDOWS:
        launcher = psutil.Process(pid)
        return max(each.memory_info().peak_wset for each in [launcher, *launcher.children()]) / 1e6
    status = Path(f"/proc/{pid}/status").read_text("utf-8")
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def slowest_refusal():
    def timed(request):
        start = time.perf_counter()
        assert "error" in fetch(server.port, request.path, request.body).json
        return time.perf_counter() - start, request.name

    with LiveServer(command=SERVE) as server:
        times = list(map(timed, oversized.requests()))
    seconds, name = max(times)
    return Row(
        f"Refusing input past a limit, slowest of {len(times)} requests",
        "under 1 s",
        f"{ms(seconds)} ({name})",
        seconds < 1,
    )


def measure():
    if psutil.LINUX or psutil.WINDOWS:
        yield from peak_rows()
    else:
        yield Row(WORK, TARGET, "not measured: needs Linux or Windows", None)
    yield slowest_refusal()
