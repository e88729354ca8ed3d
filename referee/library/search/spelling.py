"""Mends the words of a query that the pages never use."""

from bisect import bisect_left
from collections import Counter
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA


class Speller:
    def __init__(self, uses: Counter[str]) -> None:
        self._uses = uses
        self._words = sorted(uses)

    def completed(self, beginning: str) -> str | None:
        following = self._words[bisect_left(self._words, beginning) :]
        words = takewhile(lambda word: word.startswith(beginning), following)
        return max(words, key=self._uses.__getitem__, default=None)

    def corrected(self, word: str) -> str | None:
        slips = (len(word) > 3) + (len(word) > 7)
        if not slips:
            return None
        # The first letter is seldom wrong, and keeping it leaves few words to compare.
        start, end = (bisect_left(self._words, chr(ord(word[0]) + step)) for step in (0, 1))
        near = process.extract(
            word, self._words[start:end], scorer=OSA.distance, score_cutoff=slips
        )
        return min(near, key=lambda one: (one[1], -self._uses[one[0]]))[0] if near else None
