"""One language's pages, made ready to be searched, and what they know of a query's words."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from referee.catalog.languages import languages
from referee.reference.pages import all_ids
from referee.reference.search.analyser import GROUP, Analyser, Token, pairs
from referee.reference.search.documents import read_document
from referee.reference.search.mentions import Mentions
from referee.reference.search.pinyin import Pinyin
from referee.reference.search.query import Query, without_description
from referee.reference.search.ranking import Ranker
from referee.reference.search.relevance import Relevance, relevance
from referee.reference.search.retyping import Keyboard, Transliteration
from referee.reference.search.spelling import Speller
from referee.reference.search.things import THINGS, things_in
from referee.reference.search.words import is_han, size_in_words

# Groups of synonyms that only ask for a thing's own page: "how does the Jail card work?"
_ABOUT = {GROUP + "card", GROUP + "work"}
_COMPARE = GROUP + "compare"
_MOST_TOKENS = 30
# Questions are full of stop words and synonyms, which the pages use less.
_USES_OF_A_LISTED_PHRASE = 20


class Index:
    """Reads queries in one language, and ranks its pages for them."""

    def __init__(self, language: str) -> None:
        settings = languages()[language].search
        self._analyser = Analyser(languages()[language])
        documents = [read_document(id, language, self._analyser) for id in all_ids()]
        uses = Counter(word for document in documents for word in document.words)
        uses.update(word for phrase in self._analyser.listed for word in phrase)
        self._speller = Speller(uses)
        self._own_stems = set(self._analyser.stems(uses))

        self._mentions = Mentions(self._analyser, language, documents)
        self._known_stems = self._own_stems | self._analyser.known_stems()
        self._ranker = Ranker(documents, self._analyser)
        self._analyser.stem.cache_clear()  # of every word on every page

        self._describing = settings.get("describing", {})
        self._retypers = []
        if "keyboard" in settings:
            self._retypers.append(Keyboard(**settings["keyboard"]).switched)
        if "transliteration" in settings:
            self._retypers.append(Transliteration(uses, settings["transliteration"]).read)
        if "pinyin" in settings:
            texts = [field for document in documents for field in document.fields]
            texts += self._analyser.listed * _USES_OF_A_LISTED_PHRASE
            self._retypers.append(Pinyin(texts, settings["pinyin"]).read)

    def retyped(self, query: str) -> Iterator[list[str]]:
        """What the query's words would be, for each way of typing the language in Latin letters."""
        return filter(None, (retype(query) for retype in self._retypers))

    def reads_better(self, retyped: list[str], typed: list[str]) -> bool:
        """Whether retyping made the language's own words of most of a query that lacked them."""

        def share_native(words: list[str]) -> float:
            native = [
                word
                for word in words
                if not word.isascii() and (self._is_own(word) or self._speller.corrected(word))
            ]
            return len("".join(native)) / max(1, len("".join(words)))

        return share_native(retyped) > max(0.6, share_native(typed))

    def share_known(self, words: list[str]) -> float:
        return sum(map(self._is_own, words)) / len(words)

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

    def best(self, words: list[str], limit: int) -> tuple[list[str], Relevance]:
        """The ids of the best pages, and how well the first of them meets the query."""
        query = self._understand(words)
        ids = self._ranker.best(query, limit)
        if not ids:
            return [], Relevance.OFF_TOPIC
        return ids, relevance(query, self._ranker.fit(ids[0], query))

    def _understand(self, words: list[str]) -> Query:
        words, described = without_description(words, self._describing)
        mended = self._mended(words)
        tokens = self._tokens(mended)[:_MOST_TOKENS]
        guessed = sum(typed != word for typed, word in zip(words, mended, strict=True))
        return Query(
            tokens=tokens,
            strange=self._count_strange(tokens) + guessed / 2,
            things=things_in(tokens) | self._mentions.namesakes_in(tokens),
            named=self._mentions.surely_in(self._tokens(words)),
            hinted=self._mentions.perhaps_in(self._analyser.stems(mended)),
            described=described,
            has_game_word=bool(described) or any(map(self._mentions.is_game_word, tokens)),
            is_ambiguous=any(map(self._mentions.is_ambiguous, tokens)),
        )

    def _count_strange(self, tokens: list[Token]) -> float:
        """Most characters are on some page, so two side by side that never are make the word."""
        unknown = [
            size_in_words(meaning)
            for meaning, _ in tokens
            if not meaning.startswith(GROUP) and meaning not in self._known_stems
        ]
        never_paired = [
            0.5
            for pair, both in zip(pairs(tokens), pairwise(tokens), strict=True)
            if all(is_han(one.meaning) for one in both) and not self._ranker.has_term(pair)
        ]
        return sum(unknown) + sum(never_paired)

    def _is_own(self, word: str) -> bool:
        return self._analyser.stem(word) in self._own_stems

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
