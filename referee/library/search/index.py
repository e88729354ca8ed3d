"""Ranks one language's pages for a query: BM25 over meanings, then a closer look at the best."""

import math
from collections import Counter, defaultdict
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from referee.catalog.languages import languages
from referee.catalog.names import all_names
from referee.catalog.pages import rulings
from referee.catalog.sets import BASE
from referee.library.gallery import PIECES
from referee.library.pages import all_ids, kind_of, target_of
from referee.library.search.analyser import GROUP, Analyser, Token
from referee.library.search.documents import Document, read_document, teach_names
from referee.library.search.spelling import Speller
from referee.library.search.words import is_han, words_of

# What a use of a word counts for, by where in a page it is.
HEADING, INVOLVES, KEYWORDS, SUMMARY, BODY = 3.0, 1.5, 1.5, 1.0, 0.4
SATURATION = 1.5
LENGTH_EFFECT = 0.5

# What a part of a query counts for, beside a plain word.
THING, WORDING, PAIR, HAN_CHARACTER = 1.5, 0.25, 0.3, 0.5

# What a page's score is multiplied by.
UNASKED_CONDITION = 0.65  # for each character or event in its heading that the query leaves out
UNASKED_CARD = 0.9  # likewise for the first two cards or roles
UNASKED_EXPANSION = 0.85
FREQUENT = 1.1
RULE_PAGE = 1.1
LIKENESS = 1.0

_COMPARED_WORD_FOR_WORD = 8
_MOST_TOKENS = 30


class Profile(NamedTuple):
    """What the closer look needs to know of a page."""

    id: str
    things: frozenset[str]  # the meanings in its heading that are things
    phrasings: tuple[tuple[frozenset[str], float], ...]  # heading and keywords, with their weights
    expansion: str | None
    prior: float


