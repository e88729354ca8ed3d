"""Ranks pages for a query: BM25 over meanings, then a closer look at the best."""

import math
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from referee.catalog.pages import rulings
from referee.reference.pages import kind_of
from referee.reference.search.analyser import GROUP, Analyser, Token, pairs
from referee.reference.search.documents import Document
from referee.reference.search.things import CONDITIONS, THINGS, expansion_of
from referee.reference.search.words import is_han

# What a use of a word counts for, by where in a page it is; then BM25's k1 and b.
HEADING, INVOLVES, KEYWORDS, SUMMARY, BODY = 3.0, 1.5, 1.5, 1.0, 0.4
SATURATION, LENGTH_EFFECT = 1.5, 0.5

# What a part of a query counts for, beside a plain word.
THING = 1.5
SAME_WORDING = 0.25  # the very synonym that was typed
PAIR = 0.3
HAN = 0.5  # a character, or two in a row, outside any known phrase

# What a page's score is multiplied by.
UNASKED_CONDITION = 0.65  # for each character or event in its heading that the query leaves out
UNASKED_CARD = 0.9  # likewise for up to two cards or roles
UNASKED_EXPANSION = 0.85
OFTEN_WANTED = 1.1  # a rule, or a frequent dispute

_COMPARED_WORD_FOR_WORD = 8


class Profile(NamedTuple):
    """What the closer look needs to know of a page."""

    things: frozenset[str]  # those in its heading
    phrasings: tuple[tuple[frozenset[str], float], ...]  # heading and keywords, with their weights
    expansion: str | None
    prior: float


class Query(NamedTuple):
    weights: dict[str, float]  # by meaning
    total: float
    expansions: set[str | None]


class Ranker:
    def __init__(self, documents: list[Document], analyser: Analyser) -> None:
        self._postings = _postings({one.id: _count_terms(one, analyser) for one in documents})
        self._rarity = {
            term: math.log(1 + len(documents) / len(ids)) for term, ids in self._postings.items()
        }
        self._profiles = {one.id: self._profile(one, analyser) for one in documents}

    def has_term(self, term: str) -> bool:
        return term in self._postings

    def best(self, tokens: list[Token], limit: int) -> list[str]:
        weights = {one.meaning: self._weight(one.meaning) for one in tokens}
        weights = {meaning: weight for meaning, weight in weights.items() if weight}
        expansions = {expansion_of(THINGS[meaning]) for meaning in weights if meaning in THINGS}
        query = Query(weights, sum(weights.values()), {None, *expansions})

        scores = self._bm25(tokens, query)
        best = sorted(scores, key=scores.__getitem__, reverse=True)[:limit]
        for id in best:
            scores[id] *= self._coverage(id, query) * self._generality(id, query)
        best.sort(key=scores.__getitem__, reverse=True)
        for id in best[:_COMPARED_WORD_FOR_WORD]:
            scores[id] *= 1 + self._likeness(id, query)
        return sorted(best, key=scores.__getitem__, reverse=True)

    def _bm25(self, tokens: list[Token], query: Query) -> dict[str, float]:
        weights = dict(query.weights)
        for token in tokens:
            if token.meaning in query.weights:
                weights.setdefault(token.wording, SAME_WORDING * query.weights[token.meaning])
        for pair, (first, second) in zip(pairs(tokens), pairwise(tokens), strict=True):
            share = HAN if is_han(first.meaning) and is_han(second.meaning) else PAIR
            weights[pair] = share * self._rarity.get(pair, 0)
        scores: dict[str, float] = defaultdict(float)
        for term, weight in weights.items():
            for id, strength in self._postings.get(term, {}).items():
                scores[id] += weight * strength
        return scores

    def _coverage(self, id: str, query: Query) -> float:
        """How much of the query a page speaks of, from 0 to 1."""
        found = [weight for term, weight in query.weights.items() if id in self._postings[term]]
        return sum(found) / query.total if found else 0

    def _generality(self, id: str, query: Query) -> float:
        """Lower for a page about a narrower case than the query's."""
        profile = self._profiles[id]
        unasked = profile.things.difference(query.weights)
        conditions = len(unasked & CONDITIONS)
        return (
            profile.prior
            * UNASKED_CONDITION**conditions
            * UNASKED_CARD ** min(len(unasked) - conditions, 2)
            * (1 if profile.expansion in query.expansions else UNASKED_EXPANSION)
        )

    def _likeness(self, id: str, query: Query) -> float:
        """How like the query a page's heading or likest keyword is, from 0 to 1."""
        overlaps = [
            2 * sum(map(query.weights.__getitem__, shared)) / (query.total + weight)
            for meanings, weight in self._profiles[id].phrasings
            if (shared := meanings.intersection(query.weights))
        ]
        return max(overlaps, default=0)

    def _weight(self, meaning: str) -> float:
        share = THING if meaning in THINGS else HAN if is_han(meaning) else 1
        return share * self._rarity.get(meaning, 0)

    def _profile(self, document: Document, analyser: Analyser) -> Profile:
        id = document.id
        phrasings = [
            frozenset(token.meaning for token in analyser.tokens(stems))
            for stems in (document.heading, *document.keywords)
        ]
        often_wanted = rulings()[id].frequent if id in rulings() else kind_of(id) == "rules"
        return Profile(
            things=phrasings[0].intersection(THINGS),
            phrasings=tuple((one, sum(map(self._weight, one))) for one in phrasings),
            expansion=expansion_of(id),
            prior=OFTEN_WANTED if often_wanted else 1,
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


def _postings(counts: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    """How strongly each page uses each term, from 0 to 1."""
    lengths = {id: sum(terms.values()) for id, terms in counts.items()}
    usual_length = sum(lengths.values()) / len(lengths)
    postings: dict[str, dict[str, float]] = defaultdict(dict)
    for id, terms in counts.items():
        damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths[id] / usual_length)
        for term, count in terms.items():
            postings[term][id] = count / (count + damping)
    return dict(postings)
