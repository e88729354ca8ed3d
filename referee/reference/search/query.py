"""A question, as search has understood it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from referee.reference.pages import NAMED_KINDS
from referee.reference.search.analyser import Token
from referee.reference.search.words import joined, size_in_words, words_of


class Query(NamedTuple):
    """The meanings of a query's words, and what else they give away."""

    tokens: list[Token]
    strange: float  # how many of its words no page uses; one that could be mended counts as half
    things: frozenset[str]  # those that it speaks of in any way
    named: frozenset[str]  # those of them that it surely calls by name
    hinted: frozenset[str]  # things that it may name, by an everyday word such as "escape"
    described: tuple[str, ...]  # the kinds of page that it describes one of, if it does
    has_game_word: bool
    is_ambiguous: bool

    @property
    def familiarity(self) -> float:
        """The share of its words that the pages use."""
        return 1 - self.strange / sum(size_in_words(token.meaning) for token in self.tokens)


def without_description(
    words: list[str], patterns: Mapping[str, list[str]]
) -> tuple[list[str], tuple[str, ...]]:
    """The words without their "the guy who", and the kinds of page that those words ask for."""
    text = joined(words)
    for kind, of_kind in patterns.items():
        for pattern in of_kind:
            if found := re.search(pattern, text):
                kept = (text[: found.start()], *found.groups(""), text[found.end() :])
                return words_of(" ".join(kept)), NAMED_KINDS if kind == "any" else (kind,)
    return words, ()
