"""A club without scripts: its links, roster, results, standings and evenings."""

import html
import re

import pytest

from tests.support.clubs import DAY, form_fields
from tests.support.visitor import Visitor, words

LAW = "Ann:S+ Bob:D Cy:O Di:O Ed:R"
OUTLAWS = "Bob:S Ann:D Cy:O+ Di:O Ed:R"
EVENING = f"/evenings/{DAY.toordinal()}"


def organisers_link(organiser):
    return re.search(r"http://\S+#[\w-]+", organiser.page("/organisers"))[0]


def test_a_reader_can_change_nothing(app, organiser, reader):
    organiser.enter(LAW)
    organiser.do(EVENING, action="present", person=[1, 2, 3, 4])
    organiser.do("/tournaments", name="Cup")
    before = organiser.club
    parts = {"lang": "en", "club_id": organiser.id, "number": "1", "table": "t1-1-1", "code": "x"}
    for rule in app.url_map.iter_rules():
        if "POST" in rule.methods and rule.rule.startswith("/<lang:lang>/clubs/<club_id>"):
            own = parts | ({"number": str(DAY.toordinal())} if "evenings" in rule.rule else {})
            path = re.sub(
                r"<(?:\w+:)?(\w+)>", lambda found, own=own: own.get(found[1], "x"), rule.rule
            )
            reply = reader.post(
                path, form_fields(OUTLAWS, name="Mine", names="Zed", strike="", action="present")
            )
            assert reply.status_code >= 400 or rule.endpoint in (
                "club_evenings.listing",
                "club_tracked.new_game",
            ), path
    assert organiser.club is before
    for path in ("/organisers", "/export", f"{EVENING}/sheets"):
        assert reader.get(organiser.url + path).status_code == 403


def test_the_organisers_link_works_on_several_phones_until_it_is_replaced(app, organiser):
    link, phones = organisers_link(organiser), [Visitor(app), Visitor(app)]
    for phone in phones:
        assert phone.post(f"{organiser.url}/join", {"key": link}).status_code == 303
        assert phone.post(f"{organiser.url}/results/new", form_fields(LAW)).status_code == 303
        assert "The Saloon" in phone.text("/en/")
    organiser.do("/organisers")
    assert phones[0].post(f"{organiser.url}/results/new", form_fields(LAW)).status_code == 403
    assert "has been replaced" in words(phones[0].post(f"{organiser.url}/join", {"key": link}))
    organiser.enter(LAW)
    assert organiser.standings()["Ann"] == (3, 3, 3)


def test_a_form_sent_twice_counts_once_but_going_back_for_another_game_counts(organiser):
    assert organiser.enter(LAW, request_id="form") == organiser.enter(LAW, request_id="form")
    organiser.enter(OUTLAWS, request_id="form")
    assert organiser.standings()["Ann"] == (2, 1, 1)


def test_a_refused_form_comes_back_as_it_was_typed(organiser):
    reply = organiser.post(f"{organiser.url}/results/new", form_fields("Ann:S+ Bob:O+ Cy:O Di:R"))
    assert "isn't over while the Sheriff and an enemy" in words(reply)
    assert re.search(r'name="alive-1"[^>]* checked', reply.text)
    assert 'name="name-3" value="Di"' in reply.text


def test_a_correction_and_a_strike_show(organiser, reader):
    organiser.enter(LAW)
    organiser.do("/results/1/correct", **form_fields(OUTLAWS))
    page = reader.text(f"{organiser.url}/results/1")
    assert page.index("The Outlaws win!") < page.index("Before that: The law wins!")
    assert organiser.standings()["Cy"] == (1, 1, 1)

    organiser.do("/results/1", strike="")
    assert organiser.standings() == {}
    assert "Struck" in reader.text(f"{organiser.url}/results")
    organiser.do("/results/1")
    assert "Counted again" in organiser.page("/results/1")
    assert organiser.standings()["Cy"] == (1, 1, 1)


def test_people_are_renamed_merged_and_removed_without_losing_a_game(organiser):
    organiser.enter(LAW)
    organiser.enter(LAW.replace("Ann", "Annie"))
    assert "Merge the two" in organiser.refusal("/people/6/edit", name="ann")
    assert "two people" in organiser.refusal("/people/2/edit", action="merge", into=1)
    organiser.do("/people/6/edit", action="merge", into=1)
    organiser.do("/people/1/edit", name="Anna")
    organiser.enter(LAW.replace("Ann", "Annie"))
    assert organiser.standings()["Anna"] == (3, 3, 3)

    organiser.do("/people/2/edit", action="remove")
    assert set(organiser.standings()) == {"Anna", "Cy", "Di", "Ed"}
    assert "Bob" in organiser.page("/results/1")
    organiser.do("/people", names="Zed")
    organiser.do("/people/6/edit", action="remove")
    assert "Zed" not in organiser.page("/people")


def test_standings_by_evening_season_and_average(organiser):
    organiser.do("/settings", name="The Saloon", season_month=9)
    organiser.enter(LAW, day="2026-08-31")
    organiser.enter(OUTLAWS, day="2026-09-01")
    organiser.enter("Zed:S+ Cy:O Di:O Ed:R", day="2027-01-05")
    assert organiser.standings("period=2025")["Ann"] == (1, 1, 1)
    assert organiser.standings("period=2026")["Ann"] == (1, 0, 0)
    assert set(organiser.standings("period=2027-01-05")) == {"Zed", "Cy", "Di", "Ed"}
    assert "Season 2026–27" in organiser.page("/standings")
    averages = "/standings?period=all&by=average"
    assert "1 Zed 1 1 1.00 2 Ann 2 1 0.50 2 Bob 2 1 0.50 4 Cy" in organiser.page(averages)
    assert "Ed 3 0 0.00 – Zed" in organiser.page(f"{averages}&least=2")
    assert "doesn't pay: 1" in organiser.page("/standings?scoring=championship")
    assert "not confirmed as official" in organiser.page("/standings?scoring=older")


