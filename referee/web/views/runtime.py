"""What a phone downloads to work by itself. static/js/phone/engine.js reads the index."""

import gzip
import hashlib
import json
import re
import threading
from functools import cache
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, current_app, jsonify, request, url_for

from referee.catalog.languages import languages
from referee.paths import STATIC
from referee.runtime import bundle, fetch
from referee.runtime.edition import edition
from referee.web.assets import FOREVER, static_url
from referee.web.views.offline import path_from_root

blueprint = Blueprint("runtime", __name__)
blueprint.add_app_template_global(edition)

_WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
_WORKER_IMPORT = re.compile(r'(?<=from "\.\./)static/([^"]+)')
_SAVED_SUFFIXES = (".css", ".js", ".svg", ".woff2")
# The type of a module is by its suffix on a file host, and not all of them know `.mjs`.
_PYODIDE = {
    "pyodide.js": ("pyodide.mjs", "text/javascript"),
    "pyodide.asm.js": ("pyodide.asm.mjs", "text/javascript"),
    "pyodide.asm.wasm": ("pyodide.asm.wasm", "application/wasm"),
    "python_stdlib.zip": ("python_stdlib.zip", "application/zip"),
    "pyodide-lock.json": ("pyodide-lock.json", "application/json"),
}

_packing = threading.Lock()  # phones arrive together, and should wait for one bundle


class Bundle(NamedTuple):
    name: str
    data: bytes


def is_offered() -> bool:
    return bool(current_app.config.get("RUNTIME", True)) and fetch.is_present()


@blueprint.after_app_request
def name_the_edition(response: Response) -> Response:
    """By this, a table that was open during an upgrade knows to load itself again."""
    if request.blueprint == "table":
        response.headers["Referee-Edition"] = edition()
    return response


@blueprint.get("/runtime/index.json")
def index() -> Response:
    files = (path for path in STATIC.rglob("*") if path.suffix in _SAVED_SUFFIXES)
    response = jsonify(
        edition=edition(),
        runtime=_runtime() if is_offered() else None,
        files=sorted(
            path_from_root(static_url(path.relative_to(STATIC).as_posix())) for path in files
        ),
        pages=[path_from_root(url_for("offline.fallback", lang=code)) for code in languages()],
    )
    response.cache_control.no_cache = True
    return response


@blueprint.get("/runtime/worker.js")
def worker() -> Response:
    """Apart from the other scripts, as the only one that may run WebAssembly."""
    source = (STATIC / "js" / "phone" / "worker.js").read_text(encoding="utf-8")
    # With versions, its imports come from the browser's cache when there is no network.
    script = _WORKER_IMPORT.sub(lambda path: path_from_root(static_url(path[1])), source)
    response = Response(script, mimetype="text/javascript")
    response.headers["Content-Security-Policy"] = _WORKER_POLICY
    response.headers["Cache-Control"] = (
        FOREVER if request.args.get("v") == edition() else "no-cache"
    )
    return response


@blueprint.get(f"/runtime/{fetch.FOLDER.name}/<name>")
def pyodide(name: str) -> Response:
    if name not in _PYODIDE or not is_offered():
        abort(404)
    file, mimetype = _PYODIDE[name]
    headers = {"Cache-Control": FOREVER, "Vary": "Accept-Encoding"}
    if file.endswith(".zip") or not request.accept_encodings["gzip"]:
        return Response((fetch.FOLDER / file).read_bytes(), mimetype=mimetype, headers=headers)
    with _packing:
        packed = _gzipped(file)
    return Response(packed, mimetype=mimetype, headers={**headers, "Content-Encoding": "gzip"})


@blueprint.get("/runtime/app-<name>.bin")
def app_bundle(name: str) -> Response:
    if not is_offered() or name != _bundle().name:
        abort(404)
    headers = {"Cache-Control": FOREVER}
    return Response(_bundle().data, mimetype="application/octet-stream", headers=headers)


@blueprint.get("/ping")
def ping() -> Response:
    """Lets a phone find out whether the server is there before it leaves a page."""
    return Response(status=204, headers={"Cache-Control": "no-store"})


def _runtime() -> dict[str, Any]:
    def path(name: str) -> str:
        return path_from_root(url_for(".pyodide", name=name))

    def file(name: str) -> dict[str, object]:
        return {"url": path(name), "size": (fetch.FOLDER / _PYODIDE[name][0]).stat().st_size}

    app = _bundle()
    return {
        "worker": path_from_root(url_for(".worker", v=edition())),
        "modules": [path("pyodide.js"), path("pyodide.asm.js")],
        "files": {
            "wasm": file("pyodide.asm.wasm"),
            "library": file("python_stdlib.zip"),
            "lock": file("pyodide-lock.json"),
            "app": {
                "url": path_from_root(url_for(".app_bundle", name=app.name)),
                "size": len(app.data),
            },
        },
    }


def site_description() -> dict[str, Any]:
    """What `phone.app.phone_app` is told of the site that it stands in for."""
    routes = [
        {"rule": rule.rule, "endpoint": rule.endpoint, "methods": sorted(rule.methods or ())}
        for rule in current_app.url_map.iter_rules()
    ]
    return {"routes": routes, "static": bool(current_app.config.get("STATIC_SITE"))}


def _bundle() -> Bundle:
    with _packing:
        return _packed(json.dumps(site_description()))


@cache
def _packed(site: str) -> Bundle:
    data = bundle.pack({"referee/site.json": site.encode()})
    return Bundle(hashlib.sha256(data).hexdigest()[:12], data)


@cache
def _gzipped(file: str) -> bytes:
    return gzip.compress((fetch.FOLDER / file).read_bytes(), compresslevel=6, mtime=0)
