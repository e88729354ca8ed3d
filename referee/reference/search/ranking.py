"""Ranks pages for a query: BM25 over meanings, then a closer look at the best."""

import math
from collections import defaultdict
from itertools import chain, pairwise
from typing import NamedTuple

from referee.catalog.pages import rulings
from referee.reference.pages import kind_of
from referee.reference.search.analyser import GROUP, Analyser, Token, pairs
from referee.reference.search.documents import Document
from referee.reference.search.postings import Postings
from referee.reference.search.query import Query
from referee.reference.search.things import THINGS, expansion_of, is_condition, is_thing
from referee.reference.search.words import is_han

# What a use of a word counts for, by where in a page it is.
HEADING, INVOLVES, KEYWORDS, SUMMARY, BODY = 3.0, 1.5, 1.5, 1.0, 0.4

# What a part of a query counts for, beside a plain word.
THING = 1.5
SAME_WORDING = 0.4  # the very synonym that was typed
PAIR = 0.3
HAN = 0.5  # a character, or two in a row, outside any known phrase

# What a page's score is multiplied by.
UNASKED_CONDITION = 0.6  # for each character, event or expansion's card that only its heading names
UNASKED_CARD = 0.75  # likewise for a base card or a role
UNASKED_EXPANSION = 0.75
OFTEN_WANTED = 1.15  # a rule, or a frequent dispute
ONLY_CARD = 1.15  # the page of a base card, where the query speaks of nothing else
DESCRIBED = 2.5  # a card, character or event, where the query describes one

# What likeness to the query adds to that, at most: of its likest phrasing, and of its heading.
LIKE_PHRASING, LIKE_HEADING = 1.0, 0.5

IN_BODY_ONLY = 0.6  # how well a page covers a word that only its body has
# The likeness that a ruling needs to be the answer; the second, if it names a card left unasked.
ALIKE, VERY_ALIKE = 0.55, 0.8
_LOOKED_AT = 40

Meanings = tuple[str, ...]  # each once; there are thousands of these, too small to be sets


class Profile(NamedTuple):
    """What the closer look needs to know of a page."""

    subjects: tuple[frozenset[str], ...]  # the things that it is about; one of each set will do
    phrasings: tuple[tuple[Meanings, float], ...]  # heading and keywords, with their weights
    headline: Meanings  # of all but its body
    expansion: str | None
    prior: float


class Fit(NamedTuple):
    """How well a page meets a query."""

    coverage: float  # the share of the query that it speaks of, strange words included
    is_other_case: bool  # it is about something else, or lacks a thing that the query names


