"""Installing to a home screen, and the reference with no network.

static/js/offline-store.js saves the pages that a language's pack lists, and
static/js/service-worker.js answers from them.
"""

import hashlib
import json
from functools import cache

from flask import Blueprint, Response, g, render_template, request, url_for

from referee.catalog.languages import languages
from referee.catalog.names import all_names
from referee.paths import CONTENT, STATIC, TEMPLATES
from referee.phrase import say
from referee.reference.pages import NAMED_KINDS, all_ids, title_of, url_of
from referee.web.assets import serve_static, static_url
from referee.web.response_cache import prepared_view
from referee.web.views.reference import entry_html

_PAPER = "#f6eddb"

blueprint = Blueprint("offline", __name__)


@blueprint.get("/<lang:lang>/offline")
@prepared_view(keep=16)
def page() -> str:
    return render_template("offline/page.html")


@blueprint.get("/<lang:lang>/offline/fallback")
@prepared_view(keep=16)
def fallback() -> str:
    """Shown in place of a page that isn't saved, and as the frame around results."""
    return render_template("offline/fallback.html")


@blueprint.get("/<lang:lang>/offline/pack.json")
@prepared_view(keep=16, content_type="application/json")
def pack() -> str:
    entries = [
        {"names": _names(id), "html": entry_html(id, g.lang, request.script_root)}
        for id in all_ids()
    ]
    nothing = say("No name matches. Whole questions need a connection.")
    contents = {
        "edition": _edition(),
        "urls": [*_static_urls(), *_page_urls()],
        "entries": entries,
        "nothing": g.voice(nothing),
    }
    return json.dumps(contents, ensure_ascii=False)


@blueprint.get("/<lang:lang>/manifest.webmanifest")
@prepared_view(keep=16, content_type="application/manifest+json")
def manifest() -> str:
    icons = [
        {"src": static_url(f"app-icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    contents = {
        "id": url_for("root"),
        "name": "Referee",
        "description": g.voice(say("BANG! rules and referee")),
        "lang": languages()[g.lang].tag,
        "start_url": url_for("reference.home"),
        "scope": url_for("root"),
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    return json.dumps(contents, ensure_ascii=False)


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the top, since a worker may only answer for addresses below its own."""
    return serve_static("js/service-worker.js")


def _names(id: str) -> list[str]:
    """The reader's name for a page, then its names in every language."""
    others = [name.text for name in all_names().get(id, ())]
    return list(dict.fromkeys([title_of(id, g.lang), *others]))


def _page_urls() -> list[str]:
    lists = ("reference.contents", "reference.all_rulings", "reference.frequent_disputes")
    return [
        *map(url_for, (".page", ".fallback", *lists)),
        *(url_for("reference.pieces", kind=kind) for kind in NAMED_KINDS),
        *(request.script_root + url_of(id, g.lang) for id in all_ids()),
    ]


def _static_urls() -> list[str]:
    files = (path for path in STATIC.rglob("*") if path.suffix in (".css", ".js", ".svg", ".woff2"))
    return sorted(static_url(path.relative_to(STATIC).as_posix()) for path in files)


@cache
def _edition() -> str:
    """Changes with anything that pages are made from, so that saved copies are renewed."""
    digest = hashlib.sha256()
    for folder in (CONTENT, TEMPLATES, STATIC):
        for path in sorted(filter(lambda path: path.is_file(), folder.rglob("*"))):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
