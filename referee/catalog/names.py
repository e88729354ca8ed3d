"""What cards, characters, events, roles and terms are called in each language."""

import csv
import unicodedata
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from referee.catalog.languages import ENGLISH, languages
from referee.paths import FACTS


class Name(NamedTuple):
    id: str
    column: str  # the language as facts/names.csv spells it, such as `zh-Hans`
    text: str
    status: Literal["printed", "community", "unofficial"]


def _rows(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def all_names() -> dict[str, list[Name]]:
    """Every name of every id. Within one language the first is the one to show."""
    names: dict[str, list[Name]] = defaultdict(list)
    for language in languages().values():
        for row in _rows(language.folder / "names.csv"):
            names[row["id"]].append(
                Name(row["id"], language.names_column, row["name"], "unofficial")
            )
    for row in _rows(FACTS / "names.csv"):
        printed = row["status"] == "printed"
        names[row["id"]].append(
            Name(row["id"], row["lang"], row["name"], "printed" if printed else "community")
        )
    return dict(names)


@cache
def name_of(id: str, language: str = ENGLISH) -> Name:
    """The name to show in a language, or the English one where it has none."""
    for code in (language, ENGLISH):
        column = languages()[code].names_column
        for name in all_names().get(id, ()):
            if name.column == column:
                return name
    return Name(id, ENGLISH, id, "unofficial")


def fold(text: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@cache
def ids_by_folded_name() -> dict[str, set[str]]:
    ids: dict[str, set[str]] = defaultdict(set)
    for id, names in all_names().items():
        for text in (id, *(name.text for name in names)):
            ids[fold(text)].add(id)
    return dict(ids)
