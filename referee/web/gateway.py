"""Hands Tornado's requests to the app, on a pool of threads.

Tornado's own WSGIContainer holds every upload and download whole in memory, and parses forms on
the event loop, where a large one stalls everyone. Here a thread is used only while the app runs.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from tempfile import SpooledTemporaryFile
from typing import IO, cast

from flask import Flask
from tornado.http1connection import HTTP1Connection
from tornado.httputil import (
    HTTPConnection,
    HTTPHeaders,
    HTTPMessageDelegate,
    HTTPServerConnectionDelegate,
    HTTPServerRequest,
    RequestStartLine,
    ResponseStartLine,
)
from tornado.iostream import StreamClosedError
from tornado.wsgi import WSGIContainer
from werkzeug.wrappers import Response

from referee.web.request_queue import RequestQueue
from referee.web.waiting_polls import WaitingPolls

_THREADS = 24  # a stalled database can hold eight for long
_BODY_IN_MEMORY = 32_000
_PIECE_BYTES = 64_000
_PIECE_SECONDS = 60  # for a client to take each piece of an answer
_CLOSING_SECONDS = 5

_log = logging.getLogger(__name__)


class Gateway(HTTPServerConnectionDelegate):
    """Answers each request once it has arrived whole."""

    def __init__(self, app: Flask) -> None:
        self.app = app
        self._answering: dict[HTTPConnection, asyncio.Task[None]] = {}
        self._threads = ThreadPoolExecutor(_THREADS)
        self._waiting_polls = WaitingPolls(app, self._threads)
        self._queue = RequestQueue(app, self._threads)
        self._environ_of = WSGIContainer(app, self._threads).environ
        self._closing = False

    def start_request(
        self, server_conn: object, request_conn: HTTPConnection
    ) -> HTTPMessageDelegate:
        return _Arrival(self, cast(HTTP1Connection, request_conn))

    def accept(
        self, connection: HTTP1Connection, request: HTTPServerRequest, body: IO[bytes]
    ) -> None:
        if self._closing:
            body.close()
            connection.close()
        else:
            answer = self._answer(connection, request, body)
            self._answering[connection] = asyncio.create_task(answer)

    def is_busy_with(self, connection: HTTPConnection) -> bool:
        """Whether hanging up would lose an answer. A poll that waits is simply sent again."""
        return connection in self._answering and connection not in self._waiting_polls

    async def close(self) -> None:
        self._closing = True
        self._waiting_polls.release_all()
        if self._answering:
            await asyncio.wait(self._answering.values(), timeout=_CLOSING_SECONDS)
        self._threads.shutdown(cancel_futures=True)

    async def _answer(
        self, connection: HTTP1Connection, request: HTTPServerRequest, body: IO[bytes]
    ) -> None:
        try:
            with body:
                await self._waiting_polls.hold(connection, request)
                response = await self._queue.answer(
                    self._environ_of(request) | {"wsgi.input": body}
                )
            with closing(response):
                await _send(connection, response)
        except (StreamClosedError, TimeoutError):
            connection.close()
        except Exception:
            _log.exception("A request could not be answered")
            connection.close()
        finally:
            del self._answering[connection]


class _Arrival(HTTPMessageDelegate):
    """A request on its way in. A large body goes to a temporary file."""

    def __init__(self, gateway: Gateway, connection: HTTP1Connection) -> None:
        self._gateway, self._connection = gateway, connection
        self._body = SpooledTemporaryFile(_BODY_IN_MEMORY)  # noqa: SIM115 - the answer closes it
        self._length = 0

    def headers_received(
        self, start_line: RequestStartLine | ResponseStartLine, headers: HTTPHeaders
    ) -> None:
        for name in [name for name in headers if "_" in name]:
            del headers[name]  # in WSGI, X_Forwarded_For would pass for X-Forwarded-For
        self._request = HTTPServerRequest(
            connection=self._connection,
            start_line=cast(RequestStartLine, start_line),
            headers=headers,
        )
        self._request.host = "localhost"  # Werkzeug reads the header itself, malformed ones too

    def data_received(self, chunk: bytes) -> None:
        self._length += len(chunk)
        if self._length <= self._gateway.app.config["MAX_CONTENT_LENGTH"]:
            self._body.write(chunk)  # the app refuses a longer one by its length alone

    def finish(self) -> None:
        self._request.headers.pop("Transfer-Encoding", None)
        self._request.headers["Content-Length"] = str(self._length)
        self._body.seek(0)
        self._gateway.accept(self._connection, self._request, self._body)

    def on_connection_close(self) -> None:
        self._body.close()


async def _send(connection: HTTP1Connection, response: Response) -> None:
    headers = HTTPHeaders()
    for name, value in response.headers:
        headers.add(name, value)
    start = ResponseStartLine("HTTP/1.1", response.status_code, response.status.partition(" ")[2])
    pieces = (
        chunk[at : at + _PIECE_BYTES]
        for chunk in response.iter_encoded()
        for at in range(0, len(chunk), _PIECE_BYTES)
    )
    sending = connection.write_headers(start, headers, next(pieces, b""))
    for piece in pieces:
        await _taken(sending)
        sending = connection.write(piece)
    await _taken(sending)
    connection.finish()


async def _taken(sending: "asyncio.Future[None]") -> None:
    async with nullcontext() if sending.done() else asyncio.timeout(_PIECE_SECONDS):
        await sending
