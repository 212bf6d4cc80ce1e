"""The configuration in docs/hosting.md, on a real nginx with two replicas."""

import re
import shutil
import socket
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event
from urllib.parse import urlsplit

import pytest

from tests.live_server import PROJECT, LiveServer, fetch

PUBLIC_URL = "https://maze.example.org"
HOST = {"Host": "maze.example.org"}
MAZE = {"rows": ["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]}
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include mazescope.conf;
}
"""

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is missing")


@pytest.fixture
def site(tmp_path):
    """nginx's port, and the two replicas behind it."""
    with (
        LiveServer("--public-url", PUBLIC_URL) as first,
        LiveServer("--public-url", PUBLIC_URL) as second,
        nginx(tmp_path, first.port, second.port) as port,
    ):
        yield port, first, second


@contextmanager
def nginx(folder, first_port, second_port):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    manual = (PROJECT / "docs/hosting.md").read_text("utf-8")
    config = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for documented, ours in {
        "listen 80;": f"listen 127.0.0.1:{port};",
        ":8301 ": f":{first_port} ",
        ":8302 ": f":{second_port} ",
    }.items():
        assert documented in config
        config = config.replace(documented, ours)
    (folder / "mazescope.conf").write_text(config, "utf-8")
    (folder / "nginx.conf").write_text(SURROUNDINGS, "utf-8")
    with subprocess.Popen([NGINX, "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            wait_until(lambda: fetch(port, "/healthz", headers=HOST).status == 200)
            yield port
        finally:
            process.terminate()


def wait_until(condition):
    for _ in range(1200):
        with suppress(ConnectionError):
            if condition():
                return
        time.sleep(0.05)
    pytest.fail("Waited a minute in vain.")


def test_a_link_made_on_one_replica_opens_on_the_other(site):
    port, first, second = site
    second.stop()
    drawing = {"puzzle": "lever", "cases": [MAZE], "index": 0, "link": {}}
    path = fetch(port, "/page/describe", drawing, HOST).json["path"]
    second.start()
    first.stop()

    page = fetch(port, path, headers=HOST).data.decode()
    picture = re.search(r'og:image" content="([^"]+)', page)[1]
    assert picture.startswith(PUBLIC_URL)
    assert fetch(port, urlsplit(picture).path, headers=HOST).data.startswith(b"\x89PNG")
    opened = fetch(port, "/api/v1/parse", {"text": PUBLIC_URL + path}, HOST)
    assert opened.json["cases"] == [MAZE]


def test_a_body_past_the_limit_gets_our_own_refusal(site):
    reply = fetch(site[0], "/api/v1/parse", bytes(9 << 20), HOST)
    assert (reply.status, reply.json["error"]["code"]) == (413, "limit")


def test_no_request_fails_while_the_replicas_restart_in_turn(site):
    port, first, second = site
    answers, done = [], Event()

    def keep_asking():
        deadline = time.monotonic() + 120
        while not done.is_set() and time.monotonic() < deadline:
            reply = fetch(port, "/api/v1/solve/lever", MAZE, HOST)
            answers.append(reply.json["output"] if reply.status == 200 else reply.status)

    def let_load_pass():
        enough = len(answers) + 200
        wait_until(lambda: len(answers) >= enough)

    with ThreadPoolExecutor(8) as pool:
        visitors = [pool.submit(keep_asking) for _ in range(8)]
        try:
            for step in (first.stop, first.start, second.stop):
                let_load_pass()
                step()
            let_load_pass()
        finally:
            done.set()
    for visitor in visitors:
        visitor.result()
    assert Counter(answers) == {"16\n": len(answers)}
