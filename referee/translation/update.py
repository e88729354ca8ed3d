"""Bring each language's messages.po up to date with the code, and list what it lacks.

python -m referee.translation.update [LANG ...]
"""

import sys
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from referee.catalog.languages import ENGLISH, languages
from referee.paths import TEMPLATES
from referee.translation.catalogs import is_translated, po_path, read_catalog

_PACKAGE = Path(__file__).resolve().parents[1]
_SAYING: dict[str, Any] = {"say": (1,), "say_n": (1, 2), "say_as": ((1, "c"), 2)}
_SOURCES = (
    ("jinja2.ext:babel_extract", TEMPLATES, "*.html", DEFAULT_KEYWORDS),
    ("python", _PACKAGE, "*.py", _SAYING),
)
_JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
_HEADER = """\
msgid ""
msgstr ""
"Language: {locale}\\n"
"Plural-Forms: {plural_forms}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def source_messages() -> Catalog:
    """Every message in the templates and in the code, file by file."""
    catalog = Catalog()
    for method, folder, pattern, keywords in _SOURCES:
        for path in sorted(folder.rglob(pattern)):
            for _, id, comments, context in extract_from_file(
                method, path, keywords, comment_tags=["Translators:"], options=_JINJA_OPTIONS
            ):
                catalog.add(id, auto_comments=comments, context=context)
    return catalog


def missing_messages(code: str, source: Catalog) -> list[Message]:
    """The messages of the source that a language has not translated."""
    return [one for one in _merged(code, source) if one.id and not is_translated(one)]


def update(code: str, source: Catalog) -> None:
    body = BytesIO()
    write_po(body, _merged(code, source), width=0, no_location=True, omit_header=True)
    # Babel's own header holds dates, which would change the file on every run.
    locale = _locale(code)
    header = _opening_comments(code) + _HEADER.format(
        locale=locale, plural_forms=Catalog(locale).plural_forms
    )
    po_path(code).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def _opening_comments(code: str) -> str:
    """They say who wrote the translation."""
    text = po_path(code).read_text(encoding="utf-8") if po_path(code).is_file() else ""
    return "".join(takewhile(lambda line: line.startswith("#"), text.splitlines(keepends=True)))


def _locale(code: str) -> str:
    return languages()[code].tag.replace("-", "_")


def _merged(code: str, source: Catalog) -> Catalog:
    """The source's messages, with the translations that the language has for them."""
    known, merged = read_catalog(code), Catalog(_locale(code))
    for message in source:
        if not message.id:
            continue
        new = merged.add(message.id, auto_comments=message.auto_comments, context=message.context)
        old = known.get(message.id, message.context)
        if old is not None and old.id == message.id:
            new.string, new.user_comments = old.string, old.user_comments
            new.flags |= old.flags & {"fuzzy"}
    return merged


def main(codes: list[str]) -> None:
    source = source_messages()
    for code in codes or [code for code in languages() if code != ENGLISH]:
        update(code, source)
        missing = missing_messages(code, source)
        print(f"{code}: {len(missing)} of {len(source)} messages are missing")
        for message in missing:
            print(f"  {message.id!r}")


if __name__ == "__main__":
    main(sys.argv[1:])
