"""Each language's messages.po, compiled in memory when it is first needed."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from referee.catalog.languages import ENGLISH, languages
from referee.phrase import Voice


class Translations(NamedTuple):
    voice: Voice
    complete: bool


def po_path(code: str) -> Path:
    return languages()[code].folder / "messages.po"


def po_paths(code: str) -> list[Path]:
    paths = languages()[code].folder.glob("*.po")
    return sorted(paths, key=lambda path: (path != po_path(code), path))


def read_catalog(code: str) -> Catalog:
    """A language's messages, from every .po file in its folder. messages.po wins."""
    catalogs = [read_po(BytesIO(path.read_bytes())) for path in po_paths(code)]
    whole, *others = catalogs or [Catalog()]
    for message in chain.from_iterable(others):
        known = whole.get(message.id, message.context)
        if message.id and not (known and known.id == message.id and is_translated(known)):
            whole.delete(message.id, message.context)
            whole[message.id] = message
    return whole


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


@cache
def translations(code: str) -> Translations:
    if code == ENGLISH:
        return Translations(Voice(), complete=True)
    catalog = read_catalog(code)
    compiled = BytesIO()
    write_mo(compiled, catalog)
    compiled.seek(0)
    complete = len(catalog) > 0 and all(is_translated(one) for one in catalog if one.id)
    return Translations(Voice(code, GNUTranslations(compiled)), complete)


def voice(code: str) -> Voice:
    return translations(code).voice
