"""A ruling never claims more than it knows, and its short answer can't be misread."""

import re

import pytest

from referee.catalog.pages import rulings
from referee.reference.pages import SYMBOL, page, read_text
from referee.reference.sources import documents, source

BARE_OPENINGS = {
    "en": r"(Yes|No|Nobody|Nothing|None)(\s+(to both|by default))?[.,:]",
    "ru": r"(Да|Нет|Никто|Ничего|По умолчанию (да|нет))[.,:]",
    "zh": r"(默认)?(都?不?能|不?是的?|不?会|不?可以|不行|不用|有效|无效|不?算)[。，]",
    "it": r"(Sì|No|Nessuno|Niente)[.,:]",
}


@pytest.mark.parametrize("language", BARE_OPENINGS)
def test_no_short_answer_opens_with_a_bare_yes_or_no(language):
    bare = re.compile(BARE_OPENINGS[language])
    assert [id for id in rulings() if bare.match(page(id, language).summary)] == []


def test_a_ruling_that_cites_no_original_is_second_hand():
    for ruling in rulings().values():
        first_hand = [key for key, _ in ruling.sources if documents()[key].first_hand]
        if ruling.status in ("official", "designer") and not first_hand:
            assert ruling.second_hand, ruling.id


@pytest.mark.parametrize(
    ("id", "badge"),
    [
        ("greg-capped", "Official · Second-hand"),
        ("suzy-stagecoach", "Official · Derived"),
        ("talk-advice", "Designer · Second-hand"),
    ],
)
def test_a_caveat_shows_wherever_the_rank_does(client, id, badge):
    assert badge in client.get(f"/en/rulings/{id}").text
    found = client.get("/en/search", query_string={"q": page(id, "en").title})
    for listing in (client.get("/en/rulings/"), found):
        entry = listing.text.partition(f'href="/en/rulings/{id}"')[2].partition("</li>")[0]
        assert badge in entry


def test_a_source_is_linked_in_the_readers_language_where_it_has_one(monkeypatch):
    monkeypatch.setitem(documents()["hn"].urls, "ru", "https://example.org/ru")
    assert source("hn", "ru").url == "https://example.org/ru"
    assert source("hn", "it").language == "en"


def test_a_source_in_another_language_says_which(client):
    assert "(Italian)" in client.get("/en/rulings/slab-single-missed").text
    assert "(italiano)" not in client.get("/it/rulings/slab-single-missed").text


@pytest.mark.parametrize("language", BARE_OPENINGS)
def test_every_symbol_has_a_drawing_of_its_own(client, language):
    html = client.get(f"/{language}/rules/symbols").text
    drawings = re.findall(r'<svg class="card-symbol".*?>(.*?)</svg>', html, re.DOTALL)
    symbols = SYMBOL.findall(read_text("symbols", "en").body)
    assert len({drawing.strip() for drawing in drawings} - {""}) == len(symbols) == 15
