"""A page's words in a language. docs/translating.md describes the files they come from."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.catalog.grammar import grammar
from referee.catalog.languages import ENGLISH, languages
from referee.catalog.names import name_of
from referee.catalog.pages import page_kinds, page_of, page_path, rulings

LINK = re.compile(r"\[\[(?P<id>[^\]|]+)(?:\|(?P<words>[^\]]+))?\]\]")
SYMBOL = re.compile(r"\{\{symbol:([a-z-]+)\}\}")
NAMED_KINDS = ("cards", "characters", "events")
LOOSE_PAGES = ("about", "summary")


class Text(NamedTuple):
    """A page's file. Its fields and body are Markdown with `[[links]]`."""

    language: str  # English, where the language asked for has no such file
    heading: str  # the title, or a ruling's question
    summary: str  # or a ruling's short answer
    keywords: tuple[str, ...]
    body: str
    stamp: str  # of the English text that a translation came from


class Page(NamedTuple):
    """A page in brief, in plain words: enough for a list, or for a verdict that cites it."""

    id: str
    kind: str
    title: str
    summary: str
    rank: str | None  # a ruling's: official, designer, community or disputed
    url: str
    text: Text


def kind_of(id: str) -> str:
    return "pages" if id in LOOSE_PAGES else page_kinds()[id]


def all_ids() -> list[str]:
    return [*page_kinds(), *LOOSE_PAGES]


def file_of(id: str, language: str) -> Path:
    return languages()[language].folder / kind_of(id) / f"{id}.md"


def target_of(id: str) -> str | None:
    """The page that a link to this id leads to, if there is one."""
    return id if id in LOOSE_PAGES else page_of(id)


def url_of(id: str, language: str) -> str:
    return f"/{language}/{id}" if id in LOOSE_PAGES else page_path(id, language)


@cache
def page(id: str, language: str) -> Page:
    text = read_text(id, language)
    return Page(
        id=id,
        kind=kind_of(id),
        title=title_of(id, language),
        summary=plain(text.summary, language),
        rank=rulings()[id].status if id in rulings() else None,
        url=url_of(id, language),
        text=text,
    )


@cache
def read_text(id: str, language: str) -> Text:
    path = file_of(id, language)
    if language != ENGLISH and not path.is_file():
        return read_text(id, ENGLISH)
    return read_file(path, language)


def read_file(path: Path, language: str) -> Text:
    header, _, body = path.read_text(encoding="utf-8-sig").partition("\n\n")
    pairs = (line.partition(":") for line in header.splitlines())
    fields = {key.strip(): value.strip() for key, _, value in pairs}
    keywords = map(str.strip, re.split("[;；]", fields.get("keywords", "")))
    return Text(
        language=language,
        heading=fields.get("title") or fields.get("question", ""),
        summary=fields.get("summary") or fields.get("answer", ""),
        keywords=tuple(filter(None, keywords)),
        body=body.strip(),
        stamp=fields.get("from", ""),
    )


def title_of(id: str, language: str) -> str:
    """A page's title, or the name of anything else."""
    if target_of(id) != id or kind_of(id) in NAMED_KINDS:
        return name_of(id, language).text
    return plain(read_text(id, language).heading, language)


def link_words(link: re.Match[str], language: str) -> str:
    return link["words"] or title_of(link["id"], language)


def marks_round(link: re.Match[str], language: str) -> tuple[str, str]:
    """The marks for a link that is a card's or an event's name, in a language with no spaces.

    There every such name needs them to stand out. Other languages write theirs in the page.
    """
    rules, id = grammar(language), link["id"]
    is_card = rules.unspaced and page_kinds().get(id) in ("cards", "events")
    return (
        rules.marks
        if is_card and link_words(link, language) == title_of(id, language)
        else ("", "")
    )


def plain(markdown: str, language: str) -> str:
    """Markdown without its links, symbols and emphasis."""
    words = LINK.sub(
        lambda link: link_words(link, language).join(marks_round(link, language)), markdown
    )
    return SYMBOL.sub("", words).replace("*", "")
