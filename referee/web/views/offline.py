"""Installing to a home screen, and the pages that work with no network.

static/js/phone/saving.js saves the pages that a language's pack lists, and
static/js/service-worker.js answers from them.
"""

import json

from flask import Blueprint, Response, g, render_template, request, url_for

from referee.catalog.languages import languages
from referee.catalog.names import all_names
from referee.phrase import say
from referee.reference.pages import NAMED_KINDS, all_ids, title_of, url_of
from referee.runtime.edition import edition
from referee.web.assets import serve_static, static_url
from referee.web.response_cache import cached_view
from referee.web.views.reference import entry_html

_PAPER = "#f6eddb"

blueprint = Blueprint("offline", __name__)


@blueprint.get("/<lang:lang>/offline")
@cached_view()
def page() -> str:
    return render_template("offline/page.html")


@blueprint.get("/<lang:lang>/offline/fallback")
@blueprint.get("/<lang:lang>/resume", endpoint="resume")
@cached_view()
def fallback() -> str:
    """The shell. It stands in for any page that isn't saved, and an installed app opens on it."""
    return render_template("offline/fallback.html")


@blueprint.get("/<lang:lang>/offline/pack.json")
@cached_view(content_type="application/json")
def pack() -> str:
    """The pages to save, and what is needed to look one up by name."""
    entries = [
        {"names": _names(id), "html": entry_html(id, g.lang, request.script_root)}
        for id in all_ids()
    ]
    lists = ("reference.contents", "reference.all_rulings", "reference.frequent_disputes")
    urls = [
        *map(url_for, (".page", *lists)),
        *(url_for("reference.pieces", kind=kind) for kind in NAMED_KINDS),
        *(request.script_root + url_of(id, g.lang) for id in all_ids()),
    ]
    contents = {
        "edition": edition(),
        "paths": [path_from_root(url) for url in urls],
        "root": url_for("root"),
        "entries": entries,
    }
    return json.dumps(contents, ensure_ascii=False)


@blueprint.get("/<lang:lang>/manifest.webmanifest")
@cached_view(content_type="application/manifest+json")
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
        "start_url": url_for(".resume"),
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


def path_from_root(url: str) -> str:
    """Lists of files name them so, and thereby hold wherever a static site is put."""
    return url.removeprefix(url_for("root"))


def _names(id: str) -> list[str]:
    """The reader's name for a page, then its names in every language."""
    others = [name.text for name in all_names().get(id, ())]
    return list(dict.fromkeys([title_of(id, g.lang), *others]))
