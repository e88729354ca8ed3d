"""The rulings that come up when certain cards, characters or events meet."""

from collections import Counter
from typing import NamedTuple

from referee.catalog.pages import RulingFacts, rulings
from referee.catalog.sets import CHARACTERS, EVENTS, SET_OF
from referee.engine.state.table import Table


class TableRulings(NamedTuple):
    """The rulings that can come up in one game."""

    between: list[str]  # about two or more of the table's characters
    by_character: dict[str, list[str]]


class SharedRulings(NamedTuple):
    """The rulings that name two things, the narrowest first."""

    direct: list[str]
    with_a_third: list[str]  # about a character or an event that is neither of them


def about_both(one: str, other: str) -> SharedRulings:
    found = [ruling for ruling in rulings().values() if {one, other} <= set(ruling.involves)]
    shared = SharedRulings([], [])
    for ruling in sorted(found, key=lambda ruling: len(ruling.involves)):
        needed = {ruling.involves[0], *_characters_needed(ruling)} - {one, other}
        is_direct = not needed & (CHARACTERS.keys() | EVENTS.keys())
        (shared.direct if is_direct else shared.with_a_third).append(ruling.id)
    return shared


def rivals(id: str) -> list[str]:
    """What shares a ruling with a card, character or event: what shares the most first."""
    shared = Counter(
        other
        for ruling in rulings().values()
        if id in ruling.involves
        for other in ruling.involves
        if other != id and other in SET_OF
    )
    return [other for other, _ in shared.most_common()]


def at_table(table: Table) -> TableRulings:
    seated = [player.character.id for player in table.ring if player.character.id in CHARACTERS]
    found = TableRulings([], {id: [] for id in seated})
    for ruling in rulings().values():
        if ruling.set in table.setup.sets and _characters_needed(ruling) <= set(seated):
            match [id for id in seated if id in ruling.involves]:
                case [only]:
                    found.by_character[only].append(ruling.id)
                case [_, *_]:
                    found.between.append(ruling.id)
    return found


def _characters_needed(ruling: RulingFacts) -> set[str]:
    return CHARACTERS.keys() & ruling.involves if ruling.clash else set()
