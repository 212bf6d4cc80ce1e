"""A real `mazescope serve` process on a loopback port."""

import json
import re
import subprocess
import sys
import tempfile
from contextlib import closing
from email.message import Message
from http.client import HTTPConnection
from pathlib import Path
from threading import Timer
from typing import NamedTuple

import psutil

SERVE = (sys.executable, "-m", "web", "serve")
PROJECT = Path(__file__).resolve().parents[1]
PATIENCE = 300


class LiveServer:
    """`with LiveServer("--public-url", …) as server:` serves at `server.url`.

    `stop()` and `start()` may be called inside the block; the port stays the same.
    `port=None` leaves the choice of port to the server.
    """

    def __init__(self, *options, port=0, command=SERVE, cwd=PROJECT, env=None):
        self.arguments = [*command, "--no-open", *options]
        self.port = port
        self.cwd = cwd
        self.env = env
        self.process = None
        self.url = None
        self.errors = ""
        """What it wrote to standard error, as of its last stop."""

    def start(self):
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - closed by stop()
        self.process = subprocess.Popen(
            self.arguments if self.port is None else [*self.arguments, "--port", str(self.port)],
            cwd=self.cwd,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._log,
        )
        watchdog = Timer(PATIENCE, self.process.kill)
        watchdog.start()
        address = re.search(rb"http://\S+:(\d+)", self.process.stdout.readline())
        watchdog.cancel()
        if not address:
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.errors}")
        self.url, self.port = address[0].decode(), int(address[1])
        return self

    def stop(self):
        """Ask it to stop, as a service manager would, and return its exit status."""
        if sys.platform == "win32" and self.process.poll() is None:
            # There a launcher that is ended leaves its child running.
            for child in psutil.Process(self.process.pid).children(recursive=True):
                child.kill()
        self.process.terminate()
        return self.wait()

    def wait(self):
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()
            if not self._log.closed:
                with self._log:
                    self._log.seek(0)
                    self.errors += self._log.read().decode(errors="replace")

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        sys.stderr.write(self.errors)


class Reply(NamedTuple):
    status: int
    headers: Message
    data: bytes

    @property
    def json(self):
        return json.loads(self.data)


def fetch(port, path, body=None, headers=()):
    """GET from a loopback port, or POST `body`: a dict as JSON, an iterator in chunks."""
    if isinstance(body, dict):
        body = json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **dict(headers)}
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request("GET" if body is None else "POST", path, body, dict(headers))
        reply = connection.getresponse()
        return Reply(reply.status, reply.headers, reply.read())
