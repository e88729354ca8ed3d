"""From a verdict to the most specific page that backs it."""

from collections.abc import Set
from functools import cache

from referee.catalog.sets import read_facts


@cache
def citations() -> dict[str, dict[str, str]]:
    """By a verdict's code: pages, each under the words that must all bear on the verdict."""
    return read_facts("citations.toml")


def cite(code: str, context: Set[str]) -> str:
    pages = citations().get(code, {})
    fitting = [key for key in pages if all(context & either for either in conditions(key))]
    return pages[max(fitting, key=lambda key: len(conditions(key)))] if fitting else code


@cache
def conditions(key: str) -> list[set[str]]:
    """A key's words, each as its alternatives: `own:a|b` is `own:a` or `own:b`."""
    words = (word.rpartition(":") for word in key.split())
    return [{part + colon + id for id in ids.split("|")} for part, colon, ids in words]
