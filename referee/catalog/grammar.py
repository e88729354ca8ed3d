"""How names change inside a sentence, from each language's names/grammar.toml."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from referee.catalog.languages import languages

_NAME = "~"  # stands for the unchanged name, as in a dictionary

Patterns = dict[str, str]  # by the name of a form


class Form(NamedTuple):
    """A name as a sentence needs it, with any article or preposition that goes before it."""

    before: str
    name: str

    def capitalised(self) -> "Form":
        before, name = self
        return Form(_capital(before), name) if before else Form("", _capital(name))


class Grammar:
    """One language's forms of names. An empty one leaves every name as it is."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.marks: tuple[str, str] = tuple(data.get("marks", ("", "")))
        self.unspaced: bool = data.get("unspaced", False)
        self.plurals = frozenset(data.get("plurals", ()))
        self.forms: Patterns = data.get("forms", {})
        self.abilities: dict[str, dict[str, str]] = data.get("abilities", {})
        self._by_initial: dict[str, Patterns] = data.get("by_initial", {})
        self.names: dict[str, Patterns] = {
            name: group.get("forms", self.forms)
            for group in data.get("groups", ())
            for name in group["names"]
        } | data.get("names", {})

    def of_name(self, name: str, form: str, *, character: bool = False) -> Form:
        """A form of one of the game's names."""
        if ability := self.abilities.get(form):
            found = self.of_name(name, ability["character" if character else "other"])
            return Form(ability["before"] + found.before, found.name) if character else found
        patterns = self.names.get(name, self.forms)
        if patterns is self.forms or form not in patterns:
            return self.of_text(name, form)
        return _apply(patterns[form], name)

    def of_text(self, text: str, form: str) -> Form:
        """A form of what can't be looked up, such as a player's name."""
        special = self._by_initial.get(text[:1].lower(), {})
        return _apply(special.get(form) or self.forms.get(form, _NAME), text)


def _apply(pattern: str, name: str) -> Form:
    if pattern.endswith(_NAME):
        return Form(pattern.removesuffix(_NAME), name)
    return Form("", pattern)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def grammar(language: str) -> Grammar:
    path = languages()[language].folder / "names" / "grammar.toml"
    return Grammar(tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {})
