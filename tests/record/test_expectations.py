"""The `#=` comments, and that a case fails when one doesn't hold."""

import pytest

from referee.record.expectations import Expectation, read_expectations
from referee.record.text import Unreadable
from tests.support.cases import run_case

RECORD = "player Ann: anyone, sheriff\nplayer Bob: anyone\nplayer Cy: anyone\nplayer Di: anyone\n"


def test_each_is_about_the_last_line_above():
    text = "Ann draws\n\n# why\n#= Bob life -1 hand 2\n#= Bob has scope,barrel\n#= winner none"
    assert read_expectations(text) == [
        Expectation(1, "life", -1, "Bob"),
        Expectation(1, "hand", 2, "Bob"),
        Expectation(1, "has", ("barrel", "scope"), "Bob"),
        Expectation(1, "winner"),
    ]


@pytest.mark.parametrize("comment", ["Bob", "Bob life", "Bob life x", "Bob luck 3", "refuse"])
def test_a_slip_is_unreadable(comment):
    with pytest.raises(Unreadable) as caught:
        read_expectations(f"Ann draws\n#= {comment}")
    assert caught.value.line == 2


@pytest.mark.parametrize(
    "comment",
    [
        *("Bob life 3", "Ann hand 5", "Ann reach 2", "Bob has barrel", "Bob out", "Ann sees Cy 1"),
        *("turn Bob", "waiting Bob", "winner law", "refused", "idle", "cites beer"),
    ],
)
def test_a_case_fails_on_what_is_not_so(comment):
    with pytest.raises(AssertionError):
        run_case(f"{RECORD}Ann draws\n#= {comment}")
