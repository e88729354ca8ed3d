"""Finds what a whole query names, in any language: in full, by its beginning, or misspelt."""

from bisect import bisect_left, bisect_right
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import Name, all_names, name_of
from referee.catalog.sets import Role
from referee.reference.pages import NAMED_KINDS, all_ids, kind_of, target_of, title_of
from referee.reference.search.things import PIECES_BY_AGE
from referee.reference.search.words import is_han, starting_with, words_of

_MOST = 3


class Origin(IntEnum):
    """Where a reader would know a name from, nearest first."""

    OWN_CARD = auto()
    OTHER_EDITION = auto()
    ENGLISH = auto()
    FOREIGN = auto()


class Match(NamedTuple):
    """One reading of a spelling. Readings sort with the likeliest first."""

    from_middle: bool  # the spelling leaves out the name's first words
    origin: Origin
    order: int
    id: str


class NameFinder:
    """Every spelling of every name, and which of them a reader of one language knows best."""

    def __init__(self, language: str) -> None:
        self._matches: dict[str, list[Match]] = {}
        for order, id in enumerate(dict.fromkeys((*Role, *PIECES_BY_AGE, *all_names()))):
            for name in all_names()[id]:
                origin = _origin(name, language)
                self._add(name.text, Match(False, origin, order, id))
                if origin is Origin.OWN_CARD and not name.text.isascii():
                    self._add(anyascii(name.text), Match(False, Origin.FOREIGN, order, id))
        for id in all_ids():
            if kind_of(id) not in (*NAMED_KINDS, "rulings"):
                self._add(
                    title_of(id, language), Match(False, Origin.OTHER_EDITION, len(all_names()), id)
                )
        for matches in self._matches.values():
            matches.sort()
        self._spellings = sorted(self._matches)
        self._by_length = sorted(self._matches, key=len)

    def exactly(self, words: list[str]) -> list[str]:
        matches = self._matches.get("".join(words), [])
        return _ids([match for match in matches if not match.from_middle])

    def beginning_with(self, words: list[str], *, ordinary: bool) -> list[str]:
        """Words that are `ordinary` in the reader's language aren't taken for a foreign name."""
        matches = [
            match
            for spelling in starting_with("".join(words), self._spellings)
            for match in self._matches[spelling]
            if target_of(match.id) and not (ordinary and match.origin is Origin.FOREIGN)
        ]
        return _ids(sorted(matches, key=lambda match: (match.origin is Origin.FOREIGN, match)))

    def misspelt_as(self, words: list[str], *, ordinary: bool) -> list[str]:
        """Words that are `ordinary` are seldom a slip, so must be very near a long name."""
        typed = "".join(words)
        # A Chinese input method's usual slip is a character that sounds the same.
        if is_han(typed) and len(typed) > 1 and (alike := self.exactly(words_of(anyascii(typed)))):
            return alike
        slips = int(len(typed) > 8) if ordinary else _slips_allowed(typed)
        start = bisect_left(self._by_length, len(typed) - slips, key=len)
        end = bisect_right(self._by_length, len(typed) + slips, key=len)
        whole = self._by_length[start:end]
        found = self._nearest(typed, whole, whole, slips)
        if found or ordinary or len(typed) < 5:
            return found
        longer = starting_with(typed[:2], self._spellings)
        return self._nearest(typed, longer, [one[: len(typed)] for one in longer], slips=1)

    def resembling(self, words: list[str]) -> list[str]:
        near = process.extract(
            "".join(words), self._spellings, scorer=Indel.normalized_similarity, score_cutoff=0.65
        )
        return _ids([self._matches[spelling][0] for spelling, _, _ in near])

    def _nearest(self, typed: str, spellings: list[str], parts: list[str], slips: int) -> list[str]:
        """The readings of the spellings whose parts are the fewest slips from what was typed."""
        near = process.extract(typed, parts, scorer=OSA.distance, score_cutoff=slips, limit=None)
        # A Chinese input method gives a wrong character far more often than an extra one.
        ranked = sorted(
            (is_han(typed) and len(part) < len(typed), match)
            for part, count, place in near
            if count == near[0][1] and count < len(part)
            for match in self._matches[spellings[place]]
        )
        return _ids([match for _, match in ranked])

    def _add(self, name: str, match: Match) -> None:
        words = words_of(name)
        for start in range(len(words) if match.id in all_names() else 1):
            spelling = "".join(words[start:])
            if start == 0 or len(spelling) > 1:
                self._matches.setdefault(spelling, []).append(match._replace(from_middle=start > 0))


name_finder = cache(NameFinder)


def _origin(name: Name, language: str) -> Origin:
    if name == name_of(name.id, language):
        return Origin.OWN_CARD
    if name.column.split("-")[0] == languages()[language].names_column.split("-")[0]:
        return Origin.OTHER_EDITION
    return Origin.ENGLISH if name.column == ENGLISH else Origin.FOREIGN


def _slips_allowed(typed: str) -> int:
    if is_han(typed):
        return (len(typed) > 1) + (len(typed) > 5)
    return (len(typed) > 3) + (len(typed) > 6) + (len(typed) > 11)


def _ids(matches: list[Match]) -> list[str]:
    return list(dict.fromkeys(match.id for match in matches))[:_MOST]
