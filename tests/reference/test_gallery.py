"""What a gallery and a card's page say of each kind of card, and which set a page belongs to."""

import re
from html import unescape

import pytest

from referee.catalog.pages import rulings
from referee.reference.gallery import PIECES, boxes_of_page
from referee.reference.rulings import involving


def words_at(client, url):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", client.get(url).text)).split())


@pytest.mark.parametrize(
    ("id", "box"),
    [
        ("turn", "base"),
        ("about", "base"),
        ("dynamite", "base"),
        ("green-cards", "dodge-city"),
        ("uncle-will", "bullet"),
        ("fistful-stays", "fistful"),
    ],
)
def test_a_page_belongs_first_to_the_box_that_introduced_its_subject(id, box):
    assert boxes_of_page(id)[0] == box


def test_a_page_lists_every_base_ruling_before_any_other():
    for id in PIECES:
        later = [rulings()[ruling].set != "base" for ruling in involving(id)]
        assert later == sorted(later), id


def test_a_search_result_from_an_expansion_says_what_it_is(client):
    assert "Gold Rush Event · High Noon" in words_at(client, "/en/search?q=gold+rush")


@pytest.mark.parametrize(
    ("group", "count"),
    [("orange", 13), ("equipment", 15), ("railcar", 16), ("station", 13), ("locomotive", 2)],
)
def test_each_later_kind_of_card_has_a_filter(client, group, count):
    assert client.get(f"/en/cards/?border={group}").text.count('class="card-face is-') == count


@pytest.mark.parametrize(
    ("id", "facts"),
    [
        ("crate", "Orange: stays in play while it has loads Each use 2 loads"),
        ("a-little-nip", "Brown: used once Upgrade 3 loads"),
        ("shot", "Equipment: used as it is bought Price 1 nugget Set Gold Rush 3 copies"),
        ("pickaxe", "Equipment: stays in play Price 4 nuggets"),
        ("caboose", "Railcar: taken from the train Set The Great Train Robbery"),
    ],
)
def test_a_card_shows_its_kind_and_price(client, id, facts):
    assert facts in words_at(client, f"/en/cards/{id}")
