"""Addresses for other phones, handing over, and whose games a browser is shown."""

import re

import pytest

from tests.support.visitor import HEADER, OUTLAWS_WIN, words


@pytest.fixture
def game(referee):
    return referee.start(HEADER)


def address(reply):
    return re.search(r'class="address"[^>]*>(.*?)<', reply.text)[1]


def path(address):
    return address[address.index("/g/") :]


@pytest.fixture(autouse=True)
def on_a_named_host(app):
    app.config["SERVER_NAME"] = "table.test"


def test_the_watchers_address_opens_in_each_phones_language(referee, watcher, game):
    shared = address(referee.get(f"{game}/share"))
    assert "#" not in shared
    reply = watcher.get(path(shared), headers={"Accept-Language": "it-CH"})
    assert reply.location == game.replace("/en/", "/it/")
    assert "Accept-Language" in reply.vary


def test_only_the_referee_sees_the_key_and_nothing_stores_it(referee, watcher, game):
    assert watcher.get(f"{game}/hand-over").status_code == 403
    assert "Hand over" not in watcher.text(f"{game}/share")
    assert referee.get(f"{game}/hand-over").cache_control.no_store


def test_handing_over_stops_the_old_phone_and_spends_the_key(referee, watcher, game):
    link = address(referee.get(f"{game}/hand-over"))
    take_over = watcher.get(path(link)).location
    watcher.get(take_over)
    assert referee.get(f"{game}/setup").status_code == 200

    assert watcher.post(take_over, {"key": link}).location == game
    assert watcher.get(f"{game}/setup").status_code == 200
    assert referee.get(f"{game}/setup").status_code == 403
    assert "Handed over" in referee.text("/en/")

    refused = referee.post(take_over, {"key": link})
    assert refused.status_code == 422
    assert "has been used" in words(refused)


def test_the_home_page_lists_this_browsers_games_and_no_others(referee, watcher, game):
    referee.start(OUTLAWS_WIN)
    for url in ("/en/", "/en/games/"):
        page = referee.get(url)
        assert "Turn 1: Ann" in words(page)
        assert "The Outlaws win!" in words(page)
        assert page.cache_control.private
        assert "Cookie" in page.vary
        assert "Ann" not in watcher.text(url)


@pytest.mark.parametrize("url", ["/en/", "/en/games/", "/en/rules/distance"])
def test_reading_sets_no_cookie(client, url):
    assert "Set-Cookie" not in client.get(url).headers


def test_the_hand_over_page_says_that_the_game_was_taken(referee, watcher, game):
    watcher.post(f"{game}/take-over", {"key": address(referee.get(f"{game}/hand-over"))})
    page = referee.get(f"{game}/hand-over")
    assert "The game has been taken over." in words(page)
    assert "/take#" not in page.text


def test_the_home_page_resumes_the_latest_game_that_is_still_this_phones(referee, watcher, game):
    referee.start(OUTLAWS_WIN)
    given = referee.start(HEADER)
    watcher.post(f"{given}/take-over", {"key": address(referee.get(f"{given}/hand-over"))})
    assert re.findall(r'resume" href="(.*?)"', referee.get("/en/").text) == [game]
