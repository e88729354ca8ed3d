"""`set` lines. Each checks all that it needs before it changes anything."""

from referee.engine.hooks import Card
from referee.engine.lines import (
    Correction,
    SetCards,
    SetCharacter,
    SetEvent,
    SetHand,
    SetLife,
    SetNextEvent,
    SetOut,
    SetSeats,
    SetTurn,
)
from referee.engine.rules.events import events_to_come
from referee.engine.rules.lookup import check_alive
from referee.engine.rules.turns import begin_turn, may_take_turn
from referee.engine.state.player import Phase, Player
from referee.engine.state.roles import check_role, show_role
from referee.engine.state.table import Fall, Table
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say, say_n


def correct(table: Table, line: Correction) -> None:
    match line:
        case SetLife(seat, 0, by):
            _set_dying(table, table.players[seat], None if by is None else table.players[by])
        case SetLife(seat, life):
            _set_life(table, table.players[seat], life)
        case SetHand(seat, count):
            player = check_alive(table.players[seat])
            player.hand = count if table.setup.counted else None
        case SetCards(seat, cards):
            _set_cards(table, table.players[seat], [table.box.card(card) for card in cards])
        case SetCharacter(seat, id):
            _set_character(table, table.players[seat], id)
        case SetSeats(seats):
            table.ring = [table.players[seat] for seat in seats]
        case SetOut():
            _set_out(table, line)
        case SetEvent(id):
            table.event = table.box.event(id) if id else None
            table.events_complete = False
            if table.next_event and table.next_event not in events_to_come(table):
                table.next_event = None
        case SetNextEvent(id):
            _set_next_event(table, id)
        case SetTurn(seat, start):
            _set_turn(table, table.players[seat], start=start)


def _set_dying(table: Table, player: Player, by: Player | None) -> None:
    check_alive(player)
    if by:
        check_alive(by)
    if player.ghost:
        raise Refusal("ghost-life", say("{player} is a ghost and loses nothing.", player=player))
    player.life = 0
    table.dying[player] = None if by is player else by


def _set_life(table: Table, player: Player, life: int) -> None:
    if life > player.max_life:
        phrase = say_n(
            "{player} can't have more than {n} bullet.",
            "{player} can't have more than {n} bullets.",
            player.max_life,
            player=player,
        )
        raise Refusal("setup", phrase)
    if not player.alive or player.ghost:
        table.falls = [fall for fall in table.falls if fall.player is not player]
    table.dying.pop(player, None)
    table.restore(player, life)


def _set_cards(table: Table, player: Player, cards: list[Card]) -> None:
    if cards:
        check_alive(player)
    for card in cards:
        if not card.stays:
            raise Refusal("card-types", say("{card} never stays in play.", card=card))
        if cards.count(card) > 1:
            phrase = say("{player} already has {card} in play.", player=player, card=card)
            raise Refusal("duplicate", phrase)
        card.check_owner(table, player)
    if sum(bool(card.reach) for card in cards) > 1:
        raise Refusal("weapons", say("A player has one weapon at a time."))
    turn = table.turn
    if player is turn.player:
        turn.put_down.clear()
        turn.checked = [card for card in turn.checked if card in player.in_play]
    player.in_play = cards


def _set_character(table: Table, player: Player, id: str) -> None:
    taken = (other.character.id for other in table.players if other is not player)
    character = table.box.free_character(id, taken)
    if player.life > 0:  # the wounds stay the same
        player.life = max(1, player.life + character.life - player.character.life)
    player.character, player.borrowed = character, None


def _set_out(table: Table, line: SetOut) -> None:
    player = table.players[line.player]
    if line.role:
        check_role(table, player, line.role)
    if role := line.role or player.role:
        show_role(table, player, role)
    if player.alive and not player.ghost:
        table.falls.append(Fall(player, None, table.turn.number))
    table.remove(player)


def _set_next_event(table: Table, id: str | None) -> None:
    event = table.box.event(id) if id else None
    if event and event not in events_to_come(table):
        raise Refusal("next-event-visible", say("{event} can't come next.", event=Term(event.id)))
    table.next_event = event


def _set_turn(table: Table, player: Player, *, start: bool) -> None:
    if not may_take_turn(table, player):
        check_alive(player)
    last = table.turn.player
    if last.ghost and last is not player:
        table.remove(last)
    table.drop_waiting_triggers()
    table.events_complete = False
    begin_turn(table, player)
    if not start:
        table.turn.phase = Phase.PLAY
