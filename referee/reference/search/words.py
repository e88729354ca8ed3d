"""Text as words, spelt one way whatever the keyboard. A Chinese character counts as a word."""

import re
import sys
import unicodedata
from bisect import bisect_left

from opencc import OpenCC

_HAN = "\u3400-\u9fff"
_HAN_RUN = re.compile(f"[{_HAN}]+")
_SPACE_BY_HAN = re.compile(f" (?=[{_HAN}])|(?<=[{_HAN}]) ")
_WORD = re.compile(rf"[{_HAN}]|\d+|[^\W\d_{_HAN}]+")
# Not Cyrillic ones: the stemmer needs й.
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_LOOKALIKES = str.maketrans("ёłøœ", "еloo")
_TO_SIMPLIFIED = OpenCC("t2s")


def words_of(text: str) -> list[str]:
    if not text.isascii():
        text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
        text = unicodedata.normalize("NFC", text).translate(_LOOKALIKES)
        text = _HAN_RUN.sub(lambda run: str(_TO_SIMPLIFIED.convert(run[0])), text)
    return _WORD.findall(text.lower())


def is_han(word: str) -> bool:
    return "\u3400" <= word[0] <= "\u9fff"


def size_in_words(word: str) -> float:
    """Most Chinese words have two characters."""
    return 0.5 if is_han(word) else 1


def starting_with(beginning: str, sorted_words: list[str]) -> list[str]:
    start = bisect_left(sorted_words, beginning)
    return sorted_words[start : bisect_left(sorted_words, beginning + chr(sys.maxunicode), start)]


def joined(words: list[str]) -> str:
    """Words as text again, with no spaces beside Chinese characters."""
    return _SPACE_BY_HAN.sub("", " ".join(words))
