"""Each language's messages.po, compiled in memory when it is first needed."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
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


def read_catalog(code: str) -> Catalog:
    """A language's messages. A new language has none yet."""
    path = po_path(code)
    return read_po(BytesIO(path.read_bytes())) if path.exists() else Catalog()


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
