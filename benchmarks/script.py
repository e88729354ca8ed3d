"""A seven-player game of any length, as the taps that enter it. Nobody falls, so none is cheap."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.setup import Setup
from referee.history.replay import Entry
from referee.record.grammar import Grammar
from referee.record.reader import Record
from referee.screen.panels import first_panel

_OPENING = Record("""
hands: uncounted
player Ann: Willy the Kid, sheriff
player Bob: Bart Cassidy
player Cy: Calamity Janet
player Di: Rose Doolan
player Ed: El Gringo
player Flo: Suzy Lafayette
player Gus: Vulture Sam
set Ann has Schofield, Mustang
set Bob has Scope
set Di has Remington
set Flo has Volcanic, Scope
set Gus has Winchester
""")
SETUP = _OPENING.setup


class ScriptedTap(NamedTuple):
    path: tuple[str, ...]  # the keys to tap; all but the last only open a panel
    entry: Entry


def renamed(setup: Setup, suffix: str) -> Setup:
    """With other names, so that nothing drawn or read for one table serves the next."""
    seats = tuple(seat._replace(name=seat.name + suffix) for seat in setup.seats)
    return replace(setup, seats=seats)


def script(lines: int) -> Iterator[ScriptedTap]:
    """The game up to about so many lines. Its opening has no taps, and is only stored."""
    yield ScriptedTap((), tuple(_OPENING.lines()))
    for tap in cycle(_round()):
        lines -= len(tap.entry)
        if lines < 0:
            return
        yield tap


@cache
def _round() -> list[ScriptedTap]:
    """Each player drinks a Beer if wounded, shoots the next and ends the turn."""
    game, read, taps = Game(SETUP, _OPENING.lines()), Grammar(SETUP).read, []
    for player, victim in zip(SETUP.names, (*SETUP.names[1:], SETUP.names[0]), strict=True):
        outcome = "dodges" if victim == SETUP.names[0] else "takes hit"
        turn = [
            [f"{player} plays Beer"],
            [f"{player} plays BANG! on {victim}", f"{victim} {outcome}"],
            [f"{player} ends turn"],
        ]
        for texts in turn[player == SETUP.names[0] :]:
            entry = tuple(filter(None, map(read, texts)))
            taps.append(ScriptedTap(_path_to(game, entry), entry))
            for line in entry:
                game.enter(line)
    return taps


def _path_to(game: Game, entry: Entry) -> tuple[str, ...]:
    """The shortest, as a referee would take it."""
    taps = first_panel(game).every_tap()
    for tap in taps:
        if tap.entry == entry:
            return (tap.key,)
    for tap in taps:
        for second in tap.then().every_tap() if callable(tap.then) else ():
            if second.entry == entry:
                return (tap.key, second.key)
    raise AssertionError(f"No taps write {entry}.")
