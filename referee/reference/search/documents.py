"""Pages as search sees them, and the names by which they speak of things."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import all_names, name_of
from referee.catalog.pages import rulings
from referee.reference.gallery import PIECES
from referee.reference.markup import FIGURE
from referee.reference.pages import LINK, page, plain, target_of
from referee.reference.search.analyser import GROUP, Analyser, Stems
from referee.reference.search.words import is_han, words_of

# A part of a name stands for the whole if this share of the pages that use it are about the whole.
_SHARE_FOR_NICKNAME = 0.8


class Document(NamedTuple):
    id: str
    heading: Stems
    keywords: tuple[Stems, ...]
    summary: Stems
    body: Stems
    involves: tuple[str, ...]
    mentions: frozenset[str]
    words: frozenset[str]


def read_document(id: str, language: str, analyser: Analyser) -> Document:
    shown = page(id, language)
    text = shown.text
    body = plain(FIGURE.sub("", text.body), language)
    fields = [words_of(field) for field in (shown.title, shown.summary, body, *text.keywords)]
    heading, summary, body_stems, *keywords = map(analyser.stems, fields)
    involves = rulings()[id].involves if id in rulings() else ()
    links = (link["id"] for link in LINK.finditer(f"{text.heading} {text.summary} {text.body}"))
    return Document(
        id=id,
        heading=heading,
        keywords=tuple(keywords),
        summary=summary,
        body=body_stems,
        involves=involves,
        mentions=frozenset((id, *involves, *links)),
        words=frozenset(word for field in fields for word in field),
    )


def teach_names(analyser: Analyser, language: str, documents: list[Document]) -> None:
    """Teach an analyser what things are called. Where two share a name, the first taught has it."""
    things = sorted(filter(target_of, all_names()), key=lambda id: id not in PIECES)
    users = _users_of_each_word_and_pair(documents)
    own_script = languages()[language].names_column.split("-")[0]

    def stems(name: str) -> Stems:
        return analyser.stems(words_of(name))

    def is_free_for(id: str, phrase: Stems) -> bool:
        pieces: list[Stems] = [*pairwise(phrase)] or [phrase]
        using = set.intersection(*(users.get(piece, set()) for piece in pieces))
        about = sum(id in documents[number].mentions for number in using)
        return about >= _SHARE_FOR_NICKNAME * len(using)

    usual = [(id, stems(name_of(id, code).text)) for code in (language, ENGLISH) for id in things]
    for id, phrase in usual:
        analyser.learn(phrase, GROUP + id)
    for id in things:
        for name in all_names()[id]:
            phrase = stems(name.text)
            if name.column.split("-")[0] == own_script or is_free_for(id, phrase):
                analyser.learn(phrase, GROUP + id)
    for id, phrase in usual:
        for part in _parts(phrase) if id in PIECES else ():
            if is_free_for(id, part):
                analyser.learn(part, GROUP + id)


def _users_of_each_word_and_pair(documents: list[Document]) -> dict[Stems, set[int]]:
    users: dict[Stems, set[int]] = defaultdict(set)
    for number, document in enumerate(documents):
        for field in (document.heading, document.summary, document.body, *document.keywords):
            for piece in (*zip(field), *pairwise(field)):
                users[piece].add(number)
    return users


def _parts(name: Stems) -> Iterator[Stems]:
    """The runs of a name's words that are long enough to tell it by."""
    for start in range(len(name)):
        for end in range(start + 1, len(name) + 1):
            part = name[start:end]
            if len("".join(part)) >= (2 if is_han(part[0]) else 3):
                yield part
