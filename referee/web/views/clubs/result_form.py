"""The form for a result: a row for each seat, and what its script needs to say who has won."""

from collections.abc import Sequence
from datetime import date
from itertools import product
from typing import NamedTuple, Self

from flask import g, request

from referee.catalog.sets import CHARACTERS, Role
from referee.clubs.errors import Refused
from referee.clubs.outcomes import (
    ROLE_MIXES,
    TABLE_SIZES,
    TEAMS,
    Outcome,
    Seat,
    Winner,
    headline,
    judge,
    may_end_in_duel,
    wrong_roles,
)
from referee.clubs.results import Report
from referee.clubs.sheets.importing import read_price
from referee.phrase import say
from referee.web.views.clubs.common import posted_day

ROWS = max(TABLE_SIZES)


class Row(NamedTuple):
    """As typed. Most seats hold an Outlaw who is out, so that costs no tap."""

    name: str = ""
    role: str = Role.OUTLAW
    alive: bool = False
    character: str = ""
    price: str = ""


class ResultForm(NamedTuple):
    """What the form shows. `last_out` and `before_last` hold a row's number, `no`, or nothing."""

    rows: Sequence[Row] = ()
    day: str = ""
    ending: str = ""  # a winner, where that doesn't follow from roles and survivors
    last_out: str = ""
    before_last: str = ""

    @classmethod
    def of_report(cls, report: Report) -> Self:
        outcome = report.outcome
        rows = [
            Row(name, seat.role, bool(seat.alive), seat.character or "", str(seat.bid or ""))
            for name, seat in zip(report.names, outcome.seats, strict=True)
        ]
        stated = outcome.winner not in TEAMS or any(one.alive is None for one in outcome.seats)
        return cls(
            rows,
            report.day.isoformat(),
            outcome.winner if stated else "",
            _answer(outcome, outcome.last_out, Role.RENEGADE),
            _answer(outcome, outcome.before_last, Role.DEPUTY),
        )

    @classmethod
    def posted(cls) -> Self:
        text = request.form.get
        rows = [
            Row(
                text(f"name-{row}", "").strip(),
                text(f"role-{row}", ""),
                f"alive-{row}" in request.form,
                text(f"character-{row}", ""),
                text(f"price-{row}", "").strip(),
            )
            for row in range(ROWS)
        ]
        return cls(rows, *(text(name, "") for name in cls._fields[1:]))

    @property
    def all_rows(self) -> list[Row]:
        return [*self.rows, *[Row()] * (ROWS - len(self.rows))]

    def report(self, day: date | None = None, *, paid_duel: bool = False) -> Report:
        """With `paid_duel`, a last one-on-one that may have been must be asked after."""
        taken = {str(number): row for number, row in enumerate(self.rows) if row.name}
        stated = Winner(self.ending) if self.ending in list(Winner) else None
        seats = [_seat(row, unknown=stated in TEAMS) for row in taken.values()]
        places = {number: place for place, number in enumerate(taken)}
        outcome = judge(seats, stated, places.get(self.last_out), places.get(self.before_last))
        if paid_duel and may_end_in_duel(outcome) and not self.last_out:
            raise Refused(
                say("Say whether it ended one-on-one between the Sheriff and the Renegade.")
            )
        return Report(day or posted_day(), tuple(row.name for row in taken.values()), outcome)


def _answer(outcome: Outcome, place: int | None, role: Role) -> str:
    if place is None:
        return ""
    return str(place) if outcome.seats[place].role is role else "no"


def _seat(row: Row, *, unknown: bool) -> Seat:
    if row.role not in list(Role):
        raise Refused(say("“{text}” is not a role.", text=row.role[:40]))
    character = row.character if row.character in CHARACTERS else None
    price = read_price(row.price) if row.price else 0
    return Seat(Role(row.role), None if unknown else row.alive, character, price)


def verdicts() -> dict[int, object]:
    """What to say of every table, so that the script holds no rule and needs no network.

    A table is found by its counts of each role, and its ending by the counts of those alive.
    """
    tables: dict[int, object] = {}
    for size, mix in ROLE_MIXES.items():
        counts = [mix[role] for role in Role]
        endings = {
            _key(living): _verdict(counts, living)
            for living in product(*(range(n + 1) for n in counts))
        }
        tables[size] = {
            "roles": _key(counts),
            "wrongRoles": g.voice(wrong_roles(size)),
            "endings": endings,
        }
    return tables


def _key(counts: Sequence[int]) -> str:
    return "".join(map(str, counts))


def _verdict(counts: Sequence[int], living: Sequence[int]) -> dict[str, object]:
    seats = [
        Seat(role, place < alive)
        for role, count, alive in zip(Role, counts, living, strict=True)
        for place in range(count)
    ]
    try:
        outcome = judge(seats)
    except Refused as refusal:
        return {"text": g.voice(refusal.phrase)}
    asks = "last_out" if may_end_in_duel(outcome) else None
    if outcome.winner is Winner.RENEGADE and all(counts):
        asks = "before_last"
    return {"text": g.voice(headline(outcome.winner)), "possible": True, "asks": asks}
