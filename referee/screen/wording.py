"""How templates put things into words: `_()`, `ngettext()`, `name()`, `say` and `say_linked`."""

from collections.abc import Callable
from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup, escape

from referee.catalog.names import name_of
from referee.catalog.pages import page_kinds, page_of, page_path
from referee.phrase import Run, Voice
from referee.reference.pages import page
from referee.screen.names import by_name, printed_names


class LinkingVoice(Voice):
    """Speaks HTML: a term links to its page, and everything else is escaped."""

    def __init__(self, voice: Voice, root: str, *, printed: bool) -> None:
        super().__init__(voice.language, voice.messages)
        self._root = root
        self._printed = printed
        self._links: dict[tuple[str, str], str] = {}

    def printed(self, id: str | None) -> Markup:
        return printed_names(id if self._printed else None, self.language)

    def page_url(self, id: str) -> str | None:
        """The address of the page that explains something, if one does."""
        found = page_of(id)
        return self._root + page_path(found, self.language) if found else None

    def write(self, runs: list[Run]) -> str:
        return Markup("".join([self._link(id, text) if id else escape(text) for text, id in runs]))

    def _link(self, id: str, text: str) -> str:
        if (id, text) not in self._links:
            url, link = self.page_url(id), Markup('<a class="term" href="{}"{}>{}</a>')
            if url is None:  # not kept: there is no end to custom names
                return escape(text)
            self._links[id, text] = link.format(url, self.printed(id), text)
        return self._links[id, text]


_linking_voice = lru_cache(maxsize=64)(LinkingVoice)


def add_wording(
    jinja: Environment,
    voice: Callable[[], Voice],
    root: Callable[[], str],
    *,
    printed: bool = False,
) -> None:
    """`voice` gives the reader's voice, and `root` the path that the site is mounted at.

    With `printed`, the names of things carry their printed names too.
    """

    def linking() -> LinkingVoice:
        return _linking_voice(voice(), root(), printed=printed)

    jinja.add_extension("jinja2.ext.i18n")
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        lambda message: voice().messages.gettext(message),
        lambda singular, plural, n: voice().messages.ngettext(singular, plural, n),
        newstyle=True,
        pgettext=lambda context, message: voice().messages.pgettext(context, message),
    )
    jinja.filters.update(
        by_name=lambda taps: by_name(taps, voice()),
        say=lambda thing: escape(voice()(thing)),
        say_linked=lambda thing: escape(linking()(thing)),
    )
    jinja.globals.update(
        name=lambda id: name_of(id, voice().language).text,
        marked_name=lambda id: voice().marked(id),
        page_url=lambda id: linking().page_url(id),
        printed=lambda id: linking().printed(id),
        summary_of=lambda id: page(id, voice().language).summary if id in page_kinds() else "",
    )
