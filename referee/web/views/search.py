"""Search, as a page and for programs."""

import json

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from referee.catalog.languages import ENGLISH, languages
from referee.phrase import say
from referee.reference.rulings import frequent
from referee.reference.search import LONGEST_QUERY, search, suggestions
from referee.web.language import speak
from referee.web.response_cache import cached_view

TOO_LONG = say("That is too long to search for. Use at most {n} characters.", n=LONGEST_QUERY)
_RESULTS_AS_ONE_TYPES = 8

blueprint = Blueprint("search", __name__)


@blueprint.get("/<lang:lang>/search")
def results() -> ResponseReturnValue:
    query = request.args.get("q", "")
    if len(query) > LONGEST_QUERY:
        refusal = render_template("search/page.html", query=query[:LONGEST_QUERY], problem=TOO_LONG)
        return refusal, 400
    return _results_page(query=query.strip())


@cached_view()
def _results_page(query: str) -> str:
    answers, others = search(query, g.lang)
    found = bool(answers or others)
    if request.args.get("embed"):
        others = others[: _RESULTS_AS_ONE_TYPES - len(answers)]
    return render_template(
        "search/page.html",
        query=query,
        answers=answers,
        others=others,
        similar=[] if found else suggestions(query, g.lang),
        frequent=[] if found else frequent(),
    )


@blueprint.get("/api/v1/search")
def api() -> ResponseReturnValue:
    query, language = request.args.get("q", ""), request.args.get("lang") or ENGLISH
    if language not in languages():
        return {"error": f"lang must be one of {', '.join(languages())}."}, 400
    if len(query) > LONGEST_QUERY:
        speak(language)
        return {"error": g.voice(TOO_LONG)}, 400
    return _results_json(query=query, language=language)


@cached_view(content_type="application/json")
def _results_json(query: str, language: str) -> str:
    results = search(query, language)
    found = [
        {
            "id": page.id,
            "kind": page.kind.removesuffix("s"),
            "title": page.title,
            "url": request.script_root + page.url,
        }
        for page in results.pages
    ]
    return json.dumps({"results": found, "answered": bool(results.answers)}, ensure_ascii=False)
