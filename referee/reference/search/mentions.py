"""Finds the things that a question speaks of, by their names and by parts of them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import all_names, name_of
from referee.reference.gallery import PIECES
from referee.reference.pages import target_of
from referee.reference.search.analyser import GROUP, Analyser, Stems, Token
from referee.reference.search.documents import Document
from referee.reference.search.things import GAME_WORDS, PIECES_BY_AGE, THINGS, expansion_of
from referee.reference.search.words import is_han, size_in_words, words_of

# A phrase stands for a thing if this share of the pages that use it are about that thing.
_SHARE_FOR_NICKNAME = 0.8


class Mentions:
    """Teaches an analyser what things are called. Where two share a name, the older has it."""

    def __init__(self, analyser: Analyser, language: str, documents: list[Document]) -> None:
        self._analyser = analyser
        self._sure_wordings: set[str] = set()
        self._bearers: dict[str, set[str]] = defaultdict(set)

        usage = _Usage(documents)
        ids = [id for id in dict.fromkeys((*PIECES_BY_AGE, *all_names())) if target_of(id)]
        own_script = languages()[language].names_column.split("-")[0]
        usual = [
            (id, self._stems(name_of(id, code).text)) for code in (language, ENGLISH) for id in ids
        ]
        for id, phrase in usual:
            self._bearers[" ".join(phrase)].add(id)
            is_own = phrase == self._stems(name_of(id, language).text)
            is_distinctive = sum(map(size_in_words, phrase)) > 1 or not _may_be_everyday_word(id)
            if (is_own and is_distinctive) or usage.is_free_for(id, phrase):
                self._learn(phrase, id, is_sure=True)
        for id in ids:
            for name in all_names()[id]:
                phrase = self._stems(name.text)
                is_own = name.column.split("-")[0] == own_script
                if (is_own and not _may_be_everyday_word(id)) or usage.is_free_for(id, phrase):
                    self._learn(phrase, id, is_sure=is_own)
        for id, phrase in usual:
            for part in _parts(phrase) if id in PIECES else ():
                if usage.is_free_for(id, part):
                    self._learn(part, id, is_sure=PIECES[id].kind == "characters")

    def surely_in(self, tokens: list[Token]) -> frozenset[str]:
        """The things that the tokens call by a name, and not by a word like "horse"."""
        return frozenset(
            THINGS[meaning]
            for meaning, wording in tokens
            if meaning in THINGS and wording in self._sure_wordings
        )

    def namesakes_in(self, tokens: list[Token]) -> frozenset[str]:
        """Everything that bears a name which the tokens surely use: Gold Rush is three things."""
        wordings = self._sure_wordings.intersection(token.wording for token in tokens)
        return frozenset(id for wording in wordings for id in self._bearers.get(wording, ()))

    def is_ambiguous(self, token: Token) -> bool:
        """Whether a word is slang for one thing and the name of another, as "bomb" is."""
        bearers = self._bearers.get(token.wording)
        return bool(bearers and token.meaning in THINGS and THINGS[token.meaning] not in bearers)

    def is_game_word(self, token: Token) -> bool:
        """Whether a token marks a query as about this game. The "coal" of a railcar doesn't."""
        id = THINGS.get(token.meaning)
        if id and _may_be_everyday_word(id):
            return token.wording in self._sure_wordings
        return token.meaning in GAME_WORDS

    def perhaps_in(self, stems: Stems) -> frozenset[str]:
        """Everything whose whole name is among the stems, whatever else they may mean."""
        wordings = map(" ".join, _runs(stems))
        return frozenset(id for wording in wordings for id in self._bearers.get(wording, ()))

    def _stems(self, name: str) -> Stems:
        return self._analyser.stems(words_of(name))

    def _learn(self, phrase: Stems, id: str, *, is_sure: bool) -> None:
        self._analyser.learn(phrase, GROUP + id)
        if is_sure:
            self._sure_wordings.add(" ".join(phrase))


class _Usage:
    """Which pages use each word, and each two words in a row."""

    def __init__(self, documents: list[Document]) -> None:
        self._documents = documents
        self._users: dict[Stems, set[int]] = defaultdict(set)
        for number, document in enumerate(documents):
            for field in document.fields:
                for piece in (*zip(field), *pairwise(field)):
                    self._users[piece].add(number)

    def is_free_for(self, id: str, phrase: Stems) -> bool:
        pieces: list[Stems] = [*pairwise(phrase)] or [phrase]
        using = set.intersection(*(self._users.get(piece, set()) for piece in pieces))
        about = sum(id in self._documents[number].mentions for number in using)
        return about >= _SHARE_FOR_NICKNAME * len(using)


def _may_be_everyday_word(id: str) -> bool:
    """Most who write "switch" or "wanted" have never seen the expansion's card of that name."""
    return id in PIECES and PIECES[id].kind == "cards" and expansion_of(id) is not None


def _runs(stems: Stems) -> Iterator[Stems]:
    for start in range(len(stems)):
        for end in range(start + 1, len(stems) + 1):
            yield stems[start:end]


def _parts(name: Stems) -> Iterator[Stems]:
    """The runs of a name's words that are long enough to tell it by."""
    return (run for run in _runs(name) if len("".join(run)) >= (2 if is_han(run[0]) else 3))
