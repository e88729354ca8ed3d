"""Which pages use each term, and how strongly."""

import math
import struct
from collections import defaultdict
from collections.abc import Mapping

SATURATION, LENGTH_EFFECT = 1.5, 0.5  # BM25's k1 and b

# A page's number and a strength. Most terms are on one page, where a dict would be far larger.
_POSTING = struct.Struct("<Hf")


class Postings:
    """An inverted index, made from each page's weighted count of each term."""

    def __init__(self, counts: Mapping[str, Mapping[str, float]]) -> None:
        self._ids = list(counts)
        self._packed: dict[str, bytes] = defaultdict(bytes)
        lengths = [sum(terms.values()) for terms in counts.values()]
        usual_length = sum(lengths) / len(lengths)
        for number, (terms, length) in enumerate(zip(counts.values(), lengths, strict=True)):
            damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * length / usual_length)
            for term, count in terms.items():
                self._packed[term] += _POSTING.pack(number, count / (count + damping))

    def __contains__(self, term: str) -> bool:
        return term in self._packed

    def strengths(self, term: str) -> dict[str, float]:
        """From 0 to 1, by the id of each page that uses a term."""
        postings = _POSTING.iter_unpack(self._packed.get(term, b""))
        return {self._ids[number]: strength for number, strength in postings}

    def rarity(self, term: str) -> float:
        """0 for a term that no page uses."""
        pages = len(self._packed.get(term, b"")) / _POSTING.size
        return math.log(1 + len(self._ids) / pages) if pages else 0

    @property
    def greatest_rarity(self) -> float:
        return math.log(1 + len(self._ids))
