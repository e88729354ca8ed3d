"""Players' names: any text on one line, quoted where it could be taken for something else."""

import re
import unicodedata

from referee.phrase import say
from referee.record.text import Unreadable
from referee.record.words import plain

MAX_NAME = 40

# Frozen: a stored name that is bare today must stay readable. Later words are read by context.
KEYWORDS = frozenset(
    """
    ability allow as by chooses dies discard discards dodges draws ends event flips format from hand
    hands has hit life loses none nothing on out passes paying player plays reveals set sets showing
    start takes taking to turn uses variant
    """.split()  # noqa: SIM905
)
_NEEDS_NO_QUOTES = re.compile(r"[^\W_][\w'.-]*")
_FORBIDDEN_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}


def clean_name(text: str) -> str:
    """A name with its spaces tidied. Raises Unreadable if it can't be one."""
    if any(unicodedata.category(char) in _FORBIDDEN_CATEGORIES for char in text.replace("\t", "")):
        raise Unreadable(say("A name can't hold a line break or a control character."))
    name = " ".join(text.split())
    if not name:
        raise Unreadable(say("A name can't be empty."))
    if len(name) > MAX_NAME:
        raise Unreadable(say("A name may have at most 40 characters."))
    return name


def quote_name(name: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(name) and plain(name) not in KEYWORDS:
        return name
    return quoted(name)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
