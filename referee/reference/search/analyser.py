"""Reads a language's words as meanings, so that a question and a page meet in the same terms."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import snowballstemmer

from referee.catalog.languages import Language
from referee.reference.search.words import words_of

Stems = tuple[str, ...]

# A meaning is a stem, or this sign and the key of a group of synonyms or the id of a thing.
GROUP = "#"
_NOTHING = ""
_SHORTEST_RESTEM = 4


class Token(NamedTuple):
    meaning: str
    wording: str  # the stems that said it


def pairs(tokens: list[Token]) -> list[str]:
    return [f"{first.meaning}+{second.meaning}" for first, second in pairwise(tokens)]


class Analyser:
    """A language's stemmer, and the phrases that have a meaning in it."""

    def __init__(self, language: Language) -> None:
        algorithm = language.search.get("stemmer")
        self._strip_ending = snowballstemmer.stemmer(algorithm).stemWord if algorithm else str
        self._unstemmed = language.search.get("unstemmed", "").split()
        self._stemming = threading.Lock()  # a stemmer holds the word that it is working on
        self.stem = lru_cache(maxsize=20_000)(self._stem)
        self._meanings: dict[Stems, str] = {}
        self._longest: dict[str, int] = {}  # of the phrases that begin with a stem

        listed = [(word, _NOTHING) for word in language.search.get("stop_words", "").split()]
        for key, phrases in language.search.get("synonyms", {}).items():
            listed += [(phrase, GROUP + key) for phrase in phrases.split(";")]
        self.listed = [tuple(words_of(phrase)) for phrase, _ in listed]
        for words, (_, meaning) in zip(self.listed, listed, strict=True):
            self.learn(self.stems(words), meaning)

    def stems(self, words: Iterable[str]) -> Stems:
        return tuple(map(self.stem, words))

    def learn(self, phrase: Stems, meaning: str) -> None:
        """Give a phrase a meaning, unless it has one."""
        if phrase:
            self._meanings.setdefault(phrase, meaning)
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def known_stems(self) -> set[str]:
        return {stem for phrase in self._meanings for stem in phrase}

    def tokens(self, stems: Stems) -> list[Token]:
        """The longest known phrases from left to right, and the stems between; no stop words."""
        tokens, start = [], 0
        while start < len(stems):
            length, meaning = self._phrase_at(stems, start)
            if meaning != _NOTHING:
                tokens.append(Token(meaning, " ".join(stems[start : start + length])))
            start += length
        return tokens

    def _stem(self, word: str) -> str:
        if word in self._unstemmed:
            return word
        # One pass leaves some forms apart: динамит gives динам, but динамитом gives динамит.
        with self._stemming:
            stem: str = self._strip_ending(word)
            while _SHORTEST_RESTEM <= len(shorter := self._strip_ending(stem)) < len(stem):
                stem = shorter
        return stem

    def _phrase_at(self, stems: Stems, start: int) -> tuple[int, str]:
        for length in range(min(self._longest.get(stems[start], 0), len(stems) - start), 0, -1):
            meaning = self._meanings.get(stems[start : start + length])
            if meaning is not None:
                return length, meaning
        return 1, stems[start]
