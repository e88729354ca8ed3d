"""What the engine has to say about a line."""

from enum import Enum, auto
from typing import NamedTuple

from referee.catalog.citations import cite
from referee.phrase import Phrase


class Tone(Enum):
    PLAIN = auto()
    IDLE = auto()  # the line was legal, but had no effect
    WARNING = auto()  # the line was taken, but something is likely amiss
    RETELLING = auto()  # it says what the line did, better than the line alone can


class LifeChange(NamedTuple):
    seat: int
    amount: int  # negative for a wound
    by: int | None = None


class Happening(NamedTuple):
    """Something that follows from a line."""

    phrase: Phrase
    code: str | None = None
    tone: Tone = Tone.PLAIN
    turn: int = 0  # its number: one line can end a turn and begin the next
    seat: int = 0  # whose turn that is
    life: LifeChange | None = None

    @property
    def idle(self) -> bool:
        return self.tone is Tone.IDLE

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
