"""Characters and cards that no set holds: promos, other editions, home-made ones.

Such a piece has a name, and a character its life, but no effect. All of that is spelt in its id, so
it travels wherever an id does: in a record, a position, a link or a key of the screen.
"""

import re
from base64 import b32decode, b32encode
from typing import NamedTuple

CUSTOM_CARD = "custom-card"  # the term for one that has only a number
LONGEST_NAME = 24
LIVES = range(1, 10)

_ID = re.compile(r"custom-(card|[1-9])-([a-z2-7]{2,160})")


class Custom(NamedTuple):
    """A custom character, or with no life a custom card."""

    name: str
    life: int | None = None

    @property
    def id(self) -> str:
        letters = b32encode(self.name.encode()).decode().rstrip("=").lower()
        return f"custom-{self.life or 'card'}-{letters}"


def custom(id: str) -> Custom | None:
    """The custom piece that an id spells, if it spells one."""
    match = _ID.fullmatch(id)
    if match is None:
        return None
    kind, letters = match.groups()
    try:
        name = b32decode(letters.upper() + "=" * (-len(letters) % 8)).decode()
    except ValueError:
        return None
    piece = Custom(name, None if kind == "card" else int(kind))
    return piece if name.isprintable() and len(name) <= LONGEST_NAME and piece.id == id else None


def custom_life(id: str) -> int | None:
    """The life of a custom character. None for anything else."""
    piece = custom(id)
    return piece.life if piece else None


def is_custom_card(id: str) -> bool:
    piece = custom(id)
    return piece is not None and piece.life is None
