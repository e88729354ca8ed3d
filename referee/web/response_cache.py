"""Pages that are the same for everyone, drawn once."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps

from flask import Response, current_app, request

HTML = "text/html; charset=utf-8"

_LONGEST_KEPT_QUERY = 1000


class PageCache:
    """The pages that were last asked for, up to a total size."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._bodies: OrderedDict[Hashable, bytes] = OrderedDict()
        self._bytes = 0
        self._lock = threading.Lock()

    def get(self, address: Hashable, draw: Callable[[], str]) -> bytes:
        with self._lock:
            if address in self._bodies:
                self._bodies.move_to_end(address)
                return self._bodies[address]
        body = draw().encode()
        with self._lock:
            if address not in self._bodies:
                self._bodies[address] = body
                self._bytes += _size(address, body)
            while self._bytes > self._most_bytes:
                self._bytes -= _size(*self._bodies.popitem(last=False))
        return body


def _size(address: Hashable, body: bytes) -> int:
    return len(repr(address)) + len(body)


_pages = PageCache(5_000_000)


def cached_view(
    content_type: str = HTML,
) -> Callable[[Callable[..., str]], Callable[..., Response]]:
    """Remember the pages of a view whose answer depends on nothing but its address."""

    def decorate(view: Callable[..., str]) -> Callable[..., Response]:
        @wraps(view)
        def respond(**values: str) -> Response:
            if current_app.debug or len(request.query_string) > _LONGEST_KEPT_QUERY:
                body = view(**values).encode()
            else:
                address = request.script_root, request.path, request.query_string
                body = _pages.get(address, lambda: view(**values))
            return Response(body, content_type=content_type, headers={"Cache-Control": "no-cache"})

        return respond

    return decorate
