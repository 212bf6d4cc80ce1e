"""The server's peak memory for the largest input on each route, and its slowest refusal."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import psutil

from solver import links
from solver.lever.puzzle import LeverMaze
from solver.runner.puzzle import Game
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


def open_maze():
    """Both legs cross the whole board."""
    return LeverMaze(["SE".ljust(1024, "O"), *["O" * 1024] * 1022, "L".rjust(1024, "O")])


def serpentine():
    """Both legs take half a million steps."""
    bar = "X" * 1023
    rows = [("O" * 1024, bar + "O", "O" * 1024, "O" + bar)[row % 4] for row in range(1024)]
    return LeverMaze(["SE" + rows[0][2:], *rows[1:-1], "L" + bar])


def long_game():
    """Thick walls keep runners in for all 10,000 seconds."""
    exit, *runners = (divmod(cell, 200) for cell in Random(1).sample(range(200 * 200), 21))
    walls = [[99] * 200 for _ in range(200)]
    for row, column in (exit, *runners):
        walls[row][column] = 0
    return Game(walls, runners, exit, 10_000)


def running_game():
    """Nearly all of 200,000 moves are made."""
    return Game([[0] * 200] * 200, [(0, 0)] * 1000, (199, 199), 200)


def requests():
    """(what it is, path, body) for each route's largest inputs."""
    largest = {
        "an open 1,024² maze": open_maze(),
        "a 1,024² serpentine": serpentine(),
        "a 200² game of 10,000 seconds": long_game(),
        "a 200² game of 1,000 runners": running_game(),
    }
    for what, puzzle in largest.items():
        case, code = puzzle.to_body(), links.encode(links.Link(puzzle))
        one = {"puzzle": puzzle.name, "cases": [case]}
        yield what, f"/api/v1/solve/{puzzle.name}", case
        yield what, "/page/replay", {"puzzle": puzzle.name, "case": case}
        yield what, f"/p/{code}/preview.png", None
        yield what, "/page/open", {"code": code}
        for format in ("png", "gif", "trace"):
            yield f"{format} of {what}", "/page/export", one | {"format": format}
    for what, puzzle in list(largest.items())[::2]:
        text = puzzle.write([puzzle])
        text = puzzle.write([puzzle] * (4 * 2**20 // (len(text) + 1)))
        yield f"4 MiB of {what}", "/api/v1/parse", {"text": text}
        yield f"4 MiB of {what}", "/page/read", {"text": text, "drafting": None}
    mazes = {"puzzle": "lever", "cases": [open_maze().to_body()] * 3}
    yield "three 1,024² mazes", "/page/answers", mazes
    yield "three 1,024² mazes", "/page/describe", mazes | {"index": 0, "link": {}}
    for style in ("perfect", "loops", "random"):
        yield style, "/page/generate", {"puzzle": "lever", "seed": 1, "size": 1024, "style": style}


def peak_rows():
    """One server takes every request, so that what it fails to give back counts too."""

    def send(request):
        what, path, body = request
        reply = fetch(server.port, path, body, GZIP)
        assert reply.status == 200, (what, reply.data)
        assert not reply.data.startswith(b'{"error"'), (what, reply.data)
        return peak_mb(server.process.pid)

    largest = list(requests())
    with LiveServer(command=SERVE) as server, ThreadPoolExecutor(HEAVY_SLOTS) as pool:
        peaks = list(map(send, largest))
        what, path, _ = worst = largest[peaks.index(peaks[-1])]
        together = max(pool.map(send, [worst] * HEAVY_SLOTS))
    route = re.sub(r"/Mz\w+", "/<code>", path)
    yield Row(
        f"{WORK}, over {len(largest)} largest inputs",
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
