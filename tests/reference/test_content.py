"""Every language has every page and message, and nothing in them points nowhere."""

import re

import pytest

from referee.catalog.icons import sprites
from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import name_of
from referee.catalog.pages import rulings
from referee.catalog.sets import SETS, Role
from referee.paths import FACTS
from referee.reference.figures import FIGURES
from referee.reference.gallery import PIECES
from referee.reference.markup import FIGURE
from referee.reference.pages import LINK, all_ids, file_of, page, read_text, target_of
from referee.reference.rulings import RANKS
from referee.reference.sources import source_titles
from referee.reference.stamp import is_stale
from referee.translation.catalogs import is_translated, read_catalog
from referee.translation.update import missing_messages, source_messages

COMPLETE = ["en", "ru", "zh", "it"]
PLACEHOLDER = re.compile(r"\{\w*(?=[:}])|%\(\w+\)[sd]|%%?")
COUNTS = {"{n", "%(num)d", "%(num)s"}


def ids_of_sets_not_on_offer():
    files = [path for path in FACTS.glob("*/*.toml") if path.stem not in SETS]
    return {word for path in files for word in re.findall(r"[\w-]+", path.read_text("utf-8"))}


@pytest.mark.parametrize("language", COMPLETE)
def test_no_page_is_missing_or_stray(language):
    found = set(languages()[language].folder.rglob("*.md"))
    wanted = {file_of(id, language) for id in all_ids()}
    assert wanted - found == set()
    assert {path.stem for path in found - wanted} - ids_of_sets_not_on_offer() == set()


@pytest.mark.parametrize("language", list(languages())[1:])
def test_no_translation_is_stale(language):
    files = [file_of(id, language) for id in all_ids()]
    stale = [path.stem for path in files if path.is_file() and is_stale(path)]
    assert stale == [], "Bring them up to date, then run `python -m referee.reference.stamp FILE`."


@pytest.mark.parametrize("language", COMPLETE)
def test_everything_has_a_name_and_every_source_a_title(language):
    column = languages()[language].names_column
    things = [*PIECES, *Role, *(facts.name for facts in SETS.values())]
    assert [id for id in things if name_of(id, language).column != column] == []
    cited = {source.key for ruling in rulings().values() for source in ruling.sources}
    assert cited - source_titles(language).keys() == set()


@pytest.mark.parametrize("language", COMPLETE[1:])
def test_no_message_is_missing(language):
    missing = [message.id for message in missing_messages(language, source_messages())]
    assert missing == [], "Run `python -m referee.translation.update`, and translate what it lists."


@pytest.mark.parametrize("language", languages())
def test_every_page_has_its_fields(language):
    pages = [page(id, language) for id in all_ids()]
    assert [one.id for one in pages if not (one.title and one.summary and one.text.body)] == []


@pytest.mark.parametrize("language", languages())
def test_no_link_is_broken(language):
    texts = {id: read_text(id, language) for id in all_ids()}
    broken = [
        (id, link[0])
        for id, text in texts.items()
        for link in LINK.finditer(f"{text.heading} {text.summary} {text.body}")
        if target_of(link["id"]) is None
    ]
    assert broken == []


@pytest.mark.parametrize("language", languages())
def test_a_translation_draws_the_same_figures(language):
    for id in all_ids():
        figures = FIGURE.findall(read_text(id, language).body)
        assert figures == FIGURE.findall(read_text(id, ENGLISH).body), id
        assert set(figures) <= FIGURES.keys(), id


@pytest.mark.parametrize("language", languages())
def test_a_translation_keeps_its_placeholders(language):
    for message in filter(is_translated, read_catalog(language)):
        if not message.id:
            continue
        sources = message.id if message.pluralizable else [message.id]
        wanted = set(PLACEHOLDER.findall(" ".join(sources)))
        optional = COUNTS if message.pluralizable else set()
        for form in message.string if message.pluralizable else [message.string]:
            assert set(PLACEHOLDER.findall(form)) - optional == wanted - optional, message.id


def test_every_ruling_has_a_known_rank_and_involves_known_things():
    for ruling in rulings().values():
        assert ruling.status in RANKS
        assert all(map(target_of, (ruling.topic, *ruling.involves))), ruling.id


def test_every_card_character_and_event_has_an_icon():
    assert set(PIECES) <= set(sprites())