def test_a_clubs_own_table_scores_its_games(organiser):
    organiser.enter(LAW)
    organiser.enter("Ann:S+ Cy:O Di:O Ed:R")
    assert "whole number" in organiser.refusal("/scoring", **{"0-sheriff": "2.5"})
    organiser.do("/scoring", **{"0-sheriff": 3, "4-sheriff": 5, "0-anyone-else": -1})
    assert organiser.standings()["Ann"] == (2, 2, 8)
    assert organiser.standings()["Cy"] == (2, 0, -2)


def test_every_rate_and_count_opens_to_just_its_games(organiser):
    for game in (LAW, LAW, OUTLAWS, "Ann:S Cy:O Di:O Bob:R+", "Cy:S+ Ann:O Bob:O Ed:R"):
        organiser.enter(game, **{"character-0": "el-gringo"})
    pages = "".join(
        organiser.get(organiser.url + path).text
        for path in ("/standings", "/people/1", "/statistics")
    )
    counts = re.findall(r'<a class="figure" href="([^"]*)">(\d+)</a>', pages)
    for address, wins, games in re.findall(
        r'class="rate" href="(.*?)".*?(\d+) of (\d+)', pages, re.S
    ):
        counts.append((address, wins if "winner=" in address else games))
    assert {"partner", "rival", "character", "role", "won", "size"} <= set(
        re.findall(r"(\w+)=", str(counts))
    )
    for address, count in counts:
        assert f"Results {count} game" in re.sub(
            "Kept on.*saved ", "", organiser.text(html.unescape(address))
        )
    person = organiser.page("/people/1")
    assert "Best partners Games won, of those on the same side. Bob 50% 2 of 4" in person
    assert "Sheriff 67% 2 of 3" in person


def test_names_stay_text(organiser):
    name = "<img/src=x>{0}%s"
    organiser.do("/settings", name=name, notes=name)
    organiser.enter(LAW.replace("Ann", name))
    organiser.do(EVENING, action="present", person=[1, 2, 3, 4])
    organiser.do(EVENING, action="draw", round=1, tables=1)
    paths = [
        "/",
        "/standings",
        "/results?player=1",
        "/results/1",
        "/results/new",
        "/people/1",
        "/board",
        EVENING,
        "/game",
    ]
    for path in paths:
        page = organiser.get(organiser.url + path).text
        assert "<img" not in page
        assert "src=x" in page


@pytest.fixture
def evening(organiser):
    organiser.do(EVENING, action="present", names="A, B, C, D, E, F, G, H, I")
    organiser.do(EVENING, action="draw", round=1, tables=2)
    return lambda: organiser.club.evenings[DAY.toordinal()]


def test_an_evening_is_adjusted_by_hand(organiser, evening):
    organiser.do(EVENING, action="draw", round=1, tables=2)  # a second tap
    ((five, four),) = evening().rounds
    organiser.do(EVENING, action="present", names="Late", was=five[1])
    assert "Late has no seat." in organiser.page(EVENING)
    organiser.do(EVENING, action="move 10 2", round=1)
    organiser.do(EVENING, action=f"move {five[3]} 1 0", round=1)
    assert evening().rounds == (((five[3], five[0], five[2], five[4]), (*four, 10)),)


def test_a_tables_code_enters_its_own_result_once(organiser, reader, evening):
    first, second = organiser.table_addresses(organiser.url + EVENING)
    assert first.rpartition("/")[2] not in reader.get(organiser.url + EVENING).text
    names = organiser.club.names(evening().rounds[0][1])
    game = form_fields("{}:S+ {}:O {}:O {}:R".format(*names), day="2020-01-01")
    assert (
        reader.post(
            f"{second.rpartition('/')[0]}/{first.rpartition('/')[2]}/result", game
        ).status_code
        == 403
    )
    assert reader.post(f"{second}/result", game).status_code == 303
    assert "has a result already" in words(reader.post(f"{second}/result", game))
    assert organiser.standings(f"period={DAY}")[names[0]] == (1, 1, 1)
    assert "stay as they are" in organiser.refusal(EVENING, action="redraw", tables=2)

    organiser.do("/organisers")
    assert reader.get(first).status_code == 403
    organiser.do(f"{EVENING}/delete")
    assert "The law wins!" in organiser.page("/results/1")


def test_the_board_is_sent_again_only_when_the_club_changes(organiser, reader):
    live = f"{organiser.url}/board/live"
    seen = {"If-None-Match": reader.get(live).headers["ETag"]}
    assert reader.get(live, headers=seen).status_code == 304
    organiser.enter(LAW)
    assert "Ann" in reader.get(live, headers=seen).text


def test_a_deleted_club_is_gone(organiser, reader):
    organiser.do("/delete")
    assert "no club at this address" in words(reader.get(f"{organiser.url}/"))
    assert "The Saloon" not in organiser.text("/en/clubs/")


@pytest.mark.parametrize("page", ["share", "board"])
def test_an_id_too_long_for_a_code_is_not_found(client, page):
    assert client.get(f"/en/clubs/{'9' * 8000}/{page}").status_code == 404
