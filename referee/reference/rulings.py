"""Which rulings belong together, how much each weighs, and what it cites."""

import tomllib
from functools import cache
from typing import NamedTuple

from referee.catalog.languages import ENGLISH, languages
from referee.catalog.pages import rule_chapters, rulings
from referee.catalog.sets import SETS, read_facts
from referee.phrase import Phrase, say


class Rank(NamedTuple):
    name: Phrase
    meaning: Phrase


class Source(NamedTuple):
    title: str
    at: str
    url: str | None


RANKS = {
    "official": Rank(say("Official"), say("From the publisher's rules, cards or FAQ.")),
    "designer": Rank(say("Designer"), say("The designer said so, outside the official rules.")),
    "community": Rank(
        say("Community"), say("No official word was found. This is what fans and programs do.")
    ),
    "disputed": Rank(
        say("Disputed"), say("Sources conflict. This is our default: agree on it before you play.")
    ),
}


def involving(id: str) -> list[str]:
    """The rulings about a card, character, event or role: frequent ones first, then by set."""
    found = [ruling for ruling in rulings().values() if id in ruling.involves]
    found.sort(key=lambda ruling: (not ruling.frequent, list(SETS).index(ruling.set)))
    return [ruling.id for ruling in found]


def frequent() -> list[str]:
    return [ruling.id for ruling in rulings().values() if ruling.frequent]


@cache
def by_topic() -> dict[str, list[str]]:
    """The rulings under each rule page that has any, in reading order."""
    topics: dict[str, list[str]] = {id: [] for ids in rule_chapters().values() for id in ids}
    for ruling in rulings().values():
        topics[ruling.topic].append(ruling.id)
    return {topic: ids for topic, ids in topics.items() if ids}


def sources_of(id: str, language: str) -> list[Source]:
    titles = source_titles(ENGLISH) | source_titles(language)
    return [Source(titles[key], at, _source_urls()[key]) for key, at in rulings()[id].sources]


@cache
def source_titles(language: str) -> dict[str, str]:
    path = languages()[language].folder / "sources.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


@cache
def _source_urls() -> dict[str, str | None]:
    return {key: facts.get("url") for key, facts in read_facts("sources.toml").items()}
