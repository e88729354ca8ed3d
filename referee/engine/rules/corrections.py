"""`set` lines. Each checks all that it needs before it changes anything."""

from collections import Counter
from typing import assert_never

from referee.catalog.sets import Role
from referee.engine import lines
from referee.engine.hooks.listeners import table_wide
from referee.engine.hooks.triggers import Corrected
from referee.engine.lines import Correction
from referee.engine.rules.cards import warn_of_too_many
from referee.engine.rules.damage import nothing_to_lose
from referee.engine.rules.events import events_to_come, put_on_top
from referee.engine.rules.healing import revive
from referee.engine.rules.lookup import active, card_in_play, check_alive
from referee.engine.rules.positions import check_position, lay_out
from referee.engine.rules.turns import begin_turn, may_take_turn, turn_step
from referee.engine.rules.victory import victory_rules
from referee.engine.rules.waiting import drop_waiting
from referee.engine.state.pieces import Card
from referee.engine.state.player import Phase, Player, Turn
from referee.engine.state.roles import check_role, forget_roles, show_role
from referee.engine.state.ruleset import not_in_sets
from referee.engine.state.table import Blow, Fall, Table
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say, say_n


def correct(table: Table, line: Correction) -> None:
    _apply(table, line)
    for rule in table_wide(table, Corrected):
        rule.corrected(table, line)
    if isinstance(line, lines.SetGone | lines.ChangeLife | lines.ChangeCards | lines.SetRole):
        _pass_turn_quietly(table)


def _apply(table: Table, line: Correction) -> None:
    players = table.players
    match line:
        case lines.SetLife(seat, 0, by):
            _set_dying(table, players[seat], None if by is None else players[by])
        case lines.SetLife(seat, life):
            _set_life(table, players[seat], life)
        case lines.ChangeLife(seat, amount):
            _change_life(table, players[seat], amount)
        case lines.SetHand(seat, count):
            check_alive(players[seat]).hand = count if table.setup.counted else None
        case lines.SetCards(seat, cards):
            _set_cards(table, players[seat], [table.ruleset.card(card) for card in cards])
        case lines.ChangeCards():
            _change_cards(table, line)
        case lines.SetCharacter(seat, id):
            _set_character(table, players[seat], id)
        case lines.SetSeats(seats):
            table.ring = [players[seat] for seat in seats]
        case lines.SetOut(seat, role):
            _set_out(table, players[seat], role, None)
        case lines.SetGone(seat, role, by):
            _set_out(table, players[seat], role, None if by in (None, seat) else players[by or 0])
        case lines.SetRole(seat, role):
            _set_role(table, players[seat], role)
        case lines.SetAbsent(seat):
            check_alive(players[seat])  # the rest is the base set's
        case lines.SetTokens():
            _set_tokens(table, line)
        case lines.SetEvent():
            _set_event(table, line)
        case lines.SetNextEvent(id):
            _set_next_event(table, id)
        case lines.SetTurn():
            _set_turn(table, line)
        case lines.SetPosition(position):
            check_position(table, position)
            lay_out(table, position)
        case _:
            assert_never(line)


def _set_dying(table: Table, player: Player, by: Player | None, life: int = 0) -> None:
    check_alive(player)
    if by:
        check_alive(by)
    if mark := player.kept_in_by:
        raise Refusal("lifeless", nothing_to_lose(player, mark))
    player.life = life
    table.dying[player] = Blow(None if by is player else by)


def _set_life(table: Table, player: Player, life: int) -> None:
    if life < 0:  # written down, it would read as a change by that much
        phrase = say("“{word}” is not a number from {least} to 999.", word=life, least=0)
        raise Refusal("setup", phrase)
    if life > player.max_life:
        phrase = say_n(
            "{player} can't have more than {n} life.",
            "{player} can't have more than {n} life.",
            player.max_life,
            player=player,
        )
        raise Refusal("setup", phrase)
    if not player.alive or player.lifeless:
        table.falls = [fall for fall in table.falls if fall.player is not player]
    revive(table, player, life)


def _change_life(table: Table, player: Player, amount: int) -> None:
    life, was_out = player.life + amount, not player.alive
    if life <= 0 and player in table.dying:
        player.life = life
    elif life <= 0:
        _set_dying(table, player, None, life)
    else:
        _set_life(table, player, life)
    if was_out and _is_secret(table, player):  # then the elimination was a mistake
        player.role, player.role_shown = table.setup.seats[player.seat].role, False
        if sum(one.role is player.role for one in table.players) > _copies(table, player.role):
            forget_roles(table, [player])


def _copies(table: Table, role: Role | None) -> int:
    return table.ruleset.role_mixes[len(table.players)][role] if role else len(table.players)


def _is_secret(table: Table, player: Player) -> bool:
    """Whether the player's role was dealt face down."""
    return player.role is not Role.SHERIFF and _copies(table, Role.SHERIFF) > 0


def _set_cards(table: Table, player: Player, cards: list[Card]) -> None:
    _check_cards(table, player, cards)
    shown = table.ruleset.tokens
    in_play = {card: Counter(card.starting_tokens) for card in cards}
    for card in in_play.keys() & player.in_play.keys():  # only what can be seen stays on them
        in_play[card] = Counter({k: n for k, n in player.in_play[card].items() if k in shown})
    _forget_flips(table, player)
    player.in_play = {}
    for card, tokens in in_play.items():
        table.give_card(player, card, tokens)


