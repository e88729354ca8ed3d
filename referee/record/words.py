"""A line as words, and a cursor over them."""

import re
import unicodedata
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from referee.phrase import say
from referee.record.text import Unreadable

_CURLY = "“”„‟«»「」＂"
_PUNCTUATION = ",:()，、：（）"
_INVISIBLE = "\ufeff\u200b\u200e\u200f"
_MARKS = rf'"{_CURLY}\#＃{_PUNCTUATION}{_INVISIBLE}'  # all that ends a word, other than a space
_BARE_WORD = re.compile(rf"[^\s{_MARKS}]+|[{_PUNCTUATION}]")
_QUOTE_OR_COMMENT = re.compile(f'["{_CURLY}#＃]')
_TOKEN = re.compile(
    rf"""
      (?P<word>{_BARE_WORD.pattern})
    | "(?P<straight>(?:[^"]|"")*+)"
    | [{_CURLY}](?P<curly>(?:[^{_CURLY}]|[{_CURLY}]{{2}})*+)[{_CURLY}]
    | (?P<comment>[\#＃].*)
    | (?P<unclosed>["{_CURLY}])
    """,
    re.VERBOSE,
)
_DOUBLED_CURLY = re.compile(f"[{_CURLY}]{{2}}")
_LONGEST_QUOTATION = 60
_LONGEST_WORD = 200  # Unicode normalisation is quadratic in a run of accents


class Word(NamedTuple):
    text: str
    key: str  # to compare with keywords; empty for quoted text, which is never one


_KEY = attrgetter("key")


def plain(text: str) -> str:
    """Text without its differences of case, width, spacing and apostrophe."""
    if text.isascii():
        return " ".join(text.lower().split())
    text = unicodedata.normalize("NFKC", text).casefold()
    return " ".join(text.replace("’", "'").replace("、", ",").split())


def quotation(text: str) -> str:
    """The reader's own text, fit to be shown in a message."""
    shown = "".join(char if char.isprintable() else "�" for char in text[:_LONGEST_QUOTATION])
    return shown + "…" * (len(text) > _LONGEST_QUOTATION)


@lru_cache(maxsize=1024)
def _bare_word(text: str) -> Word:
    return Word(text, plain(text))


def split_words(line: str) -> list[Word]:
    if len(line) <= _LONGEST_WORD and not _QUOTE_OR_COMMENT.search(line):
        return list(map(_bare_word, _BARE_WORD.findall(line)))
    words = []
    for token in _TOKEN.finditer(line):
        if len(token[0]) > _LONGEST_WORD and token.lastgroup != "comment":
            raise Unreadable(say("“{word}” is too long for a name.", word=quotation(token[0])))
        match token.lastgroup:
            case "word":
                words.append(_bare_word(token[0]))
            case "straight":
                words.append(Word(token["straight"].replace('""', '"'), ""))
            case "curly":
                words.append(Word(_DOUBLED_CURLY.sub('"', token["curly"]), ""))
            case "unclosed":
                raise Unreadable(say("A quotation mark is not closed."))
    return words


class Cursor:
    """A place in a line's words."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._keys = (*map(_KEY, words), None, None)  # one may look past the end
        self.place = 0
        self.key: str | None = self._keys[0]  # of the word that comes next; None at the end

    @property
    def key_after(self) -> str | None:
        """That of the word after the next."""
        return self._keys[self.place + 1]

    def go_to(self, place: int) -> None:
        self.place, self.key = place, self._keys[place]

    def next(self) -> Word:
        if self.key is None:
            last = quotation(self._words[-1].text)
            raise Unreadable(say("Something is missing after “{word}”.", word=last))
        self.place += 1
        self.key = self._keys[self.place]
        return self._words[self.place - 1]

    def accept(self, keyword: str, then: str | None = None) -> bool:
        """Step over a keyword, or two, if they come next."""
        if self.key != keyword or (then and self.key_after != then):
            return False
        self.place += 2 if then else 1
        self.key = self._keys[self.place]
        return True

    def expect(self, keyword: str) -> None:
        if not self.accept(keyword):
            last = quotation(self._words[self.place - 1].text)
            raise Unreadable(say("“{keyword}” must follow “{word}”.", keyword=keyword, word=last))

    def until(self, stops: frozenset[str] = frozenset()) -> str:
        """The text of one word or more, up to a stop or the end."""
        texts = [self.next().text]
        while self.key is not None and self.key not in stops:
            texts.append(self.next().text)
        return " ".join(texts)

    def number(self, least: int = 0) -> int:
        word = self.next()
        if not is_number(word.key) or int(word.key) < least:
            phrase = say(
                "“{word}” is not a number from {least} to 999.",
                word=quotation(word.text),
                least=least,
            )
            raise Unreadable(phrase)
        return int(word.key)

    def finish(self) -> None:
        if self.key is not None:
            raise Unreadable(say("“{word}” doesn't belong here.", word=quotation(self.until())))


def is_number(key: str | None) -> bool:
    return key is not None and key.isascii() and key.isdigit() and len(key) <= 3
