"""Correcting one seat: its cards in play, and behind one more tap all that is rarer."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count

from referee.catalog.custom import CUSTOM_CARD, LONGEST_NAME, is_custom_card
from referee.catalog.sets import Border, Role
from referee.engine import lines
from referee.engine.game import Game
from referee.engine.parameters import seat_key
from referee.engine.seating import seat_players
from referee.engine.sets.base.absence import ABSENT
from referee.engine.setup import ANYONE
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.explain.seats import reach_report
from referee.history.replay import Entry
from referee.phrase import Term, say
from referee.record.custom import custom_card
from referee.screen.panels.death import death_panel
from referee.screen.panels.fix import (
    ability_taps,
    cards_panel,
    character_panel,
    may_hold,
    turn_taps,
    who_did_it,
)
from referee.screen.panels.panel import Field, Panel, Tap, path_below, seat_taps, thing_tap

_OTHER = "other"


def cards_in_play_panel(game: Game, player: Player, home: str) -> Panel:
    """A tap puts a card down or takes it away, and the list stays open and in its order."""
    table, here = game.table, path_below(home, seat_key(player))
    others = partial(_other_panel, game, player, home)
    if not player.alive:
        return replace(others(), home=here, unshown=partial(_released_taps, table, player))
    taps, custom = [], [card for card in player.in_play if is_custom_card(card.id)]
    for card in (*table.ruleset.cards.values(), *custom):
        has_it = card in player.in_play
        if has_it or (card.stays and may_hold(table, player, card)):
            change = lines.ChangeCards(player.seat, lines.Seen(card.id), gains=not has_it)
            taps.append(thing_tap(card, (change,))._replace(chosen=has_it))
    naming = partial(_custom_card, table, player, here)
    taps.append(Tap(CUSTOM_CARD, say("Custom card…"), naming, "plus", Border.BLUE))
    return Panel(
        say("In front of {player}", player=player),
        taps,
        beside=[Tap(_OTHER, say("Other…"), others, "wrench")],
        unshown=lambda: [*_released_taps(table, player), *others().taps],
        home=here,
        hints=reach_report(table, player),
        focus=player,
        alphabetical=True,
    )


def _custom_card(table: Table, player: Player, home: str) -> Panel:
    """With no name it gets a number, as typing holds a table up."""

    def named(name: str) -> Entry:
        return (lines.ChangeCards(player.seat, lines.Seen(custom_card(name)), gains=True),)

    in_play = {card.id for one in table.players for card in one.in_play}
    number = next(n for n in map(str, count(1)) if custom_card(n) not in in_play)
    return Panel(
        say("In front of {player}", player=player),
        [Tap("done", say("Put it down"), named(number), "check", "main")],
        text_field=Field(say("The card’s name, if you like"), LONGEST_NAME, named),
        home=home,
        focus=player,
    )


def _other_panel(game: Game, player: Player, home: str) -> Panel:
    table, seat = game.table, player.seat
    taps = [] if game.setup.bullets_only else turn_taps(table, player, again=True)
    taps = [tap._replace(leaves=True) for tap in taps]
    if player.alive and player.hand is not None:
        fewer = (lines.SetHand(seat, max(0, player.hand - 1)),)
        taps.append(Tap("hand-down", say("Hand −1"), fewer, refused=not player.hand, repeats=True))
        taps.append(
            Tap("hand-up", say("Hand +1"), (lines.SetHand(seat, player.hand + 1),), repeats=True)
        )
    rarer = [
        ("character", say("Character…"), _character, "character"),
        ("role", say("Role…"), _role, "star"),
        ("move", say("Swap seats…"), _swap, None),
        *([("leaves", say("Is out, or leaves…"), _leaving, "skull")] if player.alive else []),
    ]
    taps += [
        Tap(key, label, partial(panel, game, player, home), icon)
        for key, label, panel, icon in rarer
    ]
    if game.question and not game.setup.bullets_only:
        taps += ability_taps(game.question, player)
    here = path_below(path_below(home, seat_key(player)), _OTHER)
    prompt = say("What is different for {player}?", player=player)
    return Panel(prompt, taps, home=here, focus=player)


def _character(game: Game, player: Player, home: str) -> Panel:
    panel = character_panel(game.table, player)
    taps = [tap._replace(then=_with_hands_as_dealt(game, tap.entry or ())) for tap in panel.taps]
    return replace(panel, taps=taps, home=home)


def _with_hands_as_dealt(game: Game, entry: Entry) -> Entry:
    """Someone who hasn't drawn yet was dealt the hand of the character that they really are."""
    drawn = {line.player for line in game.lines if isinstance(line, lines.Draws)}
    becomes = {one.player: one.character for one in entry if isinstance(one, lines.SetCharacter)}
    for seat, character in becomes.items():
        player = game.table.players[seat]
        if player.alive and player.hand is not None and seat not in drawn:
            more = _dealt(game, seat, character) - _dealt(game, seat, player.character.id)
            entry += (lines.SetHand(seat, max(0, player.hand + more)),) if more else ()
    return entry


def _dealt(game: Game, seat: int, character: str) -> int:
    seats = tuple(
        one._replace(character=character if number == seat else ANYONE)
        for number, one in enumerate(game.setup.seats)
    )
    return seat_players(replace(game.setup, seats=seats)).players[seat].hand or 0


def _role(game: Game, player: Player, home: str) -> Panel:
    taps = []
    for role in (*Role, None):
        entry = (lines.SetRole(player.seat, role),)
        with suppress(Refusal):
            game.fork(entry)
            label = Term(role) if role else say("Not known")
            shown = player.role if player.role_shown else None
            taps.append(Tap(role or "unknown", label, entry, chosen=role is shown))
    hints = [] if taps else [say("A role that is dealt face up is changed in the set-up.")]
    prompt = say("Which role has {player}?", player=player)
    return Panel(prompt, taps, home=home, hints=hints, focus=player)


def _swap(game: Game, player: Player, home: str) -> Panel:
    def swapped(other: Player) -> Entry:
        swap = {player: other, other: player}
        return (lines.SetSeats(tuple(swap.get(one, one).seat for one in game.table.ring)),)

    seats = seat_taps((one for one in game.table.players if one is not player), swapped)
    prompt = say("With whom does {player} swap? Tap a seat.", player=player)
    return Panel(prompt, seats=seats, home=home, focus=player)


def _leaving(game: Game, player: Player, home: str) -> Panel:
    away = ABSENT in player.marks
    label = say("Is back at the table") if away else say("The character stays (tournament rule)")
    taps = [
        Tap(
            "out", say("Out of the game…"), partial(death_panel, game, player, home), "skull", "bad"
        ),
        Tap("absent", label, (lines.SetAbsent(player.seat, not away),)),
    ]
    prompt = say("What is different for {player}?", player=player)
    return Panel(prompt, taps, home=home, about=[ABSENT], focus=player)


def _released_taps(table: Table, player: Player) -> list[Tap]:
    seat, life = player.seat, max(0, player.life)
    last = partial(who_did_it, table, player)
    return [
        Tap("down", "", (lines.SetLife(seat, life - 1),) if life > 1 else last),
        Tap("up", "", (lines.SetLife(seat, life + 1),)),
        Tap("out", "", last),
        Tap("cards", "", partial(cards_panel, table, player)),
    ]
