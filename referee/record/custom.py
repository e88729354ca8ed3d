"""Custom pieces in a record: `custom "Name" 5` is a character, and `custom "Name"` a card."""

from referee.catalog.custom import LIVES, LONGEST_NAME, Custom, custom, custom_life, is_custom_card
from referee.phrase import say
from referee.record.player_names import clean_name, quoted
from referee.record.text import Unreadable
from referee.record.words import Cursor

_KEYWORD = "custom"


def custom_character(name: str, life: int | None) -> str:
    """The id of a custom character. Raises Unreadable."""
    if life not in LIVES:
        phrase = say(
            "A custom character has from {least} to {most} life.", least=LIVES[0], most=LIVES[-1]
        )
        raise Unreadable(phrase)
    return Custom(_checked(name), life).id


def custom_card(name: str) -> str:
    """The id of a custom card. Raises Unreadable."""
    return Custom(_checked(name)).id


def read_custom_character(cursor: Cursor) -> str | None:
    """Its id, if a custom character comes next."""
    if custom_life(cursor.key or ""):
        return cursor.next().key
    return (
        custom_character(cursor.next().text, cursor.number()) if cursor.accept(_KEYWORD) else None
    )


def read_custom_card(cursor: Cursor) -> str | None:
    """Its id, if a custom card comes next."""
    if not (cursor.key and cursor.key.startswith(_KEYWORD)):  # as its id does too
        return None
    if is_custom_card(cursor.key):
        return cursor.next().key
    return custom_card(cursor.next().text) if cursor.accept(_KEYWORD) else None


def spelt(id: str) -> str:
    """How a record writes a character or a card."""
    piece = custom(id)
    if piece is None:
        return id
    return f"{_KEYWORD} {quoted(piece.name)}" + (f" {piece.life}" if piece.life else "")


def _checked(text: str) -> str:
    name = "".join(filter(str.isprintable, clean_name(text))).strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise Unreadable(say("A custom name has 1 to {most} characters.", most=LONGEST_NAME))
    return name
