"""Static files, under addresses that change when they do."""

import hashlib
from functools import lru_cache
from pathlib import PurePath

from flask import Flask, Response, request, send_from_directory

from referee.paths import STATIC
from referee.screen.icons import add_icons

FOREVER = "public, max-age=31536000, immutable"

# The system's own table can't be trusted with these, least of all on Windows.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<path:filename>", "static", serve_static)
    app.add_url_rule("/favicon.ico", "favicon", lambda: serve_static("app-icon-192.png"))
    app.jinja_env.globals["static_url"] = static_url
    add_icons(app.jinja_env, static_url)


def static_url(path: str, root: str | None = None) -> str:
    """`root` is the path that the site is mounted at, if it is not this request's."""
    return f"{request.script_root if root is None else root}/static/{path}?v={_version(path)}"


def serve_static(filename: str) -> Response:
    mimetype = _TYPES.get(PurePath(filename).suffix)
    response = send_from_directory(STATIC, filename, mimetype=mimetype)
    version = request.args.get("v")
    # The style sheet names fonts without a hash, so a changed font gets a new file name.
    if filename.endswith(".woff2") or (version and version == _version(filename)):
        response.headers["Cache-Control"] = FOREVER
    return response


@lru_cache(maxsize=1000)
def _version(path: str) -> str:
    return hashlib.sha256((STATIC / path).read_bytes()).hexdigest()[:12]
