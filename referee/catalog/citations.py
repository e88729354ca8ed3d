"""From a verdict to the most specific page that backs it."""

from collections.abc import Set
from functools import cache

from referee.catalog.sets import read_facts


@cache
def citations() -> dict[str, dict[str, str]]:
    """By a verdict's code: pages, each under the ids that must all bear on the verdict."""
    return read_facts("citations.toml")


def cite(code: str, context: Set[str]) -> str:
    pages = citations().get(code, {})
    fitting = [ids for ids in pages if context >= set(ids.split())]
    return pages[max(fitting, key=lambda ids: len(ids.split()))] if fitting else code
