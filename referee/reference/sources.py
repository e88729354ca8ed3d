"""The documents that rulings cite, and where a reader finds each."""

import tomllib
from functools import cache
from typing import NamedTuple

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.pages import facts_by_set, rulings
from referee.catalog.sets import SETS


class Document(NamedTuple):
    """An entry of facts/sources/."""

    urls: dict[str, str]  # by language, the one that was consulted first
    first_hand: bool


class Source(NamedTuple):
    """A document as it is shown to one reader."""

    title: str
    at: str
    url: str | None
    language: str  # of what the address leads to


@cache
def documents() -> dict[str, Document]:
    found = {}
    for of_set in facts_by_set("sources").values():
        for key, facts in of_set.items():
            urls = {facts.get("language", ENGLISH): facts["url"]} if "url" in facts else {}
            found[key] = Document(
                urls | facts.get("translations", {}), facts.get("first_hand", False)
            )
    return found


def source(key: str, language: str, at: str = "") -> Source:
    """A document, linked in the reader's language where it exists in that."""
    urls = documents()[key].urls
    linked = language if language in urls else next(iter(urls), language)
    title = (source_titles(ENGLISH) | source_titles(language))[key]
    return Source(title, at, urls.get(linked), linked)


def sources_of(id: str, language: str) -> list[Source]:
    return [source(key, language, at) for key, at in rulings()[id].sources]


@cache
def source_titles(language: str) -> dict[str, str]:
    titles: dict[str, str] = {}
    for set_id in SETS:
        path = languages()[language].folder / "sources" / f"{set_id}.toml"
        if path.is_file():
            titles |= tomllib.loads(path.read_text(encoding="utf-8"))
    return titles
