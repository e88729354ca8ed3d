"""Turns pinyin into characters, as an input method does that has read only these pages."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise

from anyascii import anyascii

from referee.reference.search.words import is_han, words_of

_LONGEST_SYLLABLE = len("zhuang")
_TRUST_IN_PAIRS = 0.8
_TONE_NUMBER = re.compile("(?<=[a-z])[1-4]")


class Pinyin:
    """Knows how each character is read, and how often it follows each other one."""

    def __init__(self, texts: Iterable[Sequence[str]], also_read: Mapping[str, str]) -> None:
        self._uses: Counter[str] = Counter()
        self._pairs: Counter[str] = Counter()
        for text in texts:
            self._uses.update(text)
            self._pairs.update(map("".join, pairwise(text)))
        self._total = self._uses.total()
        self._characters: dict[str, list[str]] = defaultdict(list)
        for character in filter(is_han, self._uses):
            for syllable in (anyascii(character).lower(), *also_read.get(character, "").split()):
                self._characters[syllable].append(character)

    def read(self, query: str) -> list[str]:
        """The query's words, with characters for those that are whole syllables."""
        words: list[str] = []
        for is_pinyin, run in groupby(words_of(_TONE_NUMBER.sub("", query)), self._is_pinyin):
            typed = list(run)
            words += self._likeliest(" ".join(typed)) if is_pinyin else typed
        return words

    def _is_pinyin(self, word: str) -> bool:
        # The pages have a few words in Latin letters, and one of them, BANG, is also a syllable.
        return word.isascii() and word not in self._uses and bool(self._likeliest(word))

    def _likeliest(self, letters: str) -> str:
        """Viterbi's algorithm, over the ways to cut the letters and the characters for each cut."""
        letters = letters.replace("v", "u")  # keyboards have v for ü
        # For each place in the letters and each last character: the best score, and its text.
        best: list[dict[str, tuple[float, str]]] = [{"": (0, "")}, *({} for _ in letters)]
        for end in range(1, len(letters) + 1):
            if letters[end - 1] == " ":
                best[end] = best[end - 1]
                continue
            for start in range(max(0, end - _LONGEST_SYLLABLE), end):
                for character in self._characters.get(letters[start:end], ()):
                    for last, (score, text) in best[start].items():
                        reading = (score + self._log_chance(last, character), text + character)
                        best[end][character] = max(reading, best[end].get(character, reading))
        return max(best[-1].values(), default=(0, ""))[1]

    def _log_chance(self, last: str, character: str) -> float:
        alone = self._uses[character] / self._total
        after_last = self._pairs[last + character] / self._uses[last] if last else alone
        return math.log(_TRUST_IN_PAIRS * after_last + (1 - _TRUST_IN_PAIRS) * alone)
