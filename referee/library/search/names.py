"""Finds what a whole query names, in any language: in full, by its beginning, or misspelt."""

from bisect import bisect_left, bisect_right
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import Name, all_names, name_of
from referee.library.pages import NAMED_KINDS, all_ids, kind_of, target_of, title_of
from referee.library.search.words import is_han, starting_with, words_of

_MOST = 3


class Match(NamedTuple):
    """One reading of a spelling. Readings sort with the likeliest first."""

    from_middle: bool  # the spelling leaves out the name's first words
    foreignness: int
    order: int
    id: str


class NameFinder:
    def __init__(self, language: str) -> None:
        self._matches: dict[str, list[Match]] = {}
        for order, (id, names) in enumerate(all_names().items()):
            for name in names:
                self._add(name.text, Match(False, _foreignness(name, language), order, id))
        for id in all_ids():
            if kind_of(id) not in (*NAMED_KINDS, "rulings"):
                self._add(title_of(id, language), Match(False, 1, len(all_names()), id))
        for matches in self._matches.values():
            matches.sort()
        self._spellings = sorted(self._matches)
        self._by_length = sorted(self._matches, key=len)

    def exactly(self, words: list[str]) -> list[str]:
        matches = self._matches.get("".join(words), [])
        return _ids([match for match in matches if not match.from_middle])

    def beginning_with(self, words: list[str]) -> list[str]:
        typed = "".join(words)
        matches = [
            match
            for spelling in starting_with(typed, self._spellings)
            for match in self._matches[spelling]
            if target_of(match.id)
        ]
        return _ids(sorted(matches, key=lambda match: (match.foreignness > 2, match)))

    def misspelt_as(self, words: list[str], *, as_meant: bool) -> list[str]:
        """`as_meant` says that the pages use these very words, which makes a slip unlikely."""
        typed = "".join(words)
        slips = int(len(typed) > 8) if as_meant else _slips_allowed(typed)
        if not slips:
            return []
        start = bisect_left(self._by_length, len(typed) - slips, key=len)
        end = bisect_right(self._by_length, len(typed) + slips, key=len)
        near = process.extract(
            typed, self._by_length[start:end], scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        ranked = sorted(
            (distance, len(spelling) < len(typed) and is_han(typed), match)
            for spelling, distance, _ in near
            for match in self._matches[spelling]
            if distance < len(spelling)
        )
        return _ids([match for distance, _, match in ranked if distance == ranked[0][0]])

    def resembling(self, words: list[str]) -> list[str]:
        near = process.extract(
            "".join(words), self._spellings, scorer=JaroWinkler.similarity, score_cutoff=0.6
        )
        return _ids([self._matches[spelling][0] for spelling, _, _ in near])

    def _add(self, name: str, match: Match) -> None:
        words = words_of(name)
        for start in range(len(words) if match.id in all_names() else 1):
            spelling = "".join(words[start:])
            if start == 0 or len(spelling) > 1:
                self._matches.setdefault(spelling, []).append(match._replace(from_middle=start > 0))


name_finder = cache(NameFinder)


def _foreignness(name: Name, language: str) -> int:
    if name == name_of(name.id, language):
        return 0
    if name.column.split("-")[0] == languages()[language].names_column.split("-")[0]:
        return 1
    return 2 if name.column == ENGLISH else 3


def _slips_allowed(typed: str) -> int:
    if is_han(typed):
        return (len(typed) > 1) + (len(typed) > 5)
    return (len(typed) > 3) + (len(typed) > 6) + (len(typed) > 11)


def _ids(matches: list[Match]) -> list[str]:
    return list(dict.fromkeys(match.id for match in matches))[:_MOST]
