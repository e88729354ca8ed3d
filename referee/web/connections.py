"""Waitress, set up for many phones that each keep a connection and poll on it once a second."""

import gc
import logging
import socket
import sys
import time
from collections import deque
from contextlib import suppress
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask

from referee.web.settings import MAX_REQUEST_BYTES

_MOST_CONNECTIONS = 400 if sys.platform == "win32" else 1000  # Windows can't wait on over 512
_FEW_CONNECTIONS = 100
_REST_PER_CONNECTION = 40e-6  # seconds: 36 ms with a hundred tables


class _Task(WSGITask):
    """Keeps the connection after a 304, which waitress closes for want of a Content-Length.

    Most polls are 304s, and each would cost a phone a new handshake.
    """

    def set_close_on_finish(self) -> None:
        request: Any = self.request
        wants_more = self.version == "1.1" and not request.connection_close
        if not (wants_more and self.status.startswith("304")):
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


class PollsLast:
    """The queue of requests for waitress's threads. However many watch, a tap doesn't wait."""

    def __init__(self) -> None:
        self._polls: deque[Any] = deque()
        self._others: deque[Any] = deque()

    def __len__(self) -> int:
        return len(self._polls) + len(self._others)

    def append(self, channel: Any) -> None:
        is_poll = "IF_NONE_MATCH" in channel.requests[0].headers
        (self._polls if is_poll else self._others).append(channel)

    def popleft(self) -> Any:
        return (self._others or self._polls).popleft()


def run(app: Flask, listener: socket.socket) -> None:
    """Serve until Ctrl+C, then let the requests under way finish."""
    allow_open_files()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    # A full collection stalls every table, so make it shorter and rarer.
    gc.freeze()
    gc.set_threshold(5000)
    connections: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=connections,
        sockets=[listener],
        ident="Referee",
        connection_limit=_MOST_CONNECTIONS,
        channel_timeout=10,
        cleanup_interval=5,
        # Up to here the app refuses a large body itself, in the reader's language.
        max_request_body_size=10 * MAX_REQUEST_BYTES,
        clear_untrusted_proxy_headers=not app.config.get("PROXIES"),
    )
    server.channel_class = _Channel
    server.task_dispatcher.queue = PollsLast()
    with suppress(KeyboardInterrupt):
        while True:
            _go_round(server, connections)
    server.task_dispatcher.shutdown()


def _go_round(server: Any, connections: dict[int, Any]) -> None:
    """A round of waitress's loop looks at every connection, so a crowd needs fewer, fuller ones."""
    before = len(connections)
    wasyncore.loop(timeout=1, use_poll=True, map=connections, count=1)
    # By itself it accepts one a round, and after a restart every phone is waiting.
    while before < len(connections) < _MOST_CONNECTIONS:
        before = len(connections)
        server.handle_accept()
    if len(connections) > _FEW_CONNECTIONS:
        time.sleep(len(connections) * _REST_PER_CONNECTION)


def allow_open_files(wanted: int = 2 * _MOST_CONNECTIONS) -> None:
    """Each connection counts as one, and a Mac starts with room for 256."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, ceiling))
