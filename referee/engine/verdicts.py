"""What the engine has to say about a line."""

from typing import NamedTuple

from referee.catalog.citations import cite
from referee.phrase import Phrase


class Happening(NamedTuple):
    """Something that follows from a line. An idle one says that the line had no effect."""

    phrase: Phrase
    code: str | None = None
    idle: bool = False

    @property
    def page(self) -> str | None:
        return cite(self.code, self.phrase.terms()) if self.code else None


class Refusal(Exception):
    """A line is against the rules. `code` is a page's id, or a table of facts/citations.toml."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(code)
        self.code = code
        self.phrase = phrase
        self.context: set[str] = set()  # ids of what else bears on it

    @property
    def page(self) -> str:
        """The most specific page that says so."""
        return cite(self.code, self.context | self.phrase.terms())


class Waivable(Refusal):
    """A breach of range or of a limit per turn, which the referee may let stand."""


class FaceNeeded(Refusal):
    """The line can't be judged until it says which copy of the card it was."""


class SeatRefusal(Refusal):
    """A header is against the rules, from this seat on."""

    def __init__(self, seat: int, code: str, phrase: Phrase) -> None:
        super().__init__(code, phrase)
        self.seat = seat
