"""How templates put things into words: `_()`, `ngettext()`, `name()`, `say` and `say_linked`."""

from collections.abc import Mapping

from flask import Flask, g, request
from markupsafe import Markup, escape

from referee.catalog.names import name_of
from referee.catalog.pages import page_of, page_path
from referee.phrase import Voice
from referee.translation.catalogs import translations


class LinkingVoice(Voice):
    """Speaks HTML: a term links to its page, and everything else is escaped."""

    def term(self, id: str) -> str:
        page = page_of(id)
        if page is None:
            return super().term(id)
        link = Markup('<a class="term" href="{}">{}</a>')
        return link.format(request.script_root + page_path(page, self.language), super().term(id))

    def fill(self, template: str, args: Mapping[str, str]) -> str:
        return escape(template).format_map(args)


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(_gettext, _ngettext, newstyle=True)  # type: ignore[attr-defined]
    jinja.filters.update(say=say_plain, say_linked=say_linked)
    jinja.globals.update(name=name, page_url=page_url, translations=translations)


def say_plain(thing: object) -> Markup:
    return escape(g.voice(thing))


def say_linked(thing: object) -> Markup:
    return escape(LinkingVoice(g.lang, g.voice.messages)(thing))


def name(id: str) -> str:
    return name_of(id, g.lang).text


def page_url(id: str) -> str | None:
    """The address of the page that explains something, if one does."""
    page = page_of(id)
    return request.script_root + page_path(page, g.lang) if page else None


def _gettext(message: str) -> str:
    return str(g.voice.messages.gettext(message))


def _ngettext(singular: str, plural: str, n: int) -> str:
    return str(g.voice.messages.ngettext(singular, plural, n))
