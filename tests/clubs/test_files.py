"""CSV in and out, and a whole club's export."""

import csv
import io
import json
from datetime import date
from random import Random

import pytest

from referee.clubs import results
from referee.clubs.archive import read_archive
from referee.clubs.errors import Refused
from referee.clubs.sheets.dates import order_of, read_date
from referee.store.club_items import changed_items, size_of
from tests.support.clubs import DAY, Organiser, form_fields, random_report
from tests.support.visitor import words

AWKWARD_NAMES = ["=1+1", "007", "'Tis", "May 5", "TRUE", 'Bob "B", Jr; 2', "Аня", "小明", "@x"]
BY_PLAYER = """\
Date,Game,Player,Role,Alive
2026-03-14,1,Zoë,Sheriff,yes
2026-03-14,1,Bob,Outlaw,no
2026-03-14,1,Cy,Outlaw,no
2026-03-14,1,Di,Renegade,no
2026-03-14,2,Bob,Sheriff,no
2026-03-14,2,Zoë,Outlaw,yes
2026-03-14,2,Cy,Outlaw,no
2026-03-14,2,Di,Renegade,no
"""
BY_GAME = """\
Our league

When,Sheriff,Deputy,Outlaw 1,Outlaw 2,Renegade,Winner
14/03/2026,Zoë,-,Bob,Cy,Di,Zoë
,Bob,,"Zoë, Cy",,Di,Outlaws
"""
STANDINGS = {"Zoë": (2, 2, 2), "Cy": (2, 1, 1), "Bob": (2, 0, 0), "Di": (2, 0, 0)}


@pytest.fixture
def busy(organiser):
    chance = Random(0)
    games = [
        random_report(chance.sample(AWKWARD_NAMES, size), DAY, chance)
        for size in [*range(3, 9)] * 4
    ]
    clubs = organiser.app.extensions["clubs"]
    clubs.change(organiser.id, lambda stored: results.enter_all(stored.club, games), lambda _: None)
    organiser.enter("a:S+1200 b:D c:O d:O e:R", last_out=4)
    organiser.enter("a:S b:D c:O d:O e:R", ending="law")
    organiser.enter("a:D b:O c:R", ending="outlaws")
    organiser.enter("a:S b:D+ c:O d:O e:R", ending="survivor")
    organiser.enter("a:S b:D c:O d:O e:R", ending="nobody")
    return organiser


def games_of(organiser):
    return [results.report_of(organiser.club, one) for one in organiser.club.counted]


@pytest.mark.parametrize(
    ("language", "delimiter"), [("en", ","), ("zh", ","), ("ru", ";"), ("it", ";")]
)
def test_an_export_opens_as_text_and_is_imported_whole(app, busy, language, delimiter):
    url = busy.url.replace("/en/", f"/{language}/")
    standings, sheet = (busy.get(f"{url}/{name}.csv").data for name in ("standings", "results"))
    assert standings.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(standings.decode()), delimiter=delimiter))
    assert {"'=1+1", "'007", "''Tis", "'May 5", "'TRUE", "'@x", "Аня", "小明"} < {
        row[1] for row in rows
    }
    assert all(("," in row[-1]) == (delimiter == ";") for row in rows[1:])

    other = Organiser(app)
    other.import_sheet(sheet)
    assert games_of(other) == games_of(busy)
    assert "In the club already: 29" in other.import_sheet(sheet)


@pytest.mark.parametrize(
    "data",
    [
        BY_GAME.encode(),
        BY_PLAYER.encode("utf-16"),
        BY_PLAYER.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        BY_PLAYER.replace(",", "\t").replace("2026-03-14", "46095").encode(),
        (
            "sep=;\n"
            + BY_PLAYER.replace(",", " ; ")
            .upper()
            .replace("ZOË", "Zoë")
            .replace("BOB", "Bob")
            .replace("CY", "Cy")
            .replace("DI", "Di")
        ).encode(),
        BY_PLAYER.replace("yes", "x").replace("no\n", "\n,,,,\n").encode(),
    ],
    ids=["a row a game", "UTF-16", "Western Excel", "pasted", "capitals", "ticks and gaps"],
)
def test_a_sheet_is_read_as_people_save_it(organiser, data):
    organiser.import_sheet(data)
    assert organiser.standings("period=2026-03-14") == STANDINGS


