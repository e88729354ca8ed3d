"""Serving the app with Tornado, whose event loop makes an idle or slow connection cost little."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from flask import Flask
from tornado.http1connection import HTTP1Connection
from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPConnection, HTTPMessageDelegate

from referee.web.allocator import return_large_blocks
from referee.web.gateway import Gateway

MOST_CONNECTIONS = 350 if sys.platform == "win32" else 2000  # Windows can't wait on over 512
HEADERS_SECONDS = 10  # in all, however the bytes trickle in; also how long a connection may idle
BODY_SECONDS = 60

_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # Python's 700 suits a process that keeps far fewer
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def run(app: Flask, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    """Serve until told to stop, then let the requests under way finish."""
    gc.freeze()  # or each full collection, which stalls every table, walks all that was imported
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return_large_blocks()
    asyncio.run(_serve(app, listener, on_ready))


def allow_open_files(wanted: int) -> int:
    """Raise the process's limit towards this, and give what it is. A Mac starts with 256."""
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if not 0 <= allowed < wanted:
        return wanted
    with suppress(ValueError, OSError):
        most = min(wanted, ceiling) if ceiling >= 0 else wanted
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, ceiling))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


class _Server(HTTPServer):
    """When full, it hangs up on whoever has taken longest to send a request, not on a newcomer."""

    def initialize(self, gateway: Gateway, most: int, **settings: Any) -> None:  # type: ignore[override]
        super().initialize(gateway, **settings)
        self._gateway, self._most = gateway, most
        self._requests: dict[object, HTTPConnection] = {}  # by connection, the oldest first

    def start_request(
        self, server_conn: object, request_conn: HTTPConnection
    ) -> HTTPMessageDelegate:
        self._requests.pop(server_conn, None)
        self._requests[server_conn] = request_conn
        if len(self._requests) > self._most:
            is_busy = self._gateway.is_busy_with
            idle = (key for key, one in self._requests.items() if not is_busy(one))
            cast(HTTP1Connection, self._requests.pop(next(idle))).close()
        return super().start_request(server_conn, request_conn)

    def on_close(self, server_conn: object) -> None:
        self._requests.pop(server_conn, None)
        super().on_close(server_conn)


async def _serve(app: Flask, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    stopping, gateway = _stop_signal(), Gateway(app)
    server = _Server(
        gateway,
        # An upload takes a file besides its socket.
        most=allow_open_files(5 * MOST_CONNECTIONS // 2) * 2 // 5,
        idle_connection_timeout=HEADERS_SECONDS,
        body_timeout=BODY_SECONDS,
        # Up to here the app refuses a large body itself, in the reader's language.
        max_body_size=10 * app.config["MAX_CONTENT_LENGTH"],
    )
    listener.setblocking(False)
    server.add_socket(listener)
    on_ready()
    await stopping.wait()
    server.stop()
    await gateway.close()
    await server.close_all_connections()


def _stop_signal() -> asyncio.Event:
    stopping, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stopping.set)

    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            with suppress(ValueError):  # only the main thread gets signals
                signal.signal(number, stop)
    return stopping
