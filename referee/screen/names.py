"""Names on the screen: players' where there is little room, and things' as they are printed."""

from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup

from referee.catalog.alphabet import sort_key
from referee.catalog.languages import languages
from referee.catalog.names import name_of
from referee.catalog.pages import page_kinds
from referee.phrase import Phrase, Term, Voice
from referee.screen.panels.panel import Tap

PRINTED_LANGUAGES = ("en", "it")  # the original cards bear both

_ALWAYS_SHOWN = 3  # letters of a name that fit in any seat
_TELLING_LETTERS = 2


class NameParts(NamedTuple):
    """A player's name in three parts. A narrow seat cuts the outer ones, never the middle."""

    start: str
    telling: str
    rest: str


@lru_cache(maxsize=1024)
def name_parts(name: str, names: tuple[str, ...]) -> NameParts | None:
    """Split a name where it differs from the one most like it. None if its start tells it apart."""
    shared = max((_shared_letters(name, other) for other in names if other != name), default=0)
    if shared < _ALWAYS_SHOWN or shared == len(name):
        return None
    end = shared + _TELLING_LETTERS
    return NameParts(name[:shared], name[shared:end], name[end:])


def _shared_letters(one: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, one.casefold(), other.casefold())))


def by_name(taps: list[Tap], voice: Voice) -> list[Tap]:
    """Things in the reader's alphabetical order, after the main tap and before any others."""

    def place(tap: Tap) -> tuple[int, bytes]:
        if isinstance(tap.label, Term):
            return 1, sort_key(voice(tap.label), voice.language)
        return 0 if tap.tone == "main" else 2, b""

    return sorted(taps, key=place)


def thing_named(label: object) -> str | None:
    """The id of the one thing with a page of its own that a label names."""
    ids = label.terms() if isinstance(label, Phrase) else set()
    if isinstance(label, Term):
        ids = {label.id}
    ids &= page_kinds().keys()
    return ids.pop() if len(ids) == 1 else None


@lru_cache(maxsize=4096)
def printed_names(id: str | None, language: str) -> Markup:
    """Attributes that hold a thing's printed names, for the style sheet to show on request."""
    if id is None:
        return Markup()
    shown = name_of(id, language).text
    printed = {code: name_of(id, code).text for code in PRINTED_LANGUAGES if code in languages()}
    return Markup().join(
        Markup(' data-{}="{}"').format(code, text)
        for code, text in printed.items()
        if text != shown
    )
