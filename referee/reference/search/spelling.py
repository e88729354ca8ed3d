"""Mends the words of a query that the pages never use."""

from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.reference.search.words import starting_with


class Speller:
    def __init__(self, uses: Counter[str]) -> None:
        self._uses = uses
        self._words = sorted(uses)

    def completed(self, beginning: str) -> str | None:
        words = starting_with(beginning, self._words)
        return max(words, key=self._uses.__getitem__, default=None)

    def corrected(self, word: str) -> str | None:
        slips = (len(word) > 3) + (len(word) > 7)
        if not slips:
            return None
        # The first letter is seldom wrong, and keeping it leaves few words to compare.
        words = starting_with(word[0], self._words)
        near = process.extract(word, words, scorer=OSA.distance, score_cutoff=slips)
        return min(near, key=lambda one: (one[1], -self._uses[one[0]]))[0] if near else None
