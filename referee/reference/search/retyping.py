"""Reads a query that was typed in the wrong keyboard layout, or spelt out in Latin letters."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from anyascii import anyascii

from referee.reference.search.spelling import Speller
from referee.reference.search.words import words_of


class Keyboard:
    """The keys of a language's layout, and the Latin ones that they share."""

    def __init__(self, latin: str, own: str) -> None:
        self._to_own = str.maketrans(latin, own)
        self._to_latin = str.maketrans(own, latin)

    def switched(self, query: str) -> list[str]:
        """The words that the same keys would have typed in the other layout."""
        keys = self._to_own if query.isascii() else self._to_latin
        return words_of(query.lower().translate(keys))


class Transliteration:
    """Finds a language's words by their sound, since everyone spells them in Latin differently."""

    def __init__(self, uses: Counter[str], alike: Mapping[str, str]) -> None:
        self._uses = uses
        self._alike = alike
        self._spelling = re.compile("|".join(map(re.escape, sorted(alike, key=len, reverse=True))))

    def read(self, query: str) -> list[str]:
        # An apostrophe stands for the soft sign, and doesn't end a word.
        words = words_of(re.sub("['’`]", "", query))
        return [self._word(word) if word.isascii() and word.isalpha() else word for word in words]

    def _word(self, latin: str) -> str:
        sound = self._sound(latin)
        if sound not in self._by_sound:
            sound = self._speller.corrected(sound) or sound
        return self._by_sound.get(sound, latin)

    def _sound(self, word: str) -> str:
        letters = re.sub("[^a-z]", "", anyascii(word))
        letters = self._spelling.sub(lambda found: self._alike[found[0]], letters)
        return re.sub(r"(.)\1+", r"\1", letters)

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        """Of the words that sound alike, the commonest."""
        words = (word for word, _ in reversed(self._uses.most_common()) if not word.isascii())
        return {self._sound(word): word for word in words}

    @cached_property
    def _speller(self) -> Speller:
        return Speller(Counter({sound: self._uses[word] for sound, word in self._by_sound.items()}))
