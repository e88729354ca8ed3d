"""Records as people save and paste them, and what is said of one that can't be read."""

import sys
import unicodedata

import pytest

from referee.phrase import Voice
from referee.record.report import check_record
from tests.support.cases import play

HEADER = """\
sets: base, high-noon
player "Ann Lee": Willy the Kid, sheriff
player José: El Gringo
player Cy: Lucky Duke
player Di: Suzy Lafayette
"""
CLEAN = f"""\
{HEADER}set José has Barrel, Schofield
set turn "Ann Lee"
"Ann Lee" plays BANG! (7D) on José  # the "first" shot
José flips 10♠
José takes hit
"""


def verdict(source):
    return check_record(source).as_json(Voice())


def events_changed(change):
    return HEADER + change(CLEAN.removeprefix(HEADER))


SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "notepad": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "tabs": CLEAN.replace(" ", "\t"),
    "no-break-spaces": CLEAN.replace(" ", "\xa0"),
    "ideographic-spaces": CLEAN.replace(" ", "\u3000"),
    "indented": CLEAN.replace("\n", " \n   "),
    "curly-quotes": CLEAN.replace('"Ann Lee"', "“Ann Lee”"),
    "guillemets": CLEAN.replace('"Ann Lee"', "«Ann Lee»"),
    "full-width": CLEAN.translate(str.maketrans(":,()!#7D", "：，（）！＃７Ｄ")).replace(
        "Ｄi", "Di"
    ),
    "emoji-suit": CLEAN.replace("♠", "♠\ufe0f"),
    "no-last-line-break": CLEAN.rstrip(),
    "capitals": events_changed(str.upper),
    "decomposed": events_changed(lambda text: unicodedata.normalize("NFD", text)),
}


@pytest.mark.parametrize("form", SAVED)
def test_it_reads_like_a_clean_one(form):
    assert verdict(CLEAN)["status"] == "legal"
    assert verdict(SAVED[form]) == verdict(CLEAN)


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("", 1, "starts with its players"),
        ("format: 2\n" + HEADER, 1, "newer Referee"),
        ("player Аня: Малыш Билли".encode("cp1251"), 1, "Windows-1251"),
        ("sets: base\nplayer 安娜: anyone".encode("gbk"), 2, "GBK"),
        (HEADER.encode("cp1252"), 3, "Windows-1252"),
        (HEADER + "Cy plays Shcofield", 6, "The nearest is “Schofield”"),
        (HEADER + "Cyy draws", 6, "The nearest is “Cy”"),
        (HEADER + "Cy flips 1H", 6, "not a face"),
        (HEADER + "Cy discards -1", 6, "not a number"),
        (HEADER + "Cy draws twice", 6, "doesn't belong here"),
        (HEADER + '"Ann Lee draws', 6, "not closed"),
        (HEADER + "set seats: Cy, Di", 6, "every player once"),
        (HEADER + "set Cy hand 1\nhands: uncounted", 7, "before the first play"),
        (HEADER + "player CY: anyone", 6, "Two players"),
        (HEADER + "player turn: anyone", 6, "needs double quotes"),
        (f"player {'x' * 41}: anyone", 1, "40 characters"),
        ('player "a\u2028b": anyone', 1, "line break"),
        (HEADER + "#" * 1_000_000, 1, "1 MB"),
        (HEADER + "\n" * 20_000, 20_001, "20,000 lines"),
        (HEADER + "Cy plays a" + "\u0301\u0316" * 200_000, 6, "too long"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_what_is_unreadable_gets_its_line_and_cause(source, line, cause):
    report = verdict(source)
    assert (report["status"], report["problem"]["line"]) == ("unreadable", line)
    assert cause in report["problem"]["message"]


def test_an_illegal_line_is_reported_before_an_unreadable_one_below():
    assert verdict(HEADER + "Cy draws\nnonsense")["status"] == "illegal"


def test_interruptions_nested_without_end_are_unwound():
    nested = "set Cy life 0\nset Di life 1\nset Di life 0\nset Cy life 1\n"
    report = verdict(HEADER + nested * sys.getrecursionlimit() + "set Di life 1")
    assert report["state"]["waiting"] == "Ann Lee"


def test_turning_the_last_event_over_and_over_piles_nothing_up():
    again = 'set event none\nset "Ann Lee" life 5\nset turn "Ann Lee" start\n'
    game = play(HEADER + (again + '"Ann Lee" reveals high-noon\n') * 50)
    assert len(game.table.piles["round"].past) == 1
