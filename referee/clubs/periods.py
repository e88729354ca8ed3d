"""The stretches of time that standings cover: an evening, a season, or all time."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, NamedTuple

from referee.clubs.model import Club, Result


class Period(NamedTuple):
    kind: Literal["evening", "season", "all"]
    first: date
    last: date

    @property
    def key(self) -> str:
        """As an address has it: `2026-12-25`, `2026` for the season that began then, or `all`."""
        keys = {"evening": self.first.isoformat(), "season": str(self.first.year), "all": "all"}
        return keys[self.kind]

    def of(self, results: list[Result]) -> list[Result]:
        if self.kind == "all":
            return results
        return [one for one in results if self.first <= one.day <= self.last]


ALL_TIME = Period("all", date.min, date.max)


def evening(day: date) -> Period:
    return Period("evening", day, day)


def season(club: Club, year: int) -> Period:
    first = date(year, club.settings.season_month, 1)
    return Period("season", first, first.replace(year=year + 1) - timedelta(days=1))


def season_of(club: Club, day: date) -> Period:
    return season(club, day.year - (day.month < club.settings.season_month))


def latest_season(club: Club) -> Period:
    """That of the last game, so that a new year doesn't open on an empty table."""
    return season_of(club, club.counted[-1].day) if club.counted else ALL_TIME


def evenings_played(club: Club) -> list[Period]:
    """Newest first."""
    return [evening(day) for day in sorted({one.day for one in club.counted}, reverse=True)]


def seasons_played(club: Club) -> list[Period]:
    """Newest first."""
    return list(dict.fromkeys(season_of(club, one.first) for one in evenings_played(club)))


def parse(club: Club, key: str) -> Period | None:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}", key, re.ASCII):
            return season(club, int(key))
        return ALL_TIME if key == ALL_TIME.key else evening(date.fromisoformat(key))
    return None
