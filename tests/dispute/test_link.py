"""Links: those already given out must open for good, and bad ones must say what is wrong."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.dispute.judgement import judge_dispute
from referee.dispute.link import MAX_CODE, BadLink, pack, read_link, seal
from referee.engine.game import Game
from referee.phrase import Voice
from referee.record.reader import Record

# Each code with the record in it. Add to these; never change one.
FIXTURES = Path(__file__).with_name("fixtures")
KEPT = json.loads((FIXTURES / "links-1.json").read_text("utf-8"))
WITH_POSITIONS = json.loads((FIXTURES / "links-1.1.json").read_text("utf-8"))
ANSWERS = ["no", "yes", "over", "no", "yes"]
CODE = next(iter(KEPT))
HEADER = b"player A: anyone, sheriff\nplayer B: anyone\nplayer C: anyone\nplayer D: anyone\n"


def complaint(code):
    with pytest.raises(BadLink) as error:
        read_link(code)
    return Voice()(error.value.phrase)


@pytest.mark.parametrize(("code", "answer"), list(zip(KEPT, ANSWERS, strict=True)))
def test_a_link_of_version_1_still_opens(code, answer):
    dispute, record = read_link(code), Record("\n".join(KEPT[code]))
    assert (dispute.setup, [*dispute.given, *dispute.asked]) == (record.setup, record.lines())
    assert judge_dispute(dispute).verdict.answer == answer


@pytest.mark.parametrize("code", WITH_POSITIONS, ids=lambda code: code[-8:])
def test_a_what_if_link_of_release_1_1_still_opens(code):
    dispute, record = read_link(code), Record("\n".join(WITH_POSITIONS[code]))
    assert (dispute.setup, [*dispute.given, *dispute.asked]) == (record.setup, record.lines())
    assert Game(record.setup, record.lines()).question


def test_a_link_cut_short_or_changed_anywhere_is_damaged():
    for place, char in enumerate(CODE):
        assert "damaged" in complaint(CODE[:place])
        assert "damaged" in complaint(CODE[:place] + "ab"[char == "a"] + CODE[place + 1 :])


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (seal(CODE[:-16]), "damaged"),
        (seal("1A"), "damaged"),
        ("1é" + CODE[1:], "damaged"),
        (seal("2" + CODE[1:-8]), "newer Referee"),
        ("1" * (MAX_CODE + 1), "longer than"),
        (pack(HEADER + b"\n" * 1_000_000), "longer than"),
        (pack(b""), "no position"),
        (pack(b"\xff\xff"), "no position"),
        (pack(HEADER + b"A juggles"), "no position"),
        (pack(HEADER.replace(b", sheriff", b"")), "must be the Sheriff"),
    ],
    ids=range(10),
)
def test_a_bad_link_says_what_is_wrong(code, words):
    assert words in complaint(code)


def test_a_record_without_a_question_mark_is_all_question():
    assert (
        judge_dispute(read_link(pack(HEADER + b"A draws\nA plays bang on C"))).verdict.answer
        == "no"
    )


@given(st.text() | st.from_regex(r"1[\w-]*", fullmatch=True).map(seal) | st.binary().map(pack))
def test_anything_else_is_refused_in_words(code):
    assert complaint(code)
