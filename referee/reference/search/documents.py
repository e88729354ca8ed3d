"""Pages as search sees them."""

import re
from typing import NamedTuple

from referee.catalog.languages import ENGLISH
from referee.catalog.pages import rulings
from referee.reference.markup import FIGURE
from referee.reference.pages import LINK, page, plain, read_text
from referee.reference.search.analyser import Analyser, Stems
from referee.reference.search.words import words_of

_OR = r"(?:,|,? or)(?: an?| the| my| with| against)* "
_ALTERNATIVES = re.compile(rf"\[\[[^\]]+\]\](?:(?: cards?)?{_OR}\[\[[^\]]+\]\])*")
_ASKS_OF_EACH = re.compile("(Do|What do|What does|How far do) ")  # "Do A and B work against C?"


class Document(NamedTuple):
    """A page's fields as stems, and the ids that it speaks of."""

    id: str
    heading: Stems
    keywords: tuple[Stems, ...]
    summary: Stems
    body: Stems
    subjects: tuple[frozenset[str], ...]  # itself and its heading's links; "A or B" is one
    involves: tuple[str, ...]
    mentions: frozenset[str]
    words: frozenset[str]

    @property
    def fields(self) -> tuple[Stems, ...]:
        return (self.heading, self.summary, self.body, *self.keywords)


def read_document(id: str, language: str, analyser: Analyser) -> Document:
    shown = page(id, language)
    text = shown.text
    body = plain(FIGURE.sub("", text.body), language)
    fields = [words_of(field) for field in (shown.title, shown.summary, body, *text.keywords)]
    heading, summary, body_stems, *keywords = map(analyser.stems, fields)
    involves = rulings()[id].involves if id in rulings() else ()
    return Document(
        id=id,
        heading=heading,
        keywords=tuple(keywords),
        summary=summary,
        body=body_stems,
        subjects=(frozenset([id]), *_alternatives_in_heading(id)),
        involves=involves,
        mentions=frozenset((id, *involves, *_links(f"{text.heading} {text.summary} {text.body}"))),
        words=frozenset(word for field in fields for word in field),
    )


def _alternatives_in_heading(id: str) -> list[frozenset[str]]:
    # Every translation has the English heading's logic, so only English need be parsed.
    heading = read_text(id, ENGLISH).heading
    if _ASKS_OF_EACH.match(heading):
        heading = heading.replace(" and ", " or ")
    return [frozenset(_links(run)) for run in _ALTERNATIVES.findall(heading)]


def _links(markdown: str) -> list[str]:
    return [link["id"] for link in LINK.finditer(markdown)]
