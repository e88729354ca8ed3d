"""Who won, and what each scheme pays for it."""

from itertools import product

import pytest

from referee.catalog.sets import Role
from referee.clubs.errors import Refused
from referee.clubs.outcomes import ROLE_MIXES, Seat, Winner, judge
from referee.clubs.scoring import SCHEMES
from referee.clubs.tracked import outcome_of
from referee.phrase import Voice
from referee.record.report import check_record
from tests.support.clubs import report, seats


def winners(game):
    found = report(game)
    return " ".join(
        name for name, seat in zip(found.names, found.outcome.seats, strict=True) if seat.won
    )


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("a:S+ b:D c:O d:O e:R", "a b"),
        ("a:S b:D+ c:O d:O e:R", "c d"),
        ("a:S b:D+ c:O d:O e:R+", "c d"),
        ("a:S b:D c:O d:O e:R+", "e"),
        ("a:S b:D c:D d:O e:O f:O g:R+ h:R", "g"),
        ("a:S b:D c:D d:O e:O f:O g:R+ h:R+", "d e f"),
        ("a:D+ b:O+ c:R", "a"),
        ("a:D b:O+ c:R+", "b"),
        ("a:D+ b:O c:R+", "c"),
        ("a:D b:O c:R+", "c"),
    ],
)
def test_the_winners_follow_from_roles_and_survivors(game, expected):
    assert winners(game) == expected


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ("a:S+ b:O", "3 to 8 players, not 2"),
        ("a:S+ b:D c:O d:R", "Sheriff × 1, Outlaw × 2, Renegade × 1"),
        ("a:S+ b:O+ c:O d:R", "isn't over"),
        ("a:S+ b:O c:O d:R+", "isn't over"),
        ("a:D+ b:O+ c:R+", "isn't over"),
        ("a:S b:O c:O d:R", "must have survived"),
    ],
)
def test_an_impossible_result_is_refused_with_the_reason(game, reason):
    with pytest.raises(Refused) as refusal:
        report(game)
    assert reason in " ".join(Voice()(refusal.value.phrase).split())


@pytest.mark.parametrize("size", [size for size in ROLE_MIXES if size > 3])
def test_the_form_and_the_engine_agree_on_every_ending(size):
    roles = list(ROLE_MIXES[size].elements())
    header = "sets: base, dodge-city\nhands: uncounted\n"
    header += "".join(f"player P{seat}: anyone, {role}\n" for seat, role in enumerate(roles))
    for living in filter(any, product([True, False], repeat=size)):
        # Friends fall first and the Sheriff last, so that the game never ends early.
        order = sorted(range(size), key=lambda seat: (roles[seat] is not Role.DEPUTY, seat == 0))
        lines = "".join(f"set P{seat} out as {roles[seat]}\n" for seat in order if not living[seat])
        checked = check_record(header + lines)
        if checked.problem:  # the law had won before the Sheriff could fall
            assert {role for role, alive in zip(roles, living, strict=True) if alive} == {
                Role.DEPUTY
            }
            continue
        tracked = outcome_of(checked.game)
        try:
            assert judge(list(map(Seat, roles, living))).seats == tracked.seats
        except Refused:
            assert tracked is None


def test_a_winner_alone_settles_what_it_can():
    unknown = [seat._replace(alive=None) for seat in seats("a:S b:D c:O d:O e:R").values()]
    law, outlaws = judge(unknown, Winner.LAW), judge(unknown, Winner.OUTLAWS)
    assert [seat.alive for seat in law.seats] == [True, None, False, False, False]
    assert [seat.won for seat in outlaws.seats] == [False, False, True, True, False]


def test_the_last_one_standing_wins_alone_whatever_their_role():
    outcome = judge(list(seats("a:S b:D+ c:O d:O e:R").values()), Winner.SURVIVOR)
    assert SCHEMES["wins"].points(outcome) == [0, 1, 0, 0, 0]


FIVE, SIX, SEVEN = "a:S b:D c:O d:O e:R", "a:S b:D c:O d:O e:R f:O", "a:S b:D c:O d:O e:R f:O g:D"


@pytest.mark.parametrize(
    ("scheme", "table", "living", "fallen", "points"),
    [
        ("championship", FIVE, "a", ["e"], [1200, 1200, 0, 0, 300]),
        ("championship", FIVE, "a", ["c"], [1200, 1200, 0, 0, 0]),
        ("championship", FIVE, "ab", ["e"], [1200, 1200, 0, 0, 0]),
        ("championship", FIVE, "c", [], [0, 0, 1800, 1800, 0]),
        ("championship", FIVE, "e", [], [0, 0, 0, 0, 2400]),
        ("championship", SIX, "a", ["e"], [1600, 1600, 0, 0, 350, 0]),
        ("championship", SIX, "ce", [], [0, 0, 1500, 1500, 0, 1500]),
        ("championship", SIX, "e", [], [0, 0, 0, 0, 2600, 0]),
        ("championship", SEVEN, "a", ["e"], [1200, 1200, 0, 0, 400, 0, 1200]),
        ("championship", SEVEN, "b", [], [0, 0, 1700, 1700, 0, 1700, 0]),
        ("championship", SEVEN, "e", [], [0, 0, 0, 0, 2800, 0, 0]),
        ("championship", "a:S b:O c:O d:R", "a", [], [0, 0, 0, 0]),
        ("czech", "a:S b:O c:O d:R", "a", ["d"], [30, 0, 0, 16]),
        ("czech", "a:S b:O c:O d:R", "bd", [], [0, 20, 16, 1]),
        ("czech", "a:S b:O c:O d:R", "d", [], [4, 0, 0, 50]),
        ("czech", FIVE, "a", ["e"], [35, 20, 0, 0, 24]),
        ("czech", FIVE, "ab", [], [35, 35, 0, 0, 0]),
        ("czech", FIVE, "ce", [], [0, 0, 25, 20, 5]),
        ("czech", FIVE, "e", ["a", "b"], [5, 2, 0, 0, 75]),
        ("czech", FIVE, "e", ["a", "c"], [5, 0, 0, 0, 75]),
        ("older", FIVE, "ab", [], [3000, 2000, 0, 0, 0]),
        ("older", SEVEN, "a", ["e"], [4500, 2100, 0, 0, 2800, 0, 2100]),
        ("older", SIX, "ce", [], [0, 0, 3000, 2400, 1800, 2400]),
        ("older", SIX, "e", [], [600, 0, 0, 0, 9000, 0]),
    ],
)
def test_each_scheme_pays_as_its_source_does(scheme, table, living, fallen, points):
    game = " ".join(seat + "+" * (seat[0] in living) for seat in table.split())
    last_out, before_last = [*fallen, None, None][:2]
    outcome = report(game, last_out=last_out, before_last=before_last).outcome
    assert SCHEMES[scheme].points(outcome) == points
