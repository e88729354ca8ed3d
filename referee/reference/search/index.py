"""One language's pages, made ready to be searched, and what they know of a query's words."""

from collections import Counter

from referee.catalog.languages import languages
from referee.reference.pages import all_ids
from referee.reference.search.analyser import GROUP, Analyser, Token, pairs
from referee.reference.search.documents import read_document, teach_names
from referee.reference.search.ranking import Ranker
from referee.reference.search.spelling import Speller
from referee.reference.search.things import THINGS
from referee.reference.search.words import is_han

# Groups of synonyms that only ask for a thing's own page: "how does the Jail card work?"
_ABOUT = {GROUP + "card", GROUP + "work"}
_COMPARE = GROUP + "compare"
_MOST_TOKENS = 30


class Index:
    def __init__(self, language: str) -> None:
        self._analyser = Analyser(languages()[language])
        documents = [read_document(id, language, self._analyser) for id in all_ids()]
        uses = Counter(word for document in documents for word in document.words)
        uses.update(self._analyser.listed_words)
        self._speller = Speller(uses)
        self._own_stems = set(self._analyser.stems(uses))

        teach_names(self._analyser, language, documents)
        self._known_stems = self._own_stems | self._analyser.known_stems()
        self._ranker = Ranker(documents, self._analyser)

    def share_known(self, words: list[str]) -> float:
        return sum(stem in self._own_stems for stem in self._analyser.stems(words)) / len(words)

    def knows_phrase(self, words: list[str]) -> bool:
        """Whether the pages use these words; for Chinese, whether they use them side by side."""
        if self.share_known(words) < 1:
            return False
        if len(words) == 1 or not is_han(words[0]):
            return True
        tokens = self._tokens(words)
        if len(tokens) == 1:
            return tokens[0].meaning.startswith(GROUP)
        return all(map(self._ranker.has_term, pairs(tokens)))

    def things_named(self, words: list[str]) -> list[str]:
        """The thing that the words ask about, or the things they compare, if that is all."""
        meanings = dict.fromkeys(token.meaning for token in self._tokens(words))
        things = [THINGS[meaning] for meaning in meanings if meaning in THINGS]
        if _COMPARE in meanings:
            return things
        return things if len(meanings.keys() - _ABOUT) == 1 else []

    def best(self, words: list[str], limit: int) -> list[str]:
        return self._ranker.best(self._tokens(self._mended(words))[:_MOST_TOKENS], limit)

    def _tokens(self, words: list[str]) -> list[Token]:
        return self._analyser.tokens(self._analyser.stems(words))

    def _mended(self, words: list[str]) -> list[str]:
        mended = []
        for place, word in enumerate(words, 1):
            if self._analyser.stem(word) not in self._known_stems:
                still_typing = place == len(words) and len(word) > 1
                completed = self._speller.completed(word) if still_typing else None
                word = completed or self._speller.corrected(word) or word
            mended.append(word)
        return mended
