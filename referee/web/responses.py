"""What every response gets on its way out: an ETag, a 304 if the client has it, and gzip."""

import gzip

from flask import Flask, Response, request

_COMPRESSIBLE = ("text/", "application/json", "application/manifest+json", "image/svg+xml")
_SHORTEST_COMPRESSED = 500
_LONGEST_PACKED_TIGHTLY = 2_000_000


def init_app(app: Flask) -> None:
    app.after_request(_compress)
    app.after_request(_make_conditional)  # Flask calls the last first


def _make_conditional(response: Response) -> Response:
    is_kept = request.method in ("GET", "HEAD") and not response.cache_control.no_store
    if is_kept and response.status_code == 200 and not response.is_streamed:
        response.add_etag(weak=True)  # weak, since one tag stands for both encodings
        response.make_conditional(request)
    return response


def _compress(response: Response) -> Response:
    if response.content_encoding or not (response.mimetype or "").startswith(_COMPRESSIBLE):
        return response
    response.vary.add("Accept-Encoding")
    # Another site could guess at a page's secrets by the length of answers to its own queries.
    is_probe = request.headers.get("Sec-Fetch-Site") == "cross-site" and request.query_string
    is_whole = response.status_code not in (206, 304)
    is_long = (response.content_length or 0) >= _SHORTEST_COMPRESSED
    if is_long and is_whole and request.accept_encodings["gzip"] and not is_probe:
        response.direct_passthrough = False
        data = response.get_data()
        level = 1 if len(data) > _LONGEST_PACKED_TIGHTLY else 4
        response.set_data(gzip.compress(data, compresslevel=level, mtime=0))
        response.content_encoding = "gzip"
        if tag := response.get_etag()[0]:
            response.set_etag(tag, weak=True)
    return response
