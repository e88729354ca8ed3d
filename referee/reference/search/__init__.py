"""Search by name or by question. docs/search.md gives the method and how well it does."""

import threading
from functools import cache

from referee.catalog.languages import languages
from referee.catalog.names import all_names, name_of
from referee.reference.pages import Page, page, target_of
from referee.reference.search.index import Index
from referee.reference.search.names import NameFinder, name_finder
from referee.reference.search.words import words_of

LONGEST_QUERY = 200
MOST_RESULTS = 20

_building = threading.Lock()
_build_index = cache(Index)


def search(query: str, language: str) -> list[Page]:
    """The pages that best answer a query, in the reader's language, best first."""
    words = words_of(query[:LONGEST_QUERY])
    if not words:
        return []
    index = _index(language)
    named, is_sure = _named_by(words, index, name_finder(language))
    if not named:
        index = _index_that_reads(words, language)
    elif is_sure and named[0] in all_names():
        # However it was spelt, the other pages about it use the reader's name for it.
        words += words_of(name_of(named[0], language).text)
    ids = [*filter(None, map(target_of, named)), *index.best(words, MOST_RESULTS)]
    return [page(id, language) for id in list(dict.fromkeys(ids))[:MOST_RESULTS]]


def suggestions(query: str, language: str) -> list[Page]:
    """Pages whose names are a little like a query that found nothing."""
    similar = name_finder(language).resembling(words_of(query[:LONGEST_QUERY]))
    return [page(id, language) for id in dict.fromkeys(filter(None, map(target_of, similar)))]


def _named_by(words: list[str], index: Index, finder: NameFinder) -> tuple[list[str], bool]:
    """What a query names, if anything, and whether it can mean nothing else."""
    if named := finder.exactly(words) or index.things_named(words):
        return named, True
    ordinary = index.knows_phrase(words)
    if named := finder.beginning_with(words, ordinary=ordinary):
        return named, not ordinary
    return finder.misspelt_as(words, ordinary=ordinary), True


def _index(language: str) -> Index:
    # The first keystrokes arrive together, and should wait for one index, not each build it.
    with _building:
        return _build_index(language)


def _index_that_reads(words: list[str], language: str) -> Index:
    """The reader's index, unless a question is plainly in another of the languages."""
    own = _index(language)
    if len(words) < 2 or own.share_known(words) >= 0.5:
        return own
    other = max(map(_index, languages()), key=lambda index: index.share_known(words))
    return other if other.share_known(words) > 0.75 else own