def _change_cards(table: Table, line: lines.ChangeCards) -> None:
    player = table.players[line.player]
    if not line.gains:
        del player.in_play[card_in_play(table, player, line.card)]
        return
    card = table.ruleset.card(line.card)
    kept = [one for one in player.in_play if one is card or not (one.reach and card.reach)]
    _check_cards(table, player, [*kept, card])
    _forget_flips(table, player)
    player.in_play = {one: player.in_play[one] for one in kept}
    table.give_card(player, card, Counter(card.starting_tokens))
    warn_of_too_many(table, card)


def _check_cards(table: Table, player: Player, cards: list[Card]) -> None:
    if cards and not any(card.brings_back for card in cards):
        check_alive(player)
    for card in cards:
        if not card.stays:
            raise Refusal("card-types", say("{card} never stays in play.", card=card))
        if cards.count(card) > 1:
            phrase = say("{player} already has {card} in play.", player=player, card=card)
            raise Refusal("duplicate", phrase)
        active(card).check_owner(table, player)
    if sum(bool(card.reach) for card in cards) > 1:
        raise Refusal("weapons", say("A player has one weapon at a time."))


def _forget_flips(table: Table, player: Player) -> None:
    """A card that has left and comes back is due again."""
    turn = table.turn
    if player is turn.player:
        turn.checked = [card for card in turn.checked if card in player.in_play]


def _set_character(table: Table, player: Player, id: str) -> None:
    taken = (other.character.id for other in table.players if other is not player)
    character = table.ruleset.free_character(id, taken)
    if player.life > 0:  # the wounds stay the same
        player.life = max(1, player.life + character.life - player.character.life)
    table.give_character(player, character)


def _set_out(table: Table, player: Player, role: Role | None, by: Player | None) -> None:
    if role:
        check_role(table, player, role)
    if role := role or player.role:
        show_role(table, player, role)
    if player.alive and not (player.lifeless and any(one.player is player for one in table.falls)):
        table.falls.append(Fall(player, by, table.turn.number))
    table.remove(player)


def _set_role(table: Table, player: Player, role: Role | None) -> None:
    if not _is_secret(table, player) or role is Role.SHERIFF:
        raise Refusal("roles", say("A role that is dealt face up is changed in the set-up."))
    known = player.role, player.role_shown
    forget_roles(table, [player])
    if role:
        try:
            check_role(table, player, role)
        except Refusal:
            player.role, player.role_shown = known
            raise
        player.role, player.role_shown = role, known[1] or not player.alive


def _set_tokens(table: Table, line: lines.SetTokens) -> None:
    kind = table.ruleset.tokens.get(line.kind)
    if kind is None:
        raise not_in_sets(line.kind)
    tokens, fits = table.tokens, kind.on_table
    if line.player is not None:
        player = table.players[line.player]
        if kind.id not in table.ruleset.kept_tokens:
            check_alive(player)
        tokens, fits = player.tokens, kind.on_players
        if line.card:
            card = card_in_play(table, player, line.card)
            tokens, fits = player.in_play[card], kind.id in card.starting_tokens
    if not fits or (kind.most is not None and line.count > kind.most):
        phrase = say(
            "{tokens}: there can't be {count} there.", tokens=Term(kind.term), count=line.count
        )
        raise Refusal("setup", phrase)
    if line.player is None and line.card and kind.note:
        table.notes[kind.note] = table.ruleset.card(line.card).id
    tokens[kind.id] = line.count


def _set_event(table: Table, line: lines.SetEvent) -> None:
    if line.event is None:
        for pile in table.piles.values():
            pile.current, pile.complete = None, False
    else:
        event = table.ruleset.event(line.event)
        pile = table.piles[event.deck]
        if line.revealed:
            put_on_top(table, event)
        pile.current, pile.complete = event, False
    for pile in table.piles.values():
        if pile.next and pile.next not in events_to_come(table):
            pile.next = None
    table.unjudged = True


def _set_next_event(table: Table, id: str | None) -> None:
    event = table.ruleset.event(id) if id else None
    if event and event not in events_to_come(table):
        raise Refusal("next-event-visible", say("{event} can't come next.", event=Term(event.id)))
    for deck, pile in table.piles.items():
        pile.next = event if event and event.deck == deck else None


def _set_turn(table: Table, line: lines.SetTurn) -> None:
    player, turn = table.players[line.player], table.turn
    if not may_take_turn(table, player):
        check_alive(player)
    drop_waiting(table)
    if line.again and player is turn.player and player.alive:
        turn.phase = Phase.PLAY
        return
    for pile in table.piles.values():
        pile.complete = False
    begin_turn(table, player)
    if not line.start:
        table.turn.phase = Phase.PLAY


def _pass_turn_quietly(table: Table) -> None:
    """If the player on turn is out, the next is simply playing, with nothing set off."""
    turn = table.turn
    if turn.player.alive or victory_rules(table).winner(table):  # a card may still be open
        return
    if others := table.others(turn.player):
        drop_waiting(table)
        table.turn = Turn(others[0 if turn_step(table) > 0 else -1], turn.number + 1, Phase.PLAY)
