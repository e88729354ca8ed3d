"""− and + for whatever a set counts: on players, on their cards, or on the table."""

from dataclasses import replace
from functools import partial

from referee.engine.game import Game
from referee.engine.lines import Seen, SetTokens
from referee.engine.parameters import seat_key
from referee.engine.state.pieces import Card, TokenKind
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.phrase import Term, say
from referee.screen.panels.panel import Panel, Tap, path_below, seat_taps, thing_tap

# A token's own name is singular, and written for the middle of a sentence.
_TITLES = {"nuggets": say("Nuggets"), "loads": say("Loads"), "train": say("Train")}


def _title(kind: TokenKind) -> object:
    return _TITLES.get(kind.id) or Term(kind.term)


def counter_taps(game: Game, home: str) -> list[Tap]:
    return [
        Tap(
            kind.id,
            _title(kind),
            partial(_counter, game.table, kind, path_below(home, kind.id)),
            kind.term,
        )
        for kind in game.table.ruleset.tokens.values()
    ]


def _counter(table: Table, kind: TokenKind, home: str) -> Panel:
    prompt = say("{tokens}: tap − or +.", tokens=_title(kind))
    panel = Panel(prompt, counts=kind.term, home=home, kind="bullets")
    if kind.on_table:
        panel.taps += _steps(kind, SetTokens(None, kind.id, table.tokens[kind.id]), "table")
        if kind.note in table.notes:
            panel.taps += _other_cards(table, kind)
    holders = table.players if kind.id in table.ruleset.kept_tokens else table.living()
    for player in holders if kind.on_players else ():
        now = SetTokens(player.seat, kind.id, player.tokens[kind.id])
        panel.steppers[player.seat] = _steps(kind, now, str(player.seat), player)
    if loaded := [player for player in holders if _cards_with(player, kind)]:
        panel.seats = seat_taps(loaded, lambda one: partial(_on_cards, one, kind, home))
        panel.hints = [say("Tap a seat for those on its cards.")]
    return panel


def _other_cards(table: Table, kind: TokenKind) -> list[Tap]:
    """For tokens that go with a card, as the train does with its locomotive: the others like it."""
    noted, count = table.ruleset.cards[table.notes[kind.note or ""]], table.tokens[kind.id]
    return [
        thing_tap(card, (SetTokens(None, kind.id, count, Seen(card.id)),))._replace(
            chosen=card is noted
        )
        for card in table.ruleset.cards.values()
        if card.facts.kind is noted.facts.kind
    ]


def _cards_with(player: Player, kind: TokenKind) -> list[Card]:
    return [card for card in player.in_play if kind.id in card.starting_tokens]


def _on_cards(player: Player, kind: TokenKind, home: str) -> Panel:
    prompt = say("{tokens}: tap − or +.", tokens=_title(kind))
    panel = Panel(prompt, home=path_below(home, seat_key(player)), focus=player, kind="pairs")
    for card in _cards_with(player, kind):
        now = SetTokens(player.seat, kind.id, player.in_play[card][kind.id], Seen(card.id))
        panel.taps += _steps(kind, now, card.id, card)
    return panel


def _steps(kind: TokenKind, now: SetTokens, key: str, place: object = None) -> tuple[Tap, Tap]:
    name, count = place or _title(kind), now.count
    fewer, more = replace(now, count=max(0, count - 1)), replace(now, count=count + 1)
    return (
        Tap(
            f"down-{key}",
            say("{thing} −1", thing=name),
            (fewer,),
            "minus",
            "bad",
            count == 0,
            repeats=True,
        ),
        Tap(
            f"up-{key}",
            say("{thing} +1", thing=name),
            (more,),
            "plus",
            "good",
            count == kind.most,
            repeats=True,
        ),
    )