class Ranker:
    """The terms of one language's pages, and the scores that they give."""

    def __init__(self, documents: list[Document], analyser: Analyser) -> None:
        self._postings = Postings({one.id: _count_terms(one, analyser) for one in documents})
        self._profiles = {one.id: self._profile(one, analyser) for one in documents}

    def has_term(self, term: str) -> bool:
        return term in self._postings

    def best(self, query: Query, limit: int) -> list[str]:
        weights = self._weights(query)
        scores = self._bm25(query.tokens, weights)
        expansions = {None, *map(expansion_of, query.things)}
        for id in scores:
            scores[id] *= self._profiles[id].prior
            scores[id] *= 1 if self._profiles[id].expansion in expansions else UNASKED_EXPANSION
            scores[id] *= DESCRIBED if query.described and kind_of(id) in query.described else 1
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:_LOOKED_AT]
        for id, found in self._found(best, weights).items():
            likeness = self._likeness(id, weights)
            scores[id] *= 1 + LIKE_PHRASING * max(likeness) + LIKE_HEADING * likeness[0]
            scores[id] *= math.sqrt(found)
            scores[id] *= ONLY_CARD if query.things == {id} and not is_condition(id) else 1
            scores[id] *= _generality(self._unasked(id, query))
        return sorted(best, key=scores.__getitem__, reverse=True)[:limit]

    def fit(self, id: str, query: Query) -> Fit:
        weights = self._weights(query)
        total = sum(weights.values()) + query.strange * self._postings.greatest_rarity
        return Fit(self._found([id], weights)[id] / total, self._is_other_case(id, query, weights))

    def _is_other_case(self, id: str, query: Query, weights: dict[str, float]) -> bool:
        if any(id not in self._postings.strengths(GROUP + thing) for thing in query.named):
            return True
        unasked = self._unasked(id, query)
        if any(all(map(is_condition, ids)) for ids in unasked):
            return True
        likeness = max(self._likeness(id, weights))
        if id in rulings():
            return likeness < (VERY_ALIKE if unasked else ALIKE)
        # Other pages answer many questions, but one word is covered by too many of them.
        return len(weights) == 1 and likeness < VERY_ALIKE

    def _unasked(self, id: str, query: Query) -> list[frozenset[str]]:
        """The subjects of a page that the query doesn't speak of."""
        if kind_of(id) in query.described:
            return []
        asked = query.things | query.hinted
        return [ids for ids in self._profiles[id].subjects if ids.isdisjoint(asked)]

    def _weights(self, query: Query) -> dict[str, float]:
        meanings = (token.meaning for token in query.tokens)
        return {meaning: self._weight(meaning) for meaning in meanings if self.has_term(meaning)}

    def _bm25(self, tokens: list[Token], of_meanings: dict[str, float]) -> dict[str, float]:
        weights = dict(of_meanings)
        for token in tokens:
            if token.meaning in of_meanings:
                weights.setdefault(token.wording, SAME_WORDING * of_meanings[token.meaning])
        for pair, (first, second) in zip(pairs(tokens), pairwise(tokens), strict=True):
            share = HAN if is_han(first.meaning) and is_han(second.meaning) else PAIR
            weights[pair] = share * self._postings.rarity(pair)
        scores: dict[str, float] = defaultdict(float)
        for term, weight in weights.items():
            for id, strength in self._postings.strengths(term).items():
                scores[id] += weight * strength
        return scores

    def _found(self, ids: list[str], weights: dict[str, float]) -> dict[str, float]:
        """For each page, the weight of the part of a query that it speaks of."""
        found = dict.fromkeys(ids, 0.0)
        for meaning, weight in weights.items():
            for id in found.keys() & self._postings.strengths(meaning).keys():
                found[id] += weight * (
                    1 if meaning in self._profiles[id].headline else IN_BODY_ONLY
                )
        return found

    def _likeness(self, id: str, weights: dict[str, float]) -> list[float]:
        """How like the query a page's heading is, and each of its keywords, from 0 to 1."""
        total = sum(weights.values())
        return [
            2 * sum(weights[one] for one in weights if one in meanings) / (total + weight)
            for meanings, weight in self._profiles[id].phrasings
        ]

    def _weight(self, meaning: str) -> float:
        share = THING if meaning in THINGS else HAN if is_han(meaning) else 1
        return share * self._postings.rarity(meaning)

    def _profile(self, document: Document, analyser: Analyser) -> Profile:
        id = document.id
        summary, *phrasings = (
            list(dict.fromkeys(token.meaning for token in analyser.tokens(stems)))
            for stems in (document.summary, document.heading, *document.keywords)
        )
        often_wanted = rulings()[id].frequent if id in rulings() else kind_of(id) == "rules"
        return Profile(
            subjects=tuple({ids for ids in document.subjects if all(map(is_thing, ids))}),
            phrasings=tuple((tuple(one), sum(map(self._weight, one))) for one in phrasings),
            headline=tuple(
                {*chain(summary, *phrasings), *(GROUP + one for one in document.involves)}
            ),
            expansion=expansion_of(id),
            prior=OFTEN_WANTED if often_wanted else 1,
        )


def _generality(unasked: list[frozenset[str]]) -> float:
    """Lower for a page about a narrower case than the query's."""
    return math.prod(
        UNASKED_CONDITION if all(map(is_condition, ids)) else UNASKED_CARD for ids in unasked
    )


def _count_terms(document: Document, analyser: Analyser) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for stems, weight in (
        (document.heading, HEADING),
        (document.summary, SUMMARY),
        (document.body, BODY),
        *((keyword, KEYWORDS) for keyword in document.keywords),
    ):
        tokens = analyser.tokens(stems)
        for term in {*(term for token in tokens for term in token), *pairs(tokens)}:
            counts[term] += weight
    for id in document.involves:
        counts[GROUP + id] += INVOLVES
    return counts
