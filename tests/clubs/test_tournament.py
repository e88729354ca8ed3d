"""A tournament's secrets, prices, ties and duels."""

from dataclasses import replace

import pytest

from referee.clubs import results, roster, tournament_scores
from referee.clubs.model import Club, Settings, TableId, Tournament
from tests.support.clubs import DAY, form_fields, report
from tests.support.visitor import words

CUP = "/tournaments/1"


@pytest.fixture
def table(organiser):
    """The only table of a tournament for five, and a way to fill in its form."""
    organiser.do("/tournaments", name="Cup", auction="y")
    organiser.do(CUP, action="entrants", names="A, B, C, D, E")
    organiser.do(CUP, action="draw 1")
    names = organiser.club.names(organiser.club.tournaments[1].rounds[0][0])
    (address,) = organiser.table_addresses(organiser.url + CUP)
    return lambda game, **more: organiser.post(
        f"{address}/result", form_fields(game.format(*names), **more)
    )


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ("{}:S+10 {}:D+10 {}:O10 {}:O10 {}:R", "$10 or more, in tens"),
        ("{}:S+10 {}:D+10 {}:O10 {}:O10 {}:R25", "$10 or more, in tens"),
        ("{}:S+10 {}:D+10 {}:O10 {}:O10 Zed:R10", "This table's players are"),
        ("{}:S+10 {}:D10 {}:O10 {}:O10 {}:R10", "Say whether it ended one-on-one"),
    ],
)
def test_a_tables_result_must_fit_the_tournament(table, game, reason):
    assert reason in words(table(game))


def test_a_bid_above_the_balance_is_charged_and_pointed_out(organiser, table):
    table("{}:S+300 {}:D+10 {}:O310 {}:O10 {}:R10")
    page = organiser.page(CUP)
    assert page.count("above their balance") == 1
    assert "bid $310" in page
    assert "−$10 $300 to start" in page
    assert "Not by the official rules" in page


def test_totals_are_secret_until_the_end(organiser, reader, table):
    assert "has no result yet" in organiser.refusal(CUP, action="draw 2")
    table("{}:S+70 {}:D+10 {}:O10 {}:O10 {}:R10")
    for path in (
        CUP,
        "/",
        "/board",
        "/results",
        "/standings?scoring=championship",
        "/people/1",
        "/results.csv",
    ):
        page = reader.get(organiser.url + path).text
        assert "1,430" not in page
        assert "The law" not in page
    assert organiser.standings() == {}
    assert reader.get(f"{organiser.url}/results/1").status_code == 403
    assert reader.get(f"{organiser.url}{CUP}/standings.csv").status_code == 404

    organiser.do(CUP, action="close")
    assert "$1,505 with $75 bonus" in reader.text(organiser.url + CUP)
    assert ",1,1,1430," in reader.get(f"{organiser.url}{CUP}/standings.csv").text
    assert len(organiser.standings()) == 5


def closed(*games, entrants="ABCDEFGHIJ", **details):
    """A tournament in which these games were one round."""
    club, people = roster.enrol(Club(Settings("Club")), entrants)
    tables = tuple(roster.enrol(club, report(game).names)[1] for game in games)
    tournament = Tournament(1, "Cup", DAY, people, rounds=(tables,), closed=True, **details)
    club = club.with_tournament(tournament)
    for number, game in enumerate(games, 1):
        club = results.enter(club, report(game), table=TableId("tournament", 1, 1, number))
    return club, tournament


def order(club, tournament):
    placed = tournament_scores.placings(tournament, tournament_scores.accounts(club, tournament))
    return "".join(club.people[one.account.person].name for one in placed), placed


def test_ties_go_to_the_stronger_opponents_and_then_by_lot():
    games = "A:S+10 B:D+20 C:O50 D:O60 E:R70", "F:S+10 G:D+30 H:O10 I:O10 J:R20"
    names, placed = order(*closed(*games))
    assert names == "FABGHIJCDE"
    # F met 1470, 290, 290 and 280; A met 1480, 250, 240 and 230.
    assert [one.account.marogi for one in placed[:2]] == [582.5, 550]
    assert [one.bonus for one in placed] == [75] * 4 + [0] * 6
    assert [name for name, one in zip(names, placed, strict=True) if one.by_lot] == ["H", "I"]
    assert order(*closed(*games, entrants="JIHGFEDCBA"))[0] == "FABGIHJCDE"


def test_duels_order_the_top_four():
    games = "A:S+10 B:D+20 C:O50 D:O60 E:R70", "F:S+30 G:D+40 H:O10 I:O20 J:R30"
    club, tournament = closed(*games, with_duels=True)
    a, b, f, g = (club.by_name[name].number for name in "abfg")
    for winner, loser in ((g, a), (b, f), (g, b)):
        assert {one.bonus for one in order(club, tournament)[1]} == {0}
        tournament = tournament_scores.set_duel(club, tournament, winner, loser)
    names, placed = order(club, tournament)
    assert (names[:4], [one.bonus for one in placed[:5]]) == ("GBAF", [600, 300, 150, 75, 0])
    assert order(club, tournament_scores.set_duel(club, tournament, f, a))[0][:4] == "GBFA"
    assert tournament_scores.set_duel(club, tournament, a, g).duels == ((b, f), (a, g))

    withdrawn = replace(tournament, duels=((b, f), (b, g)), dropped=(a,))
    assert order(club, withdrawn)[0][:5] == "BGFAH"
