"""Which language a request is in.

Routes start with `/<lang:lang>/`. Views don't receive it: it is `g.lang`, and `url_for` fills it
in. A request outside those routes is in the browser's language.
"""

import re
from functools import cache
from typing import Any
from urllib.parse import quote, urlencode

from babel import Locale, UnknownLocaleError
from babel.numbers import format_percent
from flask import Flask, current_app, g, redirect, request, url_for
from werkzeug.routing import BaseConverter, Map
from werkzeug.wrappers import Response

from referee.catalog.languages import ENGLISH, Language, languages
from referee.translation.catalogs import voice


class LanguageConverter(BaseConverter):
    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map)
        self.regex = "(?:{})".format("|".join(map(re.escape, languages())))


def init_app(app: Flask) -> None:
    app.url_map.converters["lang"] = LanguageConverter
    app.url_value_preprocessor(_take_language)
    app.url_defaults(_fill_in_language)
    app.add_url_rule("/", "root", _go_to_browser_language)
    app.jinja_env.globals.update(languages=languages(), this_page_by_language=this_page_by_language)


def speak(code: str) -> None:
    """Answer the rest of this request in a language."""
    g.lang = code
    g.voice = voice(code)


def reader_locale() -> Locale:
    """For numbers, dates and the names of languages. English where Babel lacks the reader's."""
    return _locale(languages()[g.lang].tag)


@cache
def _locale(tag: str) -> Locale:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale(ENGLISH)


def percent(share: float) -> str:
    """To a tenth, with the reader's decimal sign."""
    return format_percent(share, "0.#%", locale=reader_locale())


def browser_language() -> str:
    """The first language on offer that the browser asks for, whatever the region."""
    for wanted, quality in request.accept_languages:
        for language in languages().values():
            if quality and _primary(wanted) == _primary(language.tag):
                return language.code
    return ENGLISH


def redirect_by_language(url: str) -> Response:
    """From an address that names no language, to one in the browser's."""
    response = redirect(url)
    response.vary.add("Accept-Language")
    return response


def this_page_by_language() -> list[tuple[Language, str]]:
    """The address of the page being shown, with its query, in each language."""
    first, _, rest = request.path[1:].partition("/")
    path = quote(rest) if first in languages() else ""
    query = urlencode(list(request.args.items(multi=True)))
    root, rest = request.script_root, f"{path}{'?' if query else ''}{query}"
    return [(one, f"{root}/{one.code}/{rest}") for one in languages().values()]


def _primary(tag: str) -> str:
    return re.split("[-_]", tag)[0].lower()


def _take_language(endpoint: str | None, values: dict[str, Any] | None) -> None:
    # An address that matches no route has no values, but its error page has a language.
    code = (values or {}).pop("lang", None) or request.path[1:].partition("/")[0]
    speak(code if code in languages() else browser_language())


def _fill_in_language(endpoint: str, values: dict[str, Any]) -> None:
    if "lang" not in values and current_app.url_map.is_endpoint_expecting(endpoint, "lang"):
        values["lang"] = g.get("lang", ENGLISH)


def _go_to_browser_language() -> Response:
    return redirect_by_language(url_for("reference.home"))