class Index:
    def __init__(self, language: str) -> None:
        self._analyser = Analyser(languages()[language])
        documents = [read_document(id, language, self._analyser) for id in all_ids()]
        teach_names(self._analyser, language, documents)

        uses = Counter(word for document in documents for word in document.words)
        synonyms = languages()[language].search.get("synonyms", {})
        uses.update(words_of(" ".join(synonyms.values())))
        self._speller = Speller(uses)
        self._own_stems = set(self._analyser.stems(uses))
        self._own_stems.update(self._analyser.stems(_stop_words(language)))
        self._known_stems = self._own_stems | self._analyser.known_stems()

        self._postings = _postings([self._count_terms(document) for document in documents])
        self._rarity = {
            term: math.log(1 + len(documents) / len(pages))
            for term, pages in self._postings.items()
        }
        self._profiles = [self._profile(document) for document in documents]

    def share_known(self, words: list[str]) -> float:
        return sum(stem in self._own_stems for stem in self._analyser.stems(words)) / len(words)

    def knows_phrase(self, words: list[str]) -> bool:
        """Whether the pages use these words; for Chinese, whether they use them side by side."""
        stems = self._analyser.stems(words)
        if not all(stem in self._own_stems for stem in stems):
            return False
        tokens = self._analyser.tokens(stems)
        return not is_han(words[0]) or all(pair in self._postings for pair in _pairs(tokens))

    def thing_named(self, words: list[str]) -> list[str]:
        """The one thing that the words name, in whatever form, if they say nothing else."""
        tokens = self._analyser.tokens(self._analyser.stems(words))
        meanings = {token.meaning for token in tokens} - {GROUP + "card"}
        return [meaning[1:] for meaning in meanings if len(meanings) == 1 and _is_thing(meaning)]

    def best(self, words: list[str], limit: int) -> list[str]:
        tokens = self._analyser.tokens(self._analyser.stems(self._mended(words)))[:_MOST_TOKENS]
        asked = {token.meaning: self._weight(token.meaning) for token in tokens}
        scores = self._rough_scores(tokens, asked)
        things = frozenset(filter(_is_thing, asked))
        expansions = {_expansion_of(thing[1:]) for thing in things}
        for number in (best := nlargest(limit, scores, key=scores.__getitem__)):
            scores[number] *= self._fit(number, asked, things, expansions)
        best.sort(key=scores.__getitem__, reverse=True)
        for number in best[:_COMPARED_WORD_FOR_WORD]:
            scores[number] *= 1 + LIKENESS * self._likeness(number, asked)
        best.sort(key=scores.__getitem__, reverse=True)
        return [self._profiles[number].id for number in best]

    def _mended(self, words: list[str]) -> list[str]:
        mended = []
        for place, word in enumerate(words, 1):
            if self._analyser.stem(word) not in self._known_stems:
                still_typing = place == len(words) and len(word) > 1
                completed = self._speller.completed(word) if still_typing else None
                word = completed or self._speller.corrected(word) or word
            mended.append(word)
        return mended

    def _rough_scores(self, tokens: list[Token], asked: dict[str, float]) -> dict[int, float]:
        weights = dict(asked)
        for token in tokens:
            weights.setdefault(token.wording, WORDING * asked[token.meaning])
        for first, second in pairwise(tokens):
            pair = _pair(first, second)
            is_word = is_han(first.meaning) and is_han(second.meaning)
            weights[pair] = (HAN_CHARACTER if is_word else PAIR) * self._rarity.get(pair, 0)
        scores: dict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            for number, strength in self._postings.get(term, {}).items():
                scores[number] += weight * strength
        return scores

    def _fit(
        self,
        number: int,
        asked: dict[str, float],
        things: frozenset[str],
        expansions: set[str | None],
    ) -> float:
        """How nearly a page is about what was asked, and about nothing narrower."""
        profile = self._profiles[number]
        covered = [asked[term] for term in asked if number in self._postings.get(term, ())]
        unasked = profile.things - things
        conditions = len(unasked & _CONDITIONS)
        return (
            profile.prior
            * (sum(covered) / sum(asked.values()) if covered else 0)
            * UNASKED_CONDITION**conditions
            * UNASKED_CARD ** min(len(unasked) - conditions, 2)
            * (UNASKED_EXPANSION if profile.expansion not in (None, *expansions) else 1)
        )

    def _likeness(self, number: int, asked: dict[str, float]) -> float:
        """How like the query the page's heading or likest keyword is, from 0 to 1."""
        total, wanted = sum(asked.values()), frozenset(asked)
        return max(
            (
                2 * sum(map(asked.__getitem__, shared)) / (total + weight)
                for meanings, weight in self._profiles[number].phrasings
                if (shared := wanted & meanings)
            ),
            default=0,
        )

    def _weight(self, meaning: str) -> float:
        kind = THING if _is_thing(meaning) else HAN_CHARACTER if is_han(meaning) else 1
        return kind * self._rarity.get(meaning, 0)

    def _count_terms(self, document: Document) -> dict[str, float]:
        counts: dict[str, float] = defaultdict(float)
        for stems, weight in (
            (document.heading, HEADING),
            (document.summary, SUMMARY),
            (document.body, BODY),
            *((keyword, KEYWORDS) for keyword in document.keywords),
        ):
            tokens = self._analyser.tokens(stems)
            for term in {*(term for token in tokens for term in token), *_pairs(tokens)}:
                counts[term] += weight
        for id in document.involves:
            counts[GROUP + id] += INVOLVES
        return counts

    def _profile(self, document: Document) -> Profile:
        id = document.id
        phrasings = [
            frozenset(token.meaning for token in self._analyser.tokens(stems))
            for stems in (document.heading, *document.keywords)
        ]
        is_frequent = id in rulings() and rulings()[id].frequent
        return Profile(
            id=id,
            things=frozenset(filter(_is_thing, phrasings[0])),
            phrasings=tuple((one, sum(map(self._weight, one))) for one in phrasings),
            expansion=_expansion_of(id),
            prior=FREQUENT if is_frequent else RULE_PAGE if kind_of(id) == "rules" else 1,
        )


_THINGS = frozenset(
    GROUP + id for id in all_names() if id in PIECES or target_of(id) not in (id, None)
)
_CONDITIONS = frozenset(GROUP + id for id, piece in PIECES.items() if piece.kind != "cards")


def _is_thing(meaning: str) -> bool:
    return meaning in _THINGS


def _stop_words(language: str) -> list[str]:
    return words_of(languages()[language].search.get("stop_words", ""))


def _expansion_of(id: str) -> str | None:
    box = rulings()[id].set if id in rulings() else PIECES[id].boxes[0] if id in PIECES else BASE
    return None if box == BASE else box


def _pair(first: Token, second: Token) -> str:
    return f"{first.meaning}+{second.meaning}"


def _pairs(tokens: list[Token]) -> list[str]:
    return [_pair(first, second) for first, second in pairwise(tokens)]


def _postings(counts: list[dict[str, float]]) -> dict[str, dict[int, float]]:
    """How strongly each page uses each term, from 0 to 1, as BM25 has it."""
    lengths = [sum(terms.values()) for terms in counts]
    usual_length = sum(lengths) / len(lengths)
    postings: dict[str, dict[int, float]] = defaultdict(dict)
    for number, terms in enumerate(counts):
        damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths[number] / usual_length)
        for term, count in terms.items():
            postings[term][number] = count / (count + damping)
    return dict(postings)
