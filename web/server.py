"""Running the app on waitress, until Ctrl-C or SIGTERM."""

import logging
import signal
import socket
import time
import webbrowser
from threading import Event, Thread
from typing import Any

from flask import Flask
from waitress import create_server, wasyncore

from web.app import MAX_BODY_BYTES, create_app
from web.cli import console
from web.cli.console import DEFAULT_HOST, DEFAULT_PORT
from web.i18n import _

THREADS = 16
GRACE_SECONDS = 10
_SPARE_PORTS = (*range(DEFAULT_PORT + 1, DEFAULT_PORT + 10), 0)
_TICK_SECONDS = 0.2


def serve(
    host: str = DEFAULT_HOST,
    port: int | None = None,
    *,
    open_path: str | None = "/",
    public_url: str | None = None,
) -> None:
    """Serve until stopped, and open `open_path` in the browser. Port 0 is any free port."""
    with _listen_by_default(host) if port is None else _listen(host, port) as listener:
        address = _address_of(listener)
        app = create_app(public_url)
        stopping = _catch_stop_signals()
        console.say(_("Mazescope is running at {address} (Ctrl-C stops it)", address=address))
        if open_path is not None:
            # Some browsers return only when their window closes.
            Thread(target=webbrowser.open, args=[address + open_path], daemon=True).start()
        run(app, listener, stopping)


def run(app: Flask, listener: socket.socket, stopping: Event) -> None:
    """Answer requests until `stopping` is set, then finish those under way."""
    # A queue is how a burst is served, not a fault to report.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sockets: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=sockets,
        sockets=[listener],
        threads=THREADS,
        # Above the app's limit, so that a body that is too large gets the app's JSON refusal.
        max_request_body_size=8 * MAX_BODY_BYTES,
        # A browser keeps up to six connections open; select() on Windows takes 512 sockets.
        connection_limit=500,
        asyncore_use_poll=True,
        recv_bytes=65536,
        ident="Mazescope",
    )
    while not stopping.is_set():
        wasyncore.loop(_TICK_SECONDS, use_poll=True, map=sockets, count=1)

    wasyncore.dispatcher.close(server)
    deadline = time.monotonic() + GRACE_SECONDS
    while any(map(_is_busy, server.active_channels.values())) and time.monotonic() < deadline:
        wasyncore.loop(_TICK_SECONDS, use_poll=True, map=sockets, count=1)
    server.task_dispatcher.shutdown(timeout=1)
    wasyncore.close_all(sockets)


def _is_busy(channel: Any) -> bool:
    """Whether a connection is sending a request, awaiting a reply or receiving one."""
    return bool(channel.request or channel.requests or channel.total_outbufs_len)


def _catch_stop_signals() -> Event:
    """An event that the first Ctrl-C or SIGTERM sets. A second one ends the process at once."""
    stopping = Event()

    def stop(number: int, _frame: object) -> None:
        stopping.set()
        signal.signal(number, signal.SIG_DFL)

    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    return stopping


def _listen_by_default(host: str) -> socket.socket:
    return _listen(host, DEFAULT_PORT)


def _listen(host: str, port: int) -> socket.socket:
    return socket.create_server((host, port))


def _address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://{host}:{port}"
