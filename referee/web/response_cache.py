"""Compressed responses. Those that are the same for everyone are prepared only once."""

import gzip
import hashlib
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps

from flask import Response, current_app, request

HTML = "text/html; charset=utf-8"
REVALIDATE = "no-cache"
FOREVER = "public, max-age=31536000, immutable"
_LONGEST_KEPT_QUERY = 1000


class Prepared:
    def __init__(self, body: bytes, content_type: str = HTML) -> None:
        self.body = body
        self.content_type = content_type
        self.digest = hashlib.sha256(body).hexdigest()[:12]
        packed = gzip.compress(body, compresslevel=4, mtime=0)
        self.gzipped = packed if len(packed) < 0.9 * len(body) else None

    def response(self, cache_control: str = REVALIDATE) -> Response:
        # The tag is weak because one tag stands for both encodings.
        etag = f'W/"{self.digest}"'
        headers = [("ETag", etag), ("Cache-Control", cache_control), ("Vary", "Accept-Encoding")]
        if self.digest in request.environ.get("HTTP_IF_NONE_MATCH", ""):
            return Response(status=304, headers=headers)
        body = self.body
        if self.gzipped and _accepts_gzip():
            body = self.gzipped
            headers.append(("Content-Encoding", "gzip"))
        return Response(body, headers=headers, content_type=self.content_type)


def compressed(html: str, headers: Iterable[tuple[str, str]] = ()) -> Response:
    """For HTML that is sent once or twice, where compressing must be quick."""
    if not _accepts_gzip():
        return Response(html, headers=list(headers))
    body = gzip.compress(html.encode(), compresslevel=1, mtime=0)
    return Response(body, headers=[*headers, ("Content-Encoding", "gzip")])


def _accepts_gzip() -> bool:
    accepted = request.environ.get("HTTP_ACCEPT_ENCODING", "")
    # Parsing is slow, and only needed when the header gives weights.
    return bool(request.accept_encodings["gzip"]) if "q=" in accepted else "gzip" in accepted


def prepared_view(
    keep: int, content_type: str = HTML
) -> Callable[[Callable[..., str]], Callable[..., Response]]:
    """Remember the last pages of a view whose answer depends on nothing but its address."""

    def decorate(view: Callable[..., str]) -> Callable[..., Response]:
        @lru_cache(maxsize=keep)
        def prepare(root: str, path: str, query: bytes, /, **values: str) -> Prepared:
            return Prepared(view(**values).encode(), content_type)

        @wraps(view)
        def respond(**values: str) -> Response:
            address = request.script_root, request.path, request.query_string
            fresh = current_app.debug or len(request.query_string) > _LONGEST_KEPT_QUERY
            return (prepare.__wrapped__ if fresh else prepare)(*address, **values).response()

        return respond

    return decorate