@pytest.mark.parametrize(
    ("text", "encoding", "winner"),
    [
        (
            "Дата;Шериф;Бандиты;Ренегат;Победитель\n14.03.26;Аня;Боря и Вера;Глеб;Закон",
            "cp1251",
            "Аня",
        ),
        ("Date;Sheriff;Outlaws;Renegade;Winner\n14.03.26;Аня;Боря, Вера;Глеб;law", "cp1251", "Аня"),
        ("日期,警长,歹徒,叛徒,获胜方\n2026年3月14日,小明,小红、小刚,小丽,警长方", "gbk", "小明"),
        ("Date,Sheriff,Outlaws,Renegade,Winner\n2026/3/14,王芳,李雷、张伟,刘洋,law", "gbk", "王芳"),
        (
            "Data;Sceriffo;Fuorilegge;Rinnegato;Superstiti\n14 mar 26;Nicò;Bea e Ugo;Ivo;Nicò",
            "cp1252",
            "Nicò",
        ),
    ],
)
def test_an_old_encoding_is_recognised_and_said(organiser, text, encoding, winner):
    assert "old encoding" in organiser.import_sheet(text.encode(encoding))
    assert organiser.standings("period=2026-03-14")[winner] == (1, 1, 1)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-14T20:00:00Z",
        "14.03.2026",
        "3/14/26 8:30 PM",
        "Sat, March 14, 2026",
        "14-Mar-26",
        "14 марта 2026 г.",
        "20260314",
        "２０２６/３/１４",
    ],
)
def test_dates(text):
    assert read_date(text, order_of([text])) == date(2026, 3, 14)


def test_a_date_that_could_be_two_is_asked_about(organiser):
    sheet = BY_GAME.replace("14/03", "04/03").encode()
    assert "What is 03/04?" in organiser.import_sheet(sheet)
    assert organiser.standings() == {}
    organiser.import_sheet(sheet, order="month-first")
    assert organiser.standings("period=2026-04-03") == STANDINGS


def test_each_bad_row_gets_its_message_and_the_sheet_can_be_mended(organiser):
    faulty = BY_PLAYER.replace("Cy,Outlaw,no\n2026-03-14,2", "Cy,Outlow,no\n2026-03-14,2").replace(
        "Bob,Sheriff,no", "Bob,Sheriff,maybe"
    )
    preview = organiser.import_sheet(f"{faulty}soon,3,Bob,Sheriff,no\nTotal,3".encode())
    for message in (
        "Row 6: “maybe” is neither",
        "Row 8: “Outlow” is not a role",
        "Row 10: “soon” is not a date",
        "Row 11: It names no player",
    ):
        assert message in preview
    assert organiser.standings()["Zoë"] == (1, 1, 1)
    organiser.import_sheet(BY_PLAYER.encode())
    assert organiser.standings() == STANDINGS


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"PK\x03\x04...", "save it as CSV"),
        (b"a,b\n1,2", "headings weren't found"),
        (b" ", "Choose a file"),
        (bytes(range(256)), "headings"),
    ],
)
def test_what_is_no_sheet_is_refused(organiser, data, reason):
    assert reason in organiser.import_sheet(data)


@pytest.fixture
def export(busy):
    busy.do("/settings", name="Салун", notes="Be kind.", sets="dodge-city")
    busy.do("/scoring", **{"0-sheriff": 3})
    busy.do("/results/25/correct", **form_fields("a:S b:D c:O+ d:O e:R"))
    busy.do(f"/evenings/{DAY.toordinal()}", action="present", names="a, b, c, d")
    busy.do(f"/evenings/{DAY.toordinal()}", action="draw", round=1, tables=1)
    busy.do("/tournaments", name="Cup")
    busy.do("/tournaments/1", action="entrants", names="a, b, c, d, e")
    busy.do("/tournaments/1", action="draw 1")
    (table,) = busy.table_addresses(f"{busy.url}/tournaments/1")
    busy.post(f"{table}/result", form_fields("a:S b:D c:O+ d:O e:R"))
    return busy.get(f"{busy.url}/export").data


def test_a_whole_club_is_exported_and_imported(app, busy, export, reader):
    url = reader.post(
        "/en/clubs/", {"import": "", "file": (io.BytesIO(export), "club.json")}
    ).location
    assert app.extensions["clubs"].read(url.split("/")[3]).club == busy.club
    assert reader.get(f"{url}export").data == export
    cut_short = reader.post(
        "/en/clubs/", {"import": "", "file": (io.BytesIO(export[:-9]), "club.json")}
    )
    assert "cut short" in words(cut_short)


def test_a_damaged_export_is_refused_or_else_sound(export):
    whole = json.loads(export)
    whole["results"] = [one for one in whole["results"] if "earlier" in one or "table" in one]

    def leaves(node):
        for key, value in node.items() if isinstance(node, dict) else enumerate(node):
            yield node, key
            if isinstance(value, dict | list):
                yield from leaves(value)

    refused = 0
    for node, key in list(leaves(whole)):
        sound = node[key]
        for node[key] in (None, 10**9, "\ud800", [], 1e999):
            try:
                size_of(changed_items(None, read_archive(json.dumps(whole).encode())))
            except Refused:
                refused += 1
        node[key] = sound
    assert refused > 500
    whole["results"][0]["players"][0] = 99
    with pytest.raises(Refused) as refusal:
        read_archive(json.dumps(whole).encode())
    assert refusal.value.phrase.args == {"place": "results[0]"}
