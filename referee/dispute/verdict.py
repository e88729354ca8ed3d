"""What the dispute screen says: yes or no, the working, what follows, and the page that says so."""

from dataclasses import dataclass, field
from typing import Literal

from referee.phrase import Phrase

Answer = Literal["yes", "idle", "no", "depends", "outcome", "over"]


@dataclass
class Verdict:
    """An answer in words, with the page that backs it."""

    answer: Answer
    headline: Phrase
    question: Phrase | None = None
    reasons: list[Phrase] = field(default_factory=list)  # the working, then what follows
    page: str | None = None
