"""Each limit on each way in, in a process that cannot afford a large allocation."""

import os
import subprocess

import pytest

from tests.hosting import capped, oversized
from tests.live_server import PROJECT, LiveServer, fetch

SERVER_MIB = 400
COMMAND_MIB = 150


def mazescope(*arguments, text=""):
    return subprocess.run(
        [*capped.command(COMMAND_MIB), *arguments],
        input=text,
        capture_output=True,
        cwd=PROJECT,
        encoding="utf-8",
        env={**os.environ, "MAZESCOPE_LANG": "en", "PYTHONIOENCODING": "utf-8"},
    )


def is_refusal(result, limit):
    return (result.returncode, result.stdout) == (2, "") and limit in result.stderr


def test_every_route_refuses_and_names_the_limit(subtests):
    with LiveServer(command=[*capped.command(SERVER_MIB), "serve"]) as server:
        for request in oversized.requests():
            with subtests.test(request.name):
                reply = fetch(server.port, request.path, request.body)
                assert reply.status < 500
                assert request.limit in reply.json["error"]["message"]
    assert server.errors == ""


@pytest.mark.parametrize("command", ["solve", "link", "export"])
def test_every_command_refuses_and_names_the_limit(command, subtests, tmp_path):
    output = ["-o", tmp_path / "out.gif"] if command == "export" else []
    for name, text, limit in oversized.texts():
        with subtests.test(name):
            result = mazescope(command, *output, text=text)
            assert is_refusal(result, limit), result.stderr
    assert list(tmp_path.iterdir()) == []


def test_compare_refuses_prints_past_the_limit(tmp_path):
    (tmp_path / "input.txt").write_text(oversized.game_text(), "ascii")
    result = mazescope("compare", tmp_path / "input.txt", "-", text="0" * (4 * 2**20 + 1))
    assert is_refusal(result, "4 MiB")


@pytest.mark.parametrize(("puzzle", "limit"), [("runner", "200"), ("lever", "1,024")])
def test_generate_refuses_a_huge_size(puzzle, limit):
    assert is_refusal(mazescope("generate", puzzle, "--size", str(10**9)), limit)


def test_a_file_larger_than_memory_is_not_read(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(2 * COMMAND_MIB * 2**20)
    assert is_refusal(mazescope("solve", tmp_path / "huge.txt"), "4 MiB")
