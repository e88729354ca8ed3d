"""CSV that a spreadsheet opens as it is, in the reader's language."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from babel import Locale
from babel.dates import get_month_names
from babel.numbers import format_decimal, get_decimal_symbol

from referee.catalog.names import name_of
from referee.clubs import tournament_scores
from referee.clubs.model import Club, Result, Tournament
from referee.clubs.outcomes import Winner, side_name
from referee.clubs.scoring import Scheme
from referee.clubs.sheets.words import Column, answer_of, answer_word, heading
from referee.clubs.standings import Standing
from referee.clubs.tournaments import format_of
from referee.phrase import say
from referee.translation.catalogs import voice

Cell = str | int | None

TEXT_MARK = "'"
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the system's old encoding


def write_sheet(rows: Iterable[Sequence[Cell]], locale: Locale) -> str:
    """Where the decimal sign is a comma, spreadsheets expect semicolons between cells."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if get_decimal_symbol(locale) == "," else ",")
    writer.writerows(rows)
    return _BYTE_ORDER_MARK + file.getvalue()


def as_text(name: str, locale: Locale) -> str:
    """Marked, if a spreadsheet could take it for a formula, a number, a date or a truth value."""
    month = re.fullmatch(r"([^\W\d]+)[\s./-]*\d[\d\s,./-]*", name)
    months = (
        one.lower() for place in (locale, "en") for one in get_month_names(locale=place).values()
    )
    is_date = (
        month and len(month[1]) > 2 and any(one.startswith(month[1].lower()) for one in months)
    )
    is_plain = name[0].isalpha() and not is_date and answer_of(name) is None
    return name if is_plain else TEXT_MARK + name


def result_rows(
    club: Club, results: Iterable[Result], scheme: Scheme, language: str, locale: Locale
) -> list[Sequence[Cell]]:
    """A row for each player of each game, in the form that an import reads."""
    speak = voice(language)
    names = {number: as_text(person.name, locale) for number, person in club.people.items()}
    winners = {winner: speak(side_name(winner)) for winner in Winner}
    answers = {answer: answer_word(answer, language) for answer in (True, False, None)}
    rows: list[Sequence[Cell]] = [
        [*(heading(one, language) for one in Column), speak(say("Points"))]
    ]
    for result in results:
        outcome = result.outcome
        day, points = result.day.isoformat(), scheme.points(outcome)
        for place, (person, seat) in enumerate(zip(result.players, outcome.seats, strict=True)):
            rows.append(  # in the order of Column
                (
                    result.number,
                    day,
                    names[person],
                    name_of(seat.role, language).text,
                    answers[seat.alive],
                    answers[seat.won],
                    winners[outcome.winner],
                    seat.character and name_of(seat.character, language).text,
                    seat.bid or None,
                    answers[True] if place == outcome.last_out else None,
                    answers[True] if place == outcome.before_last else None,
                    points[place],
                )
            )
    return rows


def standing_rows(rows: Iterable[Standing], language: str, locale: Locale) -> list[Sequence[Cell]]:
    titles = say("Place"), say("Player"), say("Games"), say("Wins"), say("Points"), say("Average")
    return [
        [voice(language)(title) for title in titles],
        *(
            (
                row.place,
                as_text(row.name, locale),
                row.games,
                row.wins,
                row.points,
                _decimal(row.average, locale),
            )
            for row in rows
        ),
    ]


def placing_rows(
    club: Club, tournament: Tournament, language: str, locale: Locale
) -> list[Sequence[Cell]]:
    titles = [say("Place"), say("Player"), say("Games"), say("Wins"), say("Score"), say("Marogi")]
    titles += [say("Bonus"), say("Total"), say("Average")]
    rows: list[Sequence[Cell]] = [[voice(language)(title) for title in titles]]
    ranked, rounds = tournament_scores.accounts(club, tournament), format_of(tournament).rounds
    for place, placing in enumerate(tournament_scores.placings(tournament, ranked), 1):
        account = placing.account
        name = as_text(club.people[account.person].name, locale)
        scoring_phase = (
            len(account.payments),
            account.wins,
            account.balance,
            _decimal(float(account.marogi), locale),
        )
        rows.append(
            (
                place,
                name,
                *scoring_phase,
                placing.bonus,
                placing.total,
                _decimal(placing.total / rounds, locale),
            )
        )
    return rows


def _decimal(number: float, locale: Locale) -> str:
    return format_decimal(number, "0.00", locale=locale)
