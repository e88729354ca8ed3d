"""Static files, served compressed, under addresses that change when they do."""

import mimetypes
from functools import cache, lru_cache
from pathlib import Path

from flask import Flask, Response, abort, request
from werkzeug.security import safe_join
from werkzeug.utils import get_content_type

from referee.catalog.icons import sprite_of
from referee.paths import STATIC
from referee.web.response_cache import FOREVER, REVALIDATE, Prepared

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
    app.jinja_env.globals.update(static_url=static_url, icon_url=icon_url)


def static_url(path: str) -> str:
    return f"{request.script_root}/static/{path}?v={_version(path)}"


def icon_url(id: str) -> str:
    return f"{static_url(sprite_of(id))}#{id}"


@cache
def _version(path: str) -> str:
    return _asset(STATIC / path).digest


def serve_static(filename: str) -> Response:
    path = safe_join(str(STATIC), filename)
    try:
        asset = _asset(Path(path)) if path else abort(404)
    except (OSError, ValueError):
        abort(404)
    # The style sheet names fonts without a hash, so a changed font gets a new file name.
    unchanging = request.args.get("v") == asset.digest or filename.endswith(".woff2")
    return asset.response(FOREVER if unchanging else REVALIDATE)


def _asset(path: Path) -> Prepared:
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=128)
def _read(path: Path, modified: int) -> Prepared:
    mimetype = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
    content_type = get_content_type(mimetype or "application/octet-stream", "utf-8")
    return Prepared(path.read_bytes(), content_type)
