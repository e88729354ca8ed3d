"""Sentences as data, put into words at the edge, in the reader's language.

A phrase's English template is its gettext message id. Among its arguments a `Term` is shown by its
name in that language, a list is joined, and anything else, players' names included, is plain text.
A translation may ask for a form of a name, as in `{card:acc}`; docs/translating.md lists them.
"""

import re
from collections.abc import Mapping
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple

from referee.catalog.custom import is_custom_card
from referee.catalog.grammar import Form, grammar
from referee.catalog.languages import ENGLISH
from referee.catalog.names import name_of
from referee.catalog.sets import CARDS, CHARACTERS, EVENTS

BARE = "bare"  # the form that every language has: a name without its marks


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
    context: str | None = None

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


def say_as(context: str, template: str, /, **args: object) -> Phrase:
    """A phrase whose English has several senses. `context` tells translators which is meant."""
    return Phrase(template, args, context=context)


Run = tuple[str, str | None]  # a stretch of text, and the id of the term that it names

_HAN = re.compile(r"[\u3400-\u9fff]")


@cache
def placeholders(template: str) -> list[tuple[str, str | None, str]]:
    """Each placeholder's key and form, after the text before it. Closing text has no key."""
    return [(text, key, form or "") for text, key, form, _ in Formatter().parse(template)]


class Voice:
    """Puts phrases into the plain text of one language."""

    def __init__(self, language: str = ENGLISH, messages: NullTranslations | None = None) -> None:
        self.language = language
        self.messages = messages or NullTranslations()
        self._grammar = grammar(language)

    def __call__(self, thing: object) -> str:
        """A name on its own, or in a mere list, has no marks round it."""
        return self.write(self._runs(thing, "", marks=False))

    def marked(self, id: str) -> str:
        """A name as it stands in a sentence."""
        return self.write(self._term(id, "", marks=True))

    def write(self, runs: list[Run]) -> str:
        return "".join([text for text, _ in runs])

    def _runs(self, thing: object, form: str, *, marks: bool = True) -> list[Run]:
        if "|" in form:
            one, _, many = form.partition("|")
            return [(many if self._is_plural(thing) else one, None)]
        if isinstance(thing, Term):
            return self._term(thing.id, form, marks=marks and form.lower() != BARE)
        if isinstance(thing, Phrase):
            return self._sentence(thing, form)
        if isinstance(thing, list):
            return self._list(thing, form, marks=marks)
        return self._text(str(thing), form)

    def _term(self, id: str, form: str, *, marks: bool) -> list[Run]:
        before, name = self._form(name_of(id, self.language).text, form, character=id in CHARACTERS)
        opening, closing = self._grammar.marks if marks and _is_card(id) else ("", "")
        return [run for run in ((before + opening, None), (name, id), (closing, None)) if run[0]]

    def _form(self, name: str, form: str, *, character: bool = False) -> Form:
        found = self._grammar.of_name(name, form.lower(), character=character)
        return found.capitalised() if form.istitle() else found

    def _text(self, text: str, form: str) -> list[Run]:
        """Users' text is never changed, though a preposition may go before it."""
        found = self._grammar.of_text(text, form.lower()) if form else None
        if found and found.before:
            return [((found.capitalised() if form.istitle() else found).before + text, None)]
        return [(text, None)]

    def _list(self, things: list[object], form: str, *, marks: bool) -> list[Run]:
        runs: list[Run] = []
        for thing in things:
            if runs:
                runs += self._sentence(say_as("between the items of a list", ", "), "")
            runs += self._runs(thing, form.lower() if runs else form, marks=marks)
        return runs

    def _sentence(self, phrase: Phrase, outer_form: str) -> list[Run]:
        """A form that is asked of a whole phrase goes to the name that it opens with."""
        template = self._template(phrase)
        if not phrase.args:
            return [("".join(self._form(template, outer_form)) if outer_form else template, None)]
        runs: list[Run] = []
        opening = self._grammar.marks[0]
        for text, key, form in placeholders(template):
            if runs and runs[-1][0].endswith(("!", "！")) and text.startswith((".", "。")):
                text = text[1:]  # a name such as BANG! takes no full stop
            self._extend(runs, [(text, None)])
            if key is not None:
                marked = bool(opening) and text.endswith(opening)  # by the translation itself
                wanted = form if runs else form or outer_form
                self._extend(runs, self._runs(phrase.args[key], wanted, marks=not marked))
        return runs

    def _extend(self, runs: list[Run], more: list[Run]) -> None:
        if not (more and more[0][0]):
            return
        if runs and self._grammar.unspaced:
            runs += _gap(runs[-1][0][-1:], more[0][0][0])
        runs += more

    def _is_plural(self, thing: object) -> bool:
        if isinstance(thing, list):
            return len(thing) > 1 or any(map(self._is_plural, thing))
        return isinstance(thing, Term) and self(thing) in self._grammar.plurals

    def _template(self, phrase: Phrase) -> str:
        if phrase.context:
            return self.messages.pgettext(phrase.context, phrase.template)
        count = phrase.args.get("n")
        if phrase.plural and isinstance(count, int):
            return self.messages.ngettext(phrase.template, phrase.plural, count)
        return self.messages.gettext(phrase.template)


def _is_card(id: str) -> bool:
    return id in CARDS or id in EVENTS or is_custom_card(id)


def _gap(left: str, right: str) -> list[Run]:
    """Chinese has no spaces, except where it meets a word in another script."""
    meeting = (left + right).isalpha() and bool(_HAN.match(left)) != bool(_HAN.match(right))
    return [(" ", None)] if meeting else []
