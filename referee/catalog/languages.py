"""The languages on offer: every folder of content/ that has a language.toml."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from referee.paths import CONTENT

ENGLISH = "en"


class Language(NamedTuple):
    code: str  # the folder's name, and the first part of its routes
    name: str
    tag: str
    names_column: str
    folder: Path
    search: dict[str, Any]
    sort: dict[str, Any]


def _read_language(path: Path) -> Language:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    code = path.parent.name
    tag = data.get("tag", code)
    return Language(
        code,
        data["name"],
        tag,
        data.get("names", tag),
        path.parent,
        data.get("search", {}),
        data.get("sort", {}),
    )


@cache
def languages() -> dict[str, Language]:
    """Each language by its code, English first."""
    found = map(_read_language, CONTENT.glob("*/language.toml"))
    return {one.code: one for one in sorted(found, key=lambda one: (one.code != ENGLISH, one.code))}
