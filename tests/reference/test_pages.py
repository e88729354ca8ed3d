"""What the reference's routes answer."""

import gzip
import re
from html import unescape

import pytest

from referee.catalog.languages import languages
from referee.catalog.sets import CARDS
from referee.reference.pages import all_ids, page, url_of
from referee.reference.rulings import involving

REFERENCE_LINK = re.compile(
    r'href="(/\w+/(?:rules|cards|characters|events|rulings|about|summary|frequent-disputes)[^"#]*)'
)


def words_in(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", "", response.text)).split())


@pytest.mark.parametrize("language", languages())
def test_every_page_is_reached_from_home_and_is_clean(client, language):
    waiting, seen = set(REFERENCE_LINK.findall(client.get(f"/{language}/").text)), set()
    while waiting := {url for url in waiting - seen if url.startswith(f"/{language}/")}:
        url = waiting.pop()
        seen.add(url)
        response = client.get(unescape(url))
        assert response.status_code == 200, url
        assert "Set-Cookie" not in response.headers, url
        assert not re.search(r"\[\[|\]\]|\{\{|\*\*| style=|<style|<script>", response.text), url
        waiting.update(REFERENCE_LINK.findall(response.text))
    assert {url_of(id, language) for id in all_ids()} <= seen


@pytest.mark.parametrize("url", ["/en/cards/nothing", "/en/cards/distance", "/xx/rules/distance"])
def test_an_unknown_page_is_not_found(client, url):
    assert client.get(url).status_code == 404


def test_a_card_shows_its_copies_by_set_and_every_ruling_with_its_answer(client):
    words = words_in(client.get("/en/cards/dynamite"))
    assert "Base game 1 copy 2 Dodge City 1 copy 10" in words
    assert all(page(id, "en").summary in words for id in involving("dynamite"))


def test_a_card_goes_by_its_printed_name_with_the_english_beside_it(client):
    assert "Отдых Beer" in words_in(client.get("/ru/cards/beer"))


def test_a_ruling_gives_the_answer_then_its_rank_then_its_sources(client):
    words = words_in(client.get("/en/rulings/jail-on-self?embed=1"))
    answer = page("jail-on-self", "en").summary
    assert words.index(answer) < words.index("Disputed") < words.rindex("Sources")


def test_a_second_hand_source_is_marked(client):
    assert "Second-hand" in client.get("/en/rulings/talk-advice").text
    assert "Second-hand" not in client.get("/en/rulings/talk-allowed").text


def test_figures_come_from_the_deck(client):
    words = words_in(client.get("/en/rules/draw-check"))
    assert "25% 20/80" in words
    assert "12.5% 10/80" in words


@pytest.mark.parametrize(
    ("url", "count"),
    [
        ("/en/cards/?set=base", 22),
        ("/en/cards/?set=dodge-city&border=green", 13),
        ("/en/cards/?set=nonsense", len(CARDS)),
        ("/en/characters/?set=bullet", 3),
        ("/en/events/?set=high-noon", 13),
    ],
)
def test_galleries_filter(client, url, count):
    assert client.get(url).text.count('class="card-face is-') == count


@pytest.mark.parametrize("url", ["/en/rules/turn", "/en/cards/beer", "/en/rulings/", "/en/about"])
def test_an_embedded_page_is_only_its_article(client, url):
    fragment = client.get(f"{url}?embed=1").text.strip()
    assert fragment.startswith("<article")
    assert fragment.endswith("</article>")


def test_a_page_is_compressed_on_request_and_not_sent_twice(client):
    plain = client.get("/en/rules/turn", headers={"Accept-Encoding": "gzip;q=0"})
    packed = client.get("/en/rules/turn", headers={"Accept-Encoding": "gzip, br"})
    again = client.get("/en/rules/turn", headers={"If-None-Match": plain.headers["ETag"]})
    assert gzip.decompress(packed.data) == plain.data
    assert again.status_code == 304


def test_a_static_file_is_kept_for_good_only_under_its_hash(client):
    hashed = re.search(r'"(/static/css/base\.css\?v=\w+)"', client.get("/en/about").text)[1]
    assert "immutable" in client.get(hashed).headers["Cache-Control"]
    assert client.get("/static/css/base.css?v=old").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["none.css", "css", "../paths.py", "%00", "x" * 5000])
def test_only_static_files_are_served_as_such(client, path):
    assert client.get(f"/static/{path}").status_code == 404


def test_a_chinese_page_puts_marks_round_the_cards_that_it_links(client):
    text = client.get("/zh/cards/barrel").text
    assert '【<a class="term" href="/zh/cards/duel">决斗</a>】' in text
    assert '【<a class="term" href="/zh/characters/' not in text
    assert "【【" not in text


def test_the_base_games_sheet_lists_no_expansions_weapon(client):
    sheet, rule = client.get("/en/summary").text, client.get("/en/rules/weapons").text
    assert "Winchester" in sheet
    assert "LeMat" not in sheet
    assert re.search(r"LeMat</a> <span[^>]*>The Valley of Shadows<", rule)
