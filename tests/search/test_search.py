"""Search finds what was meant, and takes any text."""

from collections import defaultdict

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from markupsafe import escape

from referee.catalog.languages import languages
from referee.catalog.names import all_names
from referee.catalog.pages import rulings
from referee.catalog.sets import BASE
from referee.reference.gallery import PIECES, boxes_of_page
from referee.reference.pages import page
from referee.reference.rulings import frequent
from referee.reference.search import search, suggestions


def found(query, language, within=3):
    return [one.id for one in search(query, language).pages[:within]]


def answers(query, language):
    return [one.id for one in search(query, language).answers]


@pytest.mark.parametrize("language", languages())
def test_every_name_in_every_language_finds_its_page(language):
    names = [name for id in PIECES for name in all_names()[id]]
    assert [name for name in names if name.id not in answers(name.text, language)] == []


@pytest.mark.parametrize("language", languages())
def test_the_name_on_the_readers_card_comes_first(language):
    bearers = defaultdict(set)
    for id in PIECES:
        bearers[page(id, language).title].add(id)
    misses = [name for name, ids in bearers.items() if set(found(name, language, len(ids))) != ids]
    assert misses == []


@pytest.mark.parametrize(("query", "language"), [("gold rush", "en"), ("золотая лихорадка", "ru")])
def test_things_that_share_a_name_lead_together_oldest_first(query, language):
    assert answers(query, language) == ["gold-rush", "gold-rush-equipment", "set-gold-rush"]


@pytest.mark.parametrize(
    ("query", "language", "id"),
    [
        ("can I steal a weapon", "en", "steal-weapon"),
        ("la mitraglia conta come bang", "it", "bang-after-gatling"),
        ("last call beer two players", "en", "last-call-not-beer"),
        ("бочка против гатлинга", "ru", "barrel-vs-gatling"),
        ("beer two players", "en", "beer-two-players"),
        ("Lady Rose of Texas", "en", "lady-rose-of-texas"),
        ("bang the dice game", "en", "the-dice-game"),
    ],
)
def test_a_page_that_covers_the_query_is_the_one_answer(query, language, id):
    assert answers(query, language) == [id]


@pytest.mark.parametrize(
    "query",
    [
        "can I paint my mustang purple",  # words that no page has
        "can a mustang drink beer in a duel",  # things that no one page has
        "bomb or jail first",  # Dynamite, or the card called Bomb
    ],
)
def test_pages_that_are_only_near_are_not_called_an_answer(client, query):
    text = client.get("/en/search", query_string={"q": query}).text
    assert "Nothing answers that exactly." in text
    assert "search-answer" not in text
    reply = client.get("/api/v1/search", query_string={"q": query}).json
    assert reply["results"]
    assert reply["answered"] is False


@pytest.mark.parametrize(
    ("query", "language"),
    [("how many cards do you draw in uno", "en"), ("рецепт блинов", "ru"), ("麻将摸几张牌", "zh")],
)
def test_another_game_or_subject_gives_no_results(query, language):
    assert found(query, language) == []
    assert suggestions(query, language) == []


@pytest.mark.parametrize(
    ("typed", "meant", "language"),
    [
        ("vj;yj kb gjcflbnm ithbaf d n.hmve", "можно ли посадить шерифа в тюрьму", "ru"),
        ("<JXRF", "бочка", "ru"),
        ("иуук", "beer", "ru"),
        ("sherif v tyur'me", "шериф в тюрьме", "ru"),
        ("sherif v tjurme", "шериф в тюрьме", "ru"),
        ("dinamit i бочка", "динамит и бочка", "ru"),
        ("jiutong neng dang jiatelin ma", "酒桶能挡加特林吗", "zh"),
        ("shoupaishangxian", "手牌上限", "zh"),
        ("jǐngzhǎng 能进 jian1yu4 吗", "警长能进监狱吗", "zh"),
        ("chongxin xipai", "重新洗牌", "zh"),
        ("炸要", "炸药", "zh"),
    ],
)
def test_a_query_typed_another_way_finds_the_same_page(typed, meant, language):
    assert found(typed, language, 1) == found(meant, language, 1) != []


@pytest.mark.parametrize(
    ("query", "language", "id"),
    [
        ("the guy who takes the cards of the dead", "en", "vulture-sam"),
        ("карта которая лечит всех", "ru", "saloon"),
        ("挨打就摸牌的角色", "zh", "bart-cassidy"),
        ("la carta che cura tutti", "it", "saloon"),
    ],
)
def test_a_description_finds_the_card(query, language, id):
    assert found(query, language, 1) == [id]


@pytest.mark.parametrize("language", languages())
def test_a_base_rulings_question_leads_with_the_base_game(language):
    questions = [page(id, language).title for id, one in rulings().items() if one.set == BASE]
    leaders = {question: found(question, language, 1)[0] for question in questions}
    assert {question: id for question, id in leaders.items() if BASE not in boxes_of_page(id)} == {}


def test_a_question_in_another_language_is_answered_in_the_readers():
    [best, *_] = search("does a barrel work against a gatling", "ru").pages
    assert best.url == "/ru/rulings/barrel-vs-gatling"


def test_the_result_list_shows_a_rulings_short_answer(client):
    response = client.get("/en/search?q=sheriff+behind+bars&embed=1")
    assert escape(page("jail-not-on-sheriff", "en").summary) in response.text
    assert "<html" not in response.text


def test_no_hit_gives_suggestions(client):
    assert search("mstngqq", "en").pages == []
    assert suggestions("mstngqq", "en")[0].id == "mustang"
    text = client.get("/en/search?q=mstngqq").text
    assert "/en/cards/mustang" in text
    assert frequent()[0] in text


def test_the_api_lists_results_best_first(client):
    reply = client.get("/api/v1/search?q=beer&lang=it").json
    [best, *_] = reply["results"]
    assert best == {"id": "beer", "kind": "card", "title": "Birra", "url": "/it/cards/beer"}
    assert reply["answered"] is True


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
