"""Dates, amounts and names for a club's templates, which have this module as `words`."""

from datetime import date, datetime

from babel.dates import format_date, format_datetime, get_month_names
from babel.numbers import format_percent, parse_pattern
from flask import g

from referee.clubs.outcomes import headline, side_name
from referee.clubs.periods import Period
from referee.clubs.scoring import PAYEE_NAMES, SCHEME_NAMES, SCHEME_NOTES, Scheme
from referee.phrase import say
from referee.web.language import reader_locale

__all__ = ["PAYEE_NAMES", "SCHEME_NAMES", "SCHEME_NOTES", "headline", "side_name"]

_WHOLE, _HUNDREDTHS = parse_pattern("#,##0"), parse_pattern("#,##0.00")


def day(when: date) -> str:
    return format_date(when, "medium", locale=reader_locale())


def moment(when: datetime) -> str:
    """In UTC, since the server doesn't know the phone's time zone."""
    return f"{day(when.date())}, {format_datetime(when, 'HH:mm', locale=reader_locale())} UTC"


def months() -> dict[int, str]:
    return dict(get_month_names("wide", "stand-alone", reader_locale()))


def period(one: Period) -> str:
    if one.kind == "evening":
        return day(one.first)
    if one.kind == "all":
        return str(g.voice(say("All time")))
    first, last = one.first.year, one.last.year
    years = str(first) if first == last else f"{first}–{last % 100:02}"
    return str(g.voice(say("Season {years}", years=years)))


def percent(share: float) -> str:
    return format_percent(share, locale=reader_locale())


def dollars(amount: float) -> str:
    figure = _WHOLE.apply(abs(float(amount)), reader_locale())
    return f"{'−' if round(amount) < 0 else ''}${figure}"


def points(amount: float, scheme: Scheme) -> str:
    if scheme.dollars:
        return dollars(amount)
    return str(
        (_HUNDREDTHS if isinstance(amount, float) else _WHOLE).apply(amount, reader_locale())
    )
