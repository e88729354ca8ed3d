"""Checking what a club's organisers choose for it."""

import unicodedata
from dataclasses import replace

from referee.catalog.sets import BASE, sets_in_play
from referee.clubs.errors import Refused
from referee.clubs.model import Settings
from referee.clubs.outcomes import TABLE_SIZES
from referee.clubs.scoring import ANY_SIZE, OWN, SCHEMES, WINS
from referee.engine.sets import options_in_order
from referee.phrase import say

MOST_TITLE = 80
MOST_NOTES = 4000
MOST_POINTS = 1_000_000


def checked_title(text: str) -> str:
    """The name of a club or a tournament."""
    title = " ".join(_printable(text).split())
    if not title:
        raise Refused(say("A name can't be empty."))
    if len(title) > MOST_TITLE:
        raise Refused(say("This name may have at most {count} characters.", count=MOST_TITLE))
    return title


def checked_settings(settings: Settings) -> Settings:
    """Tidied, and without any set, option or scheme that this release doesn't know."""
    notes = "\n".join(map(_printable, settings.notes.strip().splitlines()))
    if len(notes) > MOST_NOTES:
        raise Refused(say("The notes may have at most {count} characters.", count=MOST_NOTES))
    own = {
        size: one
        for size, one in settings.own_amounts.items()
        if size in (ANY_SIZE, *TABLE_SIZES) and one
    }
    if any(abs(amount) > MOST_POINTS for one in own.values() for amount in one.values()):
        raise Refused(say("An amount may be at most {count}.", count=MOST_POINTS))
    known = settings.scoring in SCHEMES or (settings.scoring == OWN and own)
    return replace(
        settings,
        name=checked_title(settings.name),
        notes=notes,
        sets=tuple(id for id in sets_in_play(settings.sets) if id != BASE),
        options=options_in_order(settings.options),
        scoring=settings.scoring if known else WINS,
        season_month=settings.season_month if 1 <= settings.season_month <= 12 else 1,
        own_amounts=own,
    )


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
