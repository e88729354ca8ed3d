"""A page's Markdown as HTML. Pages ship with Referee, so HTML in them is trusted.

`root` is the path under which the site is served, for links.
"""

import re
from collections.abc import Callable

from markdown import markdown
from markupsafe import Markup, escape

from referee.reference.pages import LINK, SYMBOL, link_words, marks_round, target_of, url_of

FIGURE = re.compile(r"^\{\{([a-z-]+)\}\}$", re.MULTILINE)


def line_html(source: str, language: str, on_page: str, root: str = "") -> Markup:
    """A one-line field, with no paragraph around it."""
    html = markdown(_with_links(source, language, on_page, root))
    return Markup(html.removeprefix("<p>").removesuffix("</p>"))


def body_html(
    source: str, language: str, on_page: str, draw: Callable[[str], str], root: str = ""
) -> Markup:
    """A page's body. `draw` gives the HTML of a `{{figure}}` from its name."""
    pieces = FIGURE.split(_with_links(source, language, on_page, root))
    pieces[0::2] = [markdown(text, extensions=["tables", "sane_lists"]) for text in pieces[0::2]]
    pieces[1::2] = [draw(name) for name in pieces[1::2]]
    return Markup("\n".join(pieces))


def with_symbols(html: Markup, draw: Callable[[str], str]) -> Markup:
    """`draw` gives the HTML of a `{{symbol:id}}` from its id."""
    return Markup(SYMBOL.sub(lambda symbol: draw(symbol[1]), str(html)))


def _with_links(source: str, language: str, on_page: str, root: str) -> str:
    # Done before Markdown, which would take the bar of `[[id|words]]` for a table's.
    def anchor(link: re.Match[str]) -> str:
        target, words = target_of(link["id"]), link_words(link, language)
        if target and target != on_page:
            words = f'<a class="term" href="{escape(root)}{url_of(target, language)}">{words}</a>'
        return words.join(marks_round(link, language))

    return LINK.sub(anchor, source)
