"""Taking a position from a table, and laying one out."""

from collections import Counter
from collections.abc import Mapping

from referee.catalog.sets import Role
from referee.engine.lines import Seen
from referee.engine.position import (
    Counts,
    FallPosition,
    PilePosition,
    PlayerPosition,
    Position,
    TurnPosition,
)
from referee.engine.rules.victory import victory_rules
from referee.engine.rules.waiting import drop_waiting
from referee.engine.state.player import Phase, Player, Turn
from referee.engine.state.table import Fall, Pile, Table
from referee.engine.verdicts import Refusal
from referee.phrase import say


def position_of(table: Table) -> Position:
    """The table as it stands. In the middle of a card, that card is left out."""
    turn = table.turn
    return Position(
        players=tuple(map(_player_position, table.ring)),
        turn=TurnPosition(
            seat=turn.player.seat,
            number=turn.number,
            phase=turn.phase.value,
            extra=turn.extra.key if turn.extra else None,
            used=_counts(turn.used),
            checked=tuple(card.id for card in turn.checked),
            marks=tuple(mark.key for mark in turn.marks),
            tokens=_counts(turn.tokens),
            notes=tuple(sorted(turn.notes.items())),
        ),
        piles=tuple(_pile_position(deck, pile) for deck, pile in table.piles.items()),
        falls=tuple(
            FallPosition(fall.player.seat, fall.by.seat if fall.by else None, fall.turn)
            for fall in table.falls
        ),
        tokens=_counts(table.tokens),
        notes=tuple(sorted(table.notes.items())),
    )


def _counts(tokens: Mapping[str, int]) -> Counts:
    return tuple(sorted((name, count) for name, count in tokens.items() if count))


def _player_position(player: Player) -> PlayerPosition:
    return PlayerPosition(
        seat=player.seat,
        character=player.character.id,
        role=player.role,
        role_shown=player.role_shown,
        alive=player.alive,
        life=player.life,
        hand=player.hand,
        in_play=tuple((card.id, _counts(tokens)) for card, tokens in player.in_play.items()),
        abilities=tuple(one.id for one in player.abilities),
        marks=tuple(mark.key for mark in player.marks),
        tokens=_counts(player.tokens),
    )


def _pile_position(deck: str, pile: Pile) -> PilePosition:
    current, following = (event.id if event else None for event in (pile.current, pile.next))
    past = tuple(event.id for event in pile.past)
    return PilePosition(deck, current, following, past, pile.complete)


def lay_out(table: Table, position: Position) -> None:
    """Make a table stand as a position says. For one that came from a record, check it first."""
    players, ruleset, turn = table.players, table.ruleset, position.turn
    for one in position.players:
        _lay_out_player(table, players[one.seat], one)
    table.ring = [players[one.seat] for one in position.players]
    table.turn = Turn(
        player=players[turn.seat],
        number=turn.number,
        phase=Phase(turn.phase),
        extra=ruleset.mark(turn.extra) if turn.extra else None,
        used=Counter(dict(turn.used)),
        checked=[ruleset.card(Seen(id)) for id in turn.checked],
        tokens=Counter(dict(turn.tokens)),
        notes=dict(turn.notes),
    )
    for key in turn.marks:
        table.mark_turn(ruleset.mark(key))
    table.piles = {deck: Pile() for deck in table.piles}
    for pile in position.piles:
        current, following = (ruleset.event(id) if id else None for id in (pile.current, pile.next))
        past = [ruleset.event(id) for id in pile.past]
        table.piles[pile.deck] = Pile(current, following, past, pile.complete)
    table.falls = [
        Fall(players[fall.seat], None if fall.by is None else players[fall.by], fall.turn)
        for fall in position.falls
    ]
    table.tokens, table.notes = Counter(dict(position.tokens)), dict(position.notes)
    table.dying.clear()
    drop_waiting(table)
    table.winner, table.unjudged = None, True


def _lay_out_player(table: Table, player: Player, one: PlayerPosition) -> None:
    ruleset = table.ruleset
    table.give_character(player, ruleset.character(one.character))
    player.role, player.role_shown = one.role, one.role_shown
    player.alive, player.life = one.alive, one.life
    player.hand = (one.hand or 0) if table.setup.counted else None
    player.in_play, player.marks, player.tokens = {}, [], Counter(dict(one.tokens))
    for id, tokens in one.in_play:
        table.give_card(player, ruleset.card(Seen(id)), Counter(dict(tokens)))
    for id in one.abilities:
        table.give_ability(player, ruleset.character(id))
    for key in one.marks:
        table.mark_player(player, ruleset.mark(key))


def check_position(table: Table, position: Position) -> None:
    """Refuse a position that no game of this table's can be in."""
    trial = Table(table.setup, table.ruleset)
    if position.turn.phase not in tuple(Phase) or not all(
        pile.deck in trial.piles for pile in position.piles
    ):
        raise _impossible()
    lay_out(trial, position)
    roles: Counter[Role] = Counter(player.role for player in trial.players if player.role)
    mix = trial.ruleset.role_mixes[len(trial.players)]
    piles = trial.piles.items()
    if not (
        all(map(_is_possible, trial.players))
        and all(count <= mix[role] for role, count in roles.items())
        and all(one.deck == deck for deck, pile in piles for one in filter(None, [pile.current]))
        and (trial.living() or trial.falls)
    ):
        raise _impossible()
    victory_rules(trial).leader(trial)


def _is_possible(player: Player) -> bool:
    if player.role_shown and not player.role:
        return False
    if not player.alive:
        return not (player.life or player.hand or player.in_play or player.marks)
    has_life = 0 < player.life <= player.max_life
    weapons = sum(bool(card.reach) for card in player.in_play)
    cards_stay = all(card.stays for card in player.in_play) and weapons <= 1
    return cards_stay and (not player.life if player.lifeless else has_life)


def _impossible() -> Refusal:
    return Refusal("setup", say("No game can be in this position."))
