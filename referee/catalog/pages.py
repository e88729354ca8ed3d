"""Which pages there are, and where. An id names one page, whatever its kind."""

from functools import cache
from typing import Any, NamedTuple

from referee.catalog.sets import CARDS, CHARACTERS, EVENTS, SETS, Role, read_facts
from referee.paths import FACTS


class Citation(NamedTuple):
    key: str  # in facts/sources/
    at: str = ""


class RulingFacts(NamedTuple):
    id: str
    set: str
    topic: str
    involves: tuple[str, ...]
    clash: bool  # it comes up only when all the characters involved are in the game
    status: str
    evidence: str
    second_hand: bool
    sources: tuple[Citation, ...]
    frequent: bool


def facts_by_set(folder: str) -> dict[str, dict[str, Any]]:
    """The file that each set on offer has in a folder of facts/, if it has one."""
    files = {id: f"{folder}/{id}.toml" for id in SETS}
    return {id: read_facts(file) for id, file in files.items() if (FACTS / file).is_file()}


@cache
def rule_chapters() -> dict[str, list[str]]:
    """The ids of the rule pages in reading order, by chapter."""
    chapters = read_facts("rules.toml")
    for facts in facts_by_set("sets").values():
        chapters["expansions"] += facts.get("rules", [])
    return chapters


@cache
def rulings() -> dict[str, RulingFacts]:
    return {
        id: RulingFacts(
            id=id,
            set=set_id,
            topic=facts["topic"],
            involves=tuple(facts["involves"]),
            clash=facts.get("clash", False),
            status=facts["status"],
            evidence=facts["evidence"],
            second_hand=facts.get("second_hand", False),
            sources=tuple(Citation(**source) for source in facts["sources"]),
            frequent=facts.get("frequent", False),
        )
        for set_id, of_set in facts_by_set("rulings").items()
        for id, facts in of_set.items()
    }


@cache
def page_kinds() -> dict[str, str]:
    """Each page's kind by its id. A kind is a folder of a language, and a part of the route."""
    return {
        **{id: "rules" for chapter in rule_chapters().values() for id in chapter},
        **dict.fromkeys(CARDS, "cards"),
        **dict.fromkeys(CHARACTERS, "characters"),
        **dict.fromkeys(EVENTS, "events"),
        **dict.fromkeys(rulings(), "rulings"),
    }


def page_of(id: str) -> str | None:
    """The id of the page that explains something, if one does."""
    if id in page_kinds():
        return id
    return "roles" if id in tuple(Role) else None


def page_path(id: str, language: str) -> str:
    return f"/{language}/{page_kinds()[id]}/{id}"
