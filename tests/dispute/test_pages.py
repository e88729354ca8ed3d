"""What the dispute routes answer."""

import re
from html import unescape

import pytest

from referee.catalog.languages import languages
from referee.catalog.pages import rulings
from referee.catalog.sets import CHARACTERS
from referee.dispute.link import pack, read_link, write_link
from referee.dispute.matchups import about_both, at_table
from referee.dispute.model import MOST_MISFITS, Dispute
from tests.dispute.positions import after
from tests.support.cases import play

SITE = "http://table.test"
GAME = """hands: uncounted
player Ann: slab-the-killer, sheriff
player "<b>Bob": suzy-lafayette, renegade
player Cy: lucky-duke, outlaw
player Di: anyone, outlaw
Ann plays bang on Di
"""


@pytest.fixture
def game_id(client):
    return client.post("/api/v1/games", json={"record": GAME}).json["id"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "path",
    [
        "dispute",
        "dispute?ask=reach&players=3&tap=seat-1",
        "dispute?ask=winner&players=8",
        "dispute?ask=x&players=99&tap=no/such/tap&game=../%0a",
        "dispute?tap=table/table/undo",
        "dispute/link",
        "versus?a=barrel&b=barrel",
        "versus?b=lasso&a=%00",
        "odds?deck=dodge-city&event=hangover",
        "odds?deck=x&event=beer",
    ],
)
def test_a_page_answers_whatever_it_is_asked_and_sets_no_cookie(client, language, path):
    response = client.get(f"/{language}/{path}", base_url=SITE, follow_redirects=True)
    assert response.status_code == 200
    assert "Set-Cookie" not in response.headers
    assert not re.search(r" style=|<style|<script>", response.text)


def test_a_link_opens_in_the_browser_s_language(client):
    code = write_link(Dispute.new())
    response = client.get(f"/d/{code}", headers={"Accept-Language": "it"})
    assert response.location == f"/it/dispute?d={code}"


@pytest.mark.parametrize(
    "path", ["/d/", "/d/1abc", "/d/a/b", "/en/dispute?d=", "/en/dispute/link?d=1"]
)
def test_a_damaged_link_gets_a_page_that_says_so(client, path):
    response = client.get(path)
    assert response.status_code == 400
    assert "damaged or cut short" in response.text


def test_a_link_too_long_for_a_qr_code_is_still_shown(client):
    page = client.get("/en/dispute/link", base_url=f"{SITE}/{'x' * 3000}").text
    assert 'class="address"' in page
    assert "qr-code" not in page


def test_a_watcher_may_ask_what_if_and_learns_no_role(client, game_id):
    before = client.get(f"/api/v1/games/{game_id}").json
    page = client.get(f"/en/games/{game_id}/what-if", follow_redirects=True)
    assert "Di needs 2 misses" in page.text
    assert "<b>Bob" not in page.text
    assert f'href="/en/games/{game_id}"' in page.text
    roles = [seat.role for seat in read_link(page.request.args["d"]).setup.seats]
    assert roles == ["sheriff", None, None, None]
    client.get(page.request.url + "&tap=hit", follow_redirects=True)
    assert client.get(f"/api/v1/games/{game_id}").json == before


def test_a_shared_what_if_does_not_give_the_game_away(client, game_id):
    query = client.get(f"/en/games/{game_id}/what-if").location.partition("?")[2]
    page = client.get(f"/en/dispute/link?{query}", base_url=SITE).text
    assert game_id not in re.search(r'class="address"[^>]*>([^<]+)', page)[1]


def test_a_game_lists_only_the_rulings_that_can_come_up(client, game_id):
    found = at_table(play(GAME).table)
    everything = found.between + [id for ids in found.by_character.values() for id in ids]
    assert "suzy-vs-slab" in found.between
    assert "slab-vs-barrel" in found.by_character["slab-the-killer"]
    assert not {"suzy-vs-gringo", "sniper-slab"} & set(everything)
    assert "/en/rulings/suzy-vs-slab" in client.get(f"/en/games/{game_id}/rulings").text


def test_a_clash_is_between_two_characters_or_more():
    for ruling in rulings().values():
        assert not ruling.clash or len(CHARACTERS.keys() & ruling.involves) > 1, ruling.id


def test_a_against_b(client):
    assert about_both("slab-the-killer", "barrel").direct[0] == "slab-vs-barrel"
    assert "/en/versus?a=barrel&b=jourdonnais" in unescape(client.get("/en/cards/barrel").text)
    fallback = client.get("/en/versus?a=beer&b=mustang").text
    assert "No ruling is about just these two" in fallback
    assert "/en/cards/mustang" in fallback


def test_the_cast_has_local_names_and_the_link_has_none(client):
    pages = {code: client.get(f"/{code}/dispute").text for code in ("en", "ru")}
    assert ">Ann</bdi>" in pages["en"]
    assert ">Аня</bdi>" in pages["ru"]
    assert all(write_link(Dispute.new()) in page for page in pages.values())
    assert ">Аня</bdi>" in client.get("/ru/rulings/slab-vs-barrel").text


@pytest.mark.parametrize("names", ["Ann Bob Cy Di", "Аня Боря Вера Гриша"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_real_players_keep_their_names(client, language, names):
    first, *others = names.split()
    record = f"player {first}: anyone, sheriff\n" + "".join(f"player {n}: anyone\n" for n in others)
    id = client.post("/api/v1/games", json={"record": record}).json["id"]
    page = client.get(f"/{language}/games/{id}/what-if", follow_redirects=True)
    assert f">{first}</bdi>" in page.text
    assert read_link(page.request.args["d"]).setup.names == tuple(names.split())


def tapped(client, address, *paths):
    for path in paths:
        address = client.get(f"{address}&tap={path}").location
    return address


def test_undo_takes_back_one_tap_of_any_kind(client):
    addresses = [f"/en/dispute?d={write_link(Dispute.new())}"]
    for path in ("seat-1/life-1", "bang/seat-1", "beer", "table/players-7", "table/afresh"):
        addresses.append(tapped(client, addresses[-1], path))
    for earlier in reversed(addresses[:-1]):
        assert tapped(client, addresses.pop(), "undo") == earlier


def test_undo_in_a_shared_link_takes_back_the_last_move(client):
    address = f"/en/dispute?d={write_link(after('bang/seat-1 hit'))}&was=damaged"
    assert tapped(client, address, "undo").endswith(write_link(after("bang/seat-1")))


def test_the_address_stays_short_however_many_taps(client):
    start = f"/en/dispute?d={write_link(Dispute.new())}"
    assert len(tapped(client, start, *["seat-1/life-1", "seat-1/life-2"] * 40)) < 2200


def position_page(client, lines):
    return client.get(f"/en/dispute?d={pack(f'{GAME}{lines}#? play'.encode())}")


def test_a_position_that_is_mostly_against_the_rules_is_refused_in_words(client):
    misfit = "Cy dies\nset Cy life 2\n"
    assert position_page(client, misfit * MOST_MISFITS).status_code == 200
    assert "breaks the rules too often" in position_page(client, misfit * (MOST_MISFITS + 1)).text


def test_a_line_that_is_passed_over_again_and_again_counts_once(client):
    assert position_page(client, "Cy dies\nAnn dies\n" * 1000).status_code == 200


def test_a_line_that_was_passed_over_is_tried_again_once_the_game_has_changed():
    record = GAME + "Cy takes hit\nDi takes hit\nAnn plays duel on Cy\nCy takes hit\n#? play"
    assert read_link(pack(record.encode())).position().table.players[2].life == 3
