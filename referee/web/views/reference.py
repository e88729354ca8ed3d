"""The reference: rules, cards, characters, events and rulings.

With `?embed=1` a page is only its article, for the table screen to show in a dialog.
"""

from collections.abc import Iterable
from functools import cache

from flask import Blueprint, abort, g, render_template, request
from flask.blueprints import BlueprintSetupState
from markupsafe import Markup

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import Name, all_names, name_of
from referee.catalog.pages import page_kinds, rule_chapters, rulings
from referee.catalog.sets import SETS
from referee.reference import gallery, markup
from referee.reference.figures import FIGURES
from referee.reference.pages import Page, page
from referee.reference.rulings import RANKS, by_topic, caveats, frequent, involving
from referee.reference.sources import sources_of
from referee.web.language import percent, reader_locale
from referee.web.response_cache import cached_view

blueprint = Blueprint("reference", __name__, url_prefix="/<lang:lang>")


@blueprint.get("/")
def home() -> str:
    return render_template("reference/home.html", frequent=frequent())


@blueprint.get("/rules/")
@cached_view()
def contents() -> str:
    return render_template("reference/contents.html", chapters=rule_chapters())


@blueprint.get("/rules/<id>")
@cached_view()
def rule(id: str) -> str:
    shown = _page_or_404("rules", id)
    order = [None, *(one for chapter in rule_chapters().values() for one in chapter), None]
    place = order.index(id)
    return render_template(
        "reference/rule.html",
        page=shown,
        chapters=rule_chapters(),
        previous=order[place - 1],
        next=order[place + 1],
        rulings=by_topic().get(id, []),
    )


@blueprint.get("/<any(cards, characters, events):kind>/")
@cached_view()
def pieces(kind: str) -> str:
    boxes = [box for box in gallery.BOXES if gallery.pieces(kind, box)]
    groups = gallery.groups(kind)
    box = request.args.get("set") if request.args.get("set") in boxes else None
    group = request.args.get("border") if request.args.get("border") in groups else None
    return render_template(
        "reference/gallery.html",
        kind=kind,
        boxes=boxes,
        box=box,
        groups=groups,
        group=group,
        pieces=gallery.pieces(kind, box, group),
    )


@blueprint.get("/<any(cards, characters, events):kind>/<id>")
@cached_view()
def piece(kind: str, id: str) -> str:
    return render_template(
        "reference/piece.html",
        page=_page_or_404(kind, id),
        piece=gallery.PIECES[id],
        copies={box: one.copies[id] for box, one in SETS.items() if id in one.copies},
        ranks_by_suit=gallery.ranks_by_suit,
        name_status=name_of(id, g.lang).status,
        names=_names_by_language(id),
        rulings=involving(id),
    )


@blueprint.get("/rulings/")
@cached_view()
def all_rulings() -> str:
    return render_template("reference/rulings.html", topics=by_topic())


@blueprint.get("/rulings/<id>")
@cached_view()
def ruling(id: str) -> str:
    return render_template(
        "reference/ruling.html",
        page=_page_or_404("rulings", id),
        ruling=rulings()[id],
        sources=sources_of(id, g.lang),
    )


@blueprint.get("/frequent-disputes")
@cached_view()
def frequent_disputes() -> str:
    return render_template("reference/frequent.html", rulings=frequent())


@blueprint.get("/<any(about, summary):id>")
@cached_view()
def loose_page(id: str) -> str:
    return render_template(f"reference/{id}.html", page=page(id, g.lang))


@blueprint.record_once
def _add_template_globals(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        BOXES=gallery.BOXES,
        PIECES=gallery.PIECES,
        RANKS=RANKS,
        SETS=SETS,
        boxes_of_page=gallery.boxes_of_page,
        caveats=caveats,
    )


@blueprint.app_template_global()
def brief(id: str) -> Page:
    """A page's title, summary, rank and address, in the reader's language."""
    found = page(id, g.lang)
    return found._replace(url=request.script_root + found.url)


@blueprint.app_template_global()
def entries(ids: Iterable[str], about: Iterable[str] = ()) -> Markup:
    """A list of links to pages, each with its summary or short answer.

    The browser moves the reader's own sets to the top, and with them those of the pages `about`.
    """
    items = (entry_html(id, g.lang, request.script_root) for id in ids)
    boxes = " ".join(gallery.boxes_of_page(id)[0] for id in about)
    html = Markup('<ul class="entries" data-mine-first="{}">{}</ul>')
    return html.format(boxes, Markup("".join(items)))


@blueprint.app_template_global()
def english_name(id: str) -> str:
    """The English name, where the reader's differs from it."""
    english = name_of(id, ENGLISH).text
    return "" if english == name_of(id, g.lang).text else english


@blueprint.app_template_global()
def language_name(tag: str) -> str:
    """What the reader calls a language."""
    return str(reader_locale().languages.get(tag, tag))


@blueprint.app_template_filter()
def line_html(source: str, shown: Page) -> Markup:
    return markup.line_html(source, g.lang, shown.id, request.script_root)


@blueprint.app_template_filter()
def body_html(shown: Page) -> Markup:
    def draw(figure: str) -> str:
        return render_template(
            f"reference/figures/{figure}.html", percent=percent, **FIGURES[figure]()
        )

    html = markup.body_html(shown.text.body, g.lang, shown.id, draw, request.script_root)
    return markup.with_symbols(html, lambda id: render_template("reference/symbol.html", id=id))


@cache
def entry_html(id: str, language: str, script_root: str) -> str:
    """Kept, because drawing these is most of what a page of search results costs."""
    return render_template("reference/entry.html", page=brief(id))


def _page_or_404(kind: str, id: str) -> Page:
    if page_kinds().get(id) != kind:
        abort(404)
    return page(id, g.lang)


def _names_by_language(id: str) -> dict[str, list[Name]]:
    """Every name of something, under what the reader calls its language; the reader's first."""
    reader, labels = languages()[g.lang], reader_locale().languages
    grouped: dict[str, list[Name]] = {}
    names = (name for name in all_names()[id] if not name.search_only)
    for name in sorted(names, key=lambda name: name.column != reader.names_column):
        label = labels.get(name.column.replace("-", "_"), name.column)
        grouped.setdefault(label, []).append(name)
    return grouped
