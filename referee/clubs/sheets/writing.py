"""CSV that a spreadsheet opens as it is, in the reader's language."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache

from babel import Locale
from babel.dates import get_month_names
from babel.numbers import get_decimal_symbol, parse_pattern

from referee.catalog.names import name_of
from referee.clubs import tournament_scores
from referee.clubs.model import Club, Result, Tournament
from referee.clubs.outcomes import Seat, Winner, side_name
from referee.clubs.scoring import Scheme
from referee.clubs.sheets.words import Column, answer_of, answer_word, heading
from referee.clubs.standings import Standing
from referee.clubs.tournaments import format_of
from referee.phrase import say
from referee.translation.catalogs import voice

Cell = str | int | None

TEXT_MARK = "'"
_HUNDREDTHS = parse_pattern("0.00")
_BYTE_ORDER_MARK = codecs.BOM_UTF8  # without it, Excel reads UTF-8 as the system's old encoding


def write_sheet(rows: Iterable[Sequence[Cell]], locale: Locale) -> bytes:
    return _BYTE_ORDER_MARK + _written(rows, locale).encode()


def _written(rows: Iterable[Sequence[Cell]], locale: Locale, ending: str = "\r\n") -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=_delimiter(locale), lineterminator=ending).writerows(rows)
    return file.getvalue()


@cache
def _delimiter(locale: Locale) -> str:
    """Where the decimal sign is a comma, spreadsheets expect semicolons between cells."""
    return ";" if get_decimal_symbol(locale) == "," else ","


def as_text(name: str, locale: Locale) -> str:
    """Marked, if a spreadsheet could take it for a formula, a number, a date or a truth value."""
    month = re.fullmatch(r"([^\W\d]+)[\s./-]*\d[\d\s,./-]*", name)
    is_date = month and month[1].lower() in _starts_of_months(locale)
    is_plain = name[0].isalpha() and not is_date and answer_of(name) is None
    return name if is_plain else TEXT_MARK + name


@cache
def _starts_of_months(locale: Locale) -> set[str]:
    names = (one for place in (locale, "en") for one in get_month_names(locale=place).values())
    return {name.lower()[:end] for name in names for end in range(3, len(name) + 1)}


def write_results(
    club: Club, results: Iterable[Result], scheme: Scheme, language: str, locale: Locale
) -> bytes:
    """A row for each player of each game, in the order of Column, as an import reads it.

    A large club has some 70,000 rows, made of few different pieces, so each is written once.
    """
    speak, delimiter = voice(language), _delimiter(locale)
    answers = {answer: answer_word(answer, language) for answer in (True, False, None)}

    texts = {number: as_text(person.name, locale) for number, person in club.people.items()}
    names = {one: _written([[text]], locale, delimiter).encode() for one, text in texts.items()}

    @cache
    def rest(seat: Seat, winner: Winner, last: bool, before_last: bool, points: int) -> bytes:
        cells = (
            name_of(seat.role, language).text,
            answers[seat.alive],
            answers[seat.won],
            speak(side_name(winner)),
            seat.character and name_of(seat.character, language).text,
            seat.bid or None,
            answers[True] if last else None,
            answers[True] if before_last else None,
            points,
        )
        return _written([cells], locale).encode()

    headings = [*(heading(one, language) for one in Column), speak(say("Points"))]
    file = io.BytesIO()
    file.write(write_sheet([headings], locale))
    for result in results:
        winner, seats, last, before_last = result.outcome
        game = f"{result.number}{delimiter}{result.day}{delimiter}".encode()
        rows = zip(result.players, seats, scheme.points(result.outcome), strict=True)
        for place, (person, seat, points) in enumerate(rows):
            ending = rest(seat, winner, place == last, place == before_last, points)
            file.write(game + names[person] + ending)
    return file.getvalue()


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
    return str(_HUNDREDTHS.apply(number, locale))
