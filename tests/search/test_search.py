"""Search finds what was meant, and takes any text."""

import csv
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from markupsafe import escape

from referee.catalog.languages import languages
from referee.catalog.names import all_names
from referee.reference.gallery import PIECES
from referee.reference.pages import page
from referee.reference.rulings import frequent
from referee.reference.search import search, suggestions


def found(query, language, within=3):
    return [one.id for one in search(query, language)[:within]]


@pytest.mark.parametrize("file", ["tuning.tsv", "held-out.tsv"])
@pytest.mark.parametrize(("questions", "within", "share"), [(False, 1, 0.95), (True, 3, 0.85)])
def test_the_labelled_queries_find_their_pages(file, questions, within, share):
    lines = Path(__file__).with_name(file).read_text("utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    rows = [row for row in rows if (row["kind"] == "question") == questions]
    missed = [
        row["query"]
        for row in rows
        if set(row["expected"].split("|")).isdisjoint(found(row["query"], row["lang"], within))
    ]
    assert len(missed) <= (1 - share) * len(rows), missed


@pytest.mark.parametrize("language", languages())
def test_every_name_in_every_language_finds_its_page(language):
    names = [name for id in PIECES for name in all_names()[id]]
    assert [name for name in names if name.id not in found(name.text, language)] == []


@pytest.mark.parametrize("language", languages())
def test_the_name_on_the_readers_card_comes_first(language):
    assert [id for id in PIECES if found(page(id, language).title, language, 1) != [id]] == []


def test_a_question_in_another_language_is_answered_in_the_readers():
    [best, *_] = search("does a barrel work against a gatling", "ru")
    assert best.url == "/ru/rulings/barrel-vs-gatling"


def test_the_result_list_shows_a_rulings_short_answer(client):
    response = client.get("/en/search?q=sheriff+behind+bars&embed=1")
    assert escape(page("jail-not-on-sheriff", "en").summary) in response.text
    assert "<html" not in response.text


def test_no_hit_gives_suggestions(client):
    assert search("mstngqq", "en") == []
    assert suggestions("mstngqq", "en")[0].id == "mustang"
    text = client.get("/en/search?q=mstngqq").text
    assert "/en/cards/mustang" in text
    assert frequent()[0] in text


def test_the_api_lists_results_best_first(client):
    [best, *_] = client.get("/api/v1/search?q=beer&lang=it").json["results"]
    assert best == {"id": "beer", "kind": "card", "title": "Birra", "url": "/it/cards/beer"}


def test_the_api_refuses_an_unknown_language(client):
    assert client.get("/api/v1/search?q=beer&lang=xx").status_code == 400


@pytest.mark.parametrize("url", ["/en/search", "/api/v1/search"])
def test_a_query_over_the_limit_is_refused_with_the_limit(client, url):
    assert client.get(url, query_string={"q": "a" * 200}).status_code == 200
    refusal = client.get(url, query_string={"q": "a" * 201})
    assert refusal.status_code == 400
    assert "at most 200 characters" in refusal.text


@settings(deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    query=st.text(max_size=200) | st.text("ab é砰的槍ёй'!1\u0301", max_size=12),
    language=st.sampled_from(list(languages())),
)
@example('"><img src=x> {0} %(q)s {{ 1 }} \x00', "en")
@example("the of a", "en")
@example("\ufdfa" * 200, "zh")
def test_any_text_is_a_safe_query(client, query, language):
    response = client.get(f"/{language}/search", query_string={"q": query})
    assert response.status_code == 200
    assert "<img" not in response.text
    assert (
        client.get("/api/v1/search", query_string={"q": query, "lang": language}).status_code == 200
    )
