"""Sentences as data, put into words at the edge, in the reader's language.

A phrase's English template is its gettext message id. Among its arguments a `Term` is shown by its
name in that language, a list is joined, and anything else, players' names included, is plain text.
"""

import re
from collections.abc import Mapping
from gettext import NullTranslations
from typing import NamedTuple

from referee.catalog.languages import ENGLISH
from referee.catalog.names import name_of


class Term:
    """Something that has a name in each language: a card, character, event, role, suit or set."""

    def __init__(self, id: str) -> None:
        self.id = id

    def __repr__(self) -> str:
        return f"<{self.id}>"


class Phrase(NamedTuple):
    template: str
    args: Mapping[str, object]
    plural: str | None = None

    def terms(self) -> set[str]:
        """The ids of the terms that it mentions."""
        found: set[str] = set()
        for value in self.args.values():
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, Phrase):
                    found |= part.terms()
                elif isinstance(part, Term):
                    found.add(part.id)
        return found


def say(template: str, /, **args: object) -> Phrase:
    return Phrase(template, args)


def say_n(singular: str, plural: str, n: int, /, **args: object) -> Phrase:
    """A phrase whose form depends on a number, which it may show as `{n}`."""
    return Phrase(singular, {**args, "n": n}, plural)


_EXCLAMATION = re.compile(r"[!！](</\w+>)?$")  # a voice may wrap a name in markup


class Voice:
    """Puts phrases into the plain text of one language."""

    def __init__(self, language: str = ENGLISH, messages: NullTranslations | None = None) -> None:
        self.language = language
        self.messages = messages or NullTranslations()

    def __call__(self, thing: object) -> str:
        if isinstance(thing, Phrase):
            return self._sentence(thing)
        if isinstance(thing, Term):
            return self.term(thing.id)
        if isinstance(thing, list):
            return self._join(thing)
        return str(thing)

    def term(self, id: str) -> str:
        return name_of(id, self.language).text

    def fill(self, template: str, args: Mapping[str, str]) -> str:
        return template.format_map(args)

    def _sentence(self, phrase: Phrase) -> str:
        template = self._template(phrase)
        args = {key: self(value) for key, value in phrase.args.items()}
        for key, text in args.items():
            if _EXCLAMATION.search(text):  # a name such as BANG! takes no full stop
                template = re.sub(rf"(?<={{{key}}})[.。]", "", template)
        return self.fill(template, args)

    def _template(self, phrase: Phrase) -> str:
        count = phrase.args.get("n")
        if phrase.plural and isinstance(count, int):
            return self.messages.ngettext(phrase.template, phrase.plural, count)
        return self.messages.gettext(phrase.template)

    def _join(self, things: list[object]) -> str:
        if len(things) < 2:
            return self(things[0]) if things else ""
        return self(say("{first}, {second}", first=things[0], second=things[1:]))
