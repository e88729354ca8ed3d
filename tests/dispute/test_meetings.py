"""A against B."""

from random import Random

import pytest

from referee.dispute.judgement import judge_dispute
from referee.dispute.link import read_link, write_link
from referee.dispute.matchups import about_both
from referee.dispute.meetings import meetings
from referee.engine.sets import PIECES
from tests.dispute.positions import words


@pytest.mark.parametrize(
    ("one", "other", "answers", "said"),
    [
        ("barrel", "bang", ["yes"], "♥ is a miss"),
        ("missed", "bang", ["yes"], "The shot misses Bob."),
        ("beer", "duel", ["yes", "no"], "The hit comes first"),
        ("barrel", "indians", ["no"], "Bob discards a BANG!"),
        ("calamity-janet", "duel", ["yes"], "Ann discards a BANG!"),
        ("mustang", "panic", ["no"], "too far"),
        ("missed", "slab-the-killer", ["yes"], "Bob needs 1 miss"),
        ("beer", "the-reverend", ["no"], "Reverend"),
    ],
)
def test_two_things_meet_in_either_order(one, other, answers, said):
    for found in (meetings(one, other), meetings(other, one)):
        assert [meeting.verdict.answer for meeting in found] == answers
        assert said in words(found[0].verdict.reasons)


def test_things_that_do_not_meet_show_nothing():
    assert meetings("beer", "mustang") == []


@pytest.mark.parametrize(
    ("one", "other", "ruling"),
    [
        ("barrel", "bang", "lasso-weapons"),
        ("missed", "bang", "calamity-limit"),
        ("beer", "duel", "ghost-life"),
    ],
)
def test_a_ruling_that_needs_a_third_thing_is_set_apart(one, other, ruling):
    shared = about_both(one, other)
    assert ruling in shared.with_a_third
    assert ruling not in shared.direct


def test_anything_can_meet_anything_and_opens_as_a_dispute():
    rng = Random(0)
    for id in PIECES:
        for meeting in meetings(id, rng.choice(["bang", "missed", rng.choice(list(PIECES))])):
            again = judge_dispute(read_link(write_link(meeting.dispute))).verdict
            assert again.answer == meeting.verdict.answer


def test_the_page_leads_with_how_they_meet(client):
    page = client.get("/en/versus?a=barrel&b=bang").text
    assert page.index("verdict-answer is-yes") < page.index("/en/rulings/lasso-weapons")
