"""What cards, characters, events, roles and terms are called in each language."""

import csv
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from referee.catalog.custom import CUSTOM_CARD, custom
from referee.catalog.languages import ENGLISH, languages
from referee.catalog.sets import SETS
from referee.paths import FACTS


class Name(NamedTuple):
    id: str
    column: str  # the language as facts/names.csv spells it, such as `zh-Hans`
    text: str
    status: Literal["printed", "community", "unofficial"]
    search_only: bool = False  # another site's machine translation: found, but never a title


def _rows(folder: Path) -> Iterator[dict[str, str]]:
    """The rows of a folder's names.csv, then of its names/SET.csv for each set on offer."""
    for path in (folder / "names.csv", *(folder / "names" / f"{id}.csv" for id in SETS)):
        if path.is_file():
            with path.open(encoding="utf-8", newline="") as file:
                yield from csv.DictReader(file)


def _sourced_name(row: dict[str, str]) -> Name:
    id, column, text = row["id"], row["lang"], row["name"]
    if row["status"] == "machine":
        return Name(id, column, text, "unofficial", search_only=True)
    return Name(id, column, text, "printed" if row["status"] == "printed" else "community")


def _is_same(name: Name, other: Name) -> bool:
    return name.column == other.column and fold(name.text) == fold(other.text)


@cache
def all_names() -> dict[str, list[Name]]:
    """Every name of every id. Within one language the first is the one to show."""
    names: dict[str, list[Name]] = defaultdict(list)
    for language in languages().values():
        for row in _rows(language.folder):
            names[row["id"]].append(
                Name(row["id"], language.names_column, row["name"], "unofficial")
            )
    for row in _rows(FACTS):
        name, known = _sourced_name(row), names[row["id"]]
        if not (name.search_only and any(_is_same(name, other) for other in known)):
            known.append(name)
    return dict(names)


@lru_cache(maxsize=8192)
def name_of(id: str, language: str = ENGLISH) -> Name:
    """The name to show in a language, or the English one where it has none."""
    if piece := custom(id):
        numbered = piece.life is None and piece.name.isdigit()
        text = f"{name_of(CUSTOM_CARD, language).text} {piece.name}" if numbered else piece.name
        return Name(id, ENGLISH, text, "unofficial")
    for code in (language, ENGLISH):
        column = languages()[code].names_column
        for name in all_names().get(id, ()):
            if name.column == column and not name.search_only:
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
