"""`referee build`: the site as files, for a host that runs nothing.

Each page is a folder's index.html with relative links, so the site works under any path. The
phone's own app draws them here, and in the browser whatever has a query or a game in its address.
"""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from flask import Flask, render_template_string
from werkzeug.test import Client

from referee.catalog.languages import languages
from referee.paths import STATIC
from referee.phone.app import phone_app
from referee.runtime import fetch
from referee.web import create_app
from referee.web.views.runtime import site_description

_ROOT = "/referee-static-root"  # under which pages are drawn, and by which their links are found
_ADDRESS = re.compile(rf"{_ROOT}/([^\"'\s?#<]*)")
_INDEX = "runtime/index.json"
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"
_FINDER = Path(__file__).with_name("finder.html")
_HEAD = '<meta charset="utf-8">'


class CannotBuild(Exception):
    """The message is for whoever runs the command."""


def build(folder: Path) -> int:
    """Write the site, in place of an earlier one. Gives the number of pages."""
    try:
        if folder.exists() and not (folder / _INDEX).exists() and any(folder.glob("[!.]*")):
            raise CannotBuild(f"{folder} is not empty, and is not a site that this command wrote.")
        fetch.fetch()
        files = dict(_files())
        for name in {name.partition("/")[0] for name in files if "/" in name}:
            shutil.rmtree(folder / name, ignore_errors=True)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except fetch.NotFetched as error:
        raise CannotBuild(str(error)) from error
    except OSError as error:
        raise CannotBuild(f"Can't write the site to {folder}: {error.strerror}") from error
    return sum(name.endswith("/index.html") for name in files)


def _files() -> Iterator[tuple[str, bytes]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as instance:
        settings = {"STATIC_SITE": True, "RUNTIME": True, "DATABASE_URL": None}
        server = create_app(Path(instance), settings)
        yield from _runtime(server)
        with server.app_context():
            app = phone_app(**site_description())
    yield from _pages(app)
    for path in filter(Path.is_file, STATIC.rglob("*")):
        yield f"static/{path.relative_to(STATIC).as_posix()}", path.read_bytes()
    yield "service-worker.js", (STATIC / "js" / "service-worker.js").read_bytes()
    with app.test_request_context():
        finder = render_template_string(_FINDER.read_text(encoding="utf-8")).encode()
    yield from (("index.html", finder), ("404.html", finder), (".nojekyll", b""))


def _runtime(server: Flask) -> Iterator[tuple[str, bytes]]:
    client = Client(server)
    index = json.loads(client.get(f"/{_INDEX}").data)
    runtime = index["runtime"]
    for path in (
        runtime["worker"], *runtime["modules"], *(one["url"] for one in runtime["files"].values())
    ):  # fmt: skip
        yield path.partition("?")[0], client.get(f"/{path}").data
    yield _INDEX, json.dumps({**index, "pages": [*map(_as_folder, index["pages"])]}).encode()


def _pages(app: Flask) -> Iterator[tuple[str, bytes]]:
    """Every page that can be reached by links, and the files that scripts ask for."""
    client = Client(app, use_cookies=False)
    starts = ("", "resume", "offline/fallback", "offline/pack.json", "games/")
    waiting = [f"{code}/{start}" for code in languages() for start in starts]
    seen = {"", *waiting}
    while waiting:
        path = waiting.pop()
        reply = client.get(f"/{path}", base_url=f"http://localhost{_ROOT}")
        if reply.status_code == 500:
            raise CannotBuild(f"The page /{path} can't be drawn.")
        if reply.status_code not in (200, 503):  # the latter says that it needs a server
            continue
        found = {one for one in _ADDRESS.findall(reply.text) if not one.startswith("static/")}
        waiting += found - seen
        seen |= found
        if reply.mimetype == "text/html":
            name = f"{_as_folder(path)}index.html"
            yield name, _with_policy(_relative(reply.text, name)).encode()
        elif path.endswith("/pack.json"):
            pack = json.loads(reply.text.replace(_ROOT, ""))
            pack["paths"] = [*map(_as_folder, pack["paths"])]
            yield path, json.dumps(pack, ensure_ascii=False).encode()
        else:
            yield path, _relative(reply.text, path).encode()


def _as_folder(path: str) -> str:
    is_page = path and not path.endswith("/") and "." not in path.rpartition("/")[2]
    return f"{path}/" if is_page else path


def _relative(text: str, name: str) -> str:
    up = "../" * name.count("/")
    return _ADDRESS.sub(lambda address: up + _as_folder(address[1]), text)


def _with_policy(html: str) -> str:
    """A file host sends no security headers."""
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    return html.replace(_HEAD, f'{_HEAD}{policy}<meta name="referrer" content="same-origin">', 1)
