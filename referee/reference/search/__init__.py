"""Search by name or by question. docs/search.md gives the method and how well it does."""

import threading
from functools import cache
from typing import NamedTuple

from referee.catalog.languages import languages
from referee.catalog.names import all_names, name_of
from referee.reference.pages import Page, page, target_of
from referee.reference.search.index import Index
from referee.reference.search.names import NameFinder, name_finder
from referee.reference.search.relevance import Relevance
from referee.reference.search.words import words_of

LONGEST_QUERY = 200
MOST_RESULTS = 20

_building = threading.Lock()
_build_index = cache(Index)


class Results(NamedTuple):
    """What a search found, best first."""

    answers: list[Page]  # the page that covers the query, or those that it names; often none
    others: list[Page]

    @property
    def pages(self) -> list[Page]:
        return [*self.answers, *self.others]


def search(query: str, language: str) -> Results:
    """The pages that best answer a query, in the reader's language."""
    index, finder = _index(language), name_finder(language)
    words = _words_meant(query[:LONGEST_QUERY], index, finder)
    if not words:
        return Results([], [])
    named, is_sure = _named_by(words, index, finder)
    if not named:
        index = _index_that_reads(words, language)
    elif is_sure and named[0] in all_names():
        # However it was spelt, the other pages about it use the reader's name for it.
        words += words_of(name_of(named[0], language).text)
    best, relevance = index.best(words, MOST_RESULTS)

    answers = list(dict.fromkeys(filter(None, map(target_of, named))))
    if not named and relevance is Relevance.OFF_TOPIC:
        return Results([], [])
    if not answers and relevance is Relevance.ANSWERED:
        answers = best[:1]
    others = [id for id in best if id not in answers][: MOST_RESULTS - len(answers)]
    return Results([page(id, language) for id in answers], [page(id, language) for id in others])


def suggestions(query: str, language: str) -> list[Page]:
    """Pages whose names are a little like a query that found nothing."""
    similar = name_finder(language).resembling(words_of(query[:LONGEST_QUERY]))
    return [page(id, language) for id in dict.fromkeys(filter(None, map(target_of, similar)))]


def _words_meant(query: str, index: Index, finder: NameFinder) -> list[str]:
    """A query's words, in the reader's script if they were typed in another."""
    typed = words_of(query)
    if finder.exactly(typed):
        return typed
    for words in index.retyped(query):
        if finder.exactly(words):
            return words
        # A few letters are more often the start of a foreign name than a word in disguise.
        if index.reads_better(words, typed) and not finder.beginning_with(typed, ordinary=False):
            return words
    return typed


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
