"""What bears on a line, in the words that facts/citations.toml chooses a page by."""

from collections.abc import Iterator

from referee.engine.hooks.listeners import abilities
from referee.engine.lines import (
    CardMove,
    Chooses,
    Dies,
    Draws,
    Line,
    Move,
    RevealsEvent,
    Seen,
)
from referee.engine.question import AnyQuestion
from referee.engine.rules.distance import distance
from referee.engine.rules.shots import Defence
from referee.engine.state.pieces import Character
from referee.engine.state.player import Player
from referee.engine.state.table import Table


def context_of(table: Table, question: AnyQuestion | None, line: Line) -> set[str]:
    """Bare ids, and `part:id` words that say what part each plays. No hidden role is among them."""
    if not isinstance(line, Move):
        return set()
    if question and question.lapses_for(line):
        question = None
    player = table.players[line.player]
    other = _other_party(table, question, line)
    things = [*_things_named(line)]
    if question and question.source:
        things.append(("against", question.source.id))
    words = {f"{part}:{id}" for part, id in things} | {id for _, id in things}
    for part, one in (("own", player), ("other", other)):
        if one:
            words |= {
                one.character.id,
                *(power.id for power in (*_abilities(table, one), *table.events)),
            }
            words |= {f"{part}:{word}" for word in _about(table, one)}
    if isinstance(question, Defence):
        words.add(f"needs:{question.needed}")
    elif question is None or question.between_cards:
        words.add("against:nothing")
    if isinstance(line, Dies) and line.role:
        words.add(f"own:{line.role}")
    if other is player:
        words.add("other:self")
    elif other and other.alive and player.alive and distance(table, player, other).seats > 1:
        words.add("other:distant")
    if player is table.turn.player:
        words |= {f"used:{id}" for id, count in table.turn.used.items() if count}
    return words | {
        f"does:{line.verb}",
        f"players:{len(table.players)}",
        f"left:{len(table.living())}",
    }


def _things_named(move: Move) -> Iterator[tuple[str, str]]:
    match move:
        case CardMove(thing=Seen(id)) | Chooses(thing=Seen(id)):
            yield "card", id
        case RevealsEvent(event=id):
            yield "card", id
    if isinstance(move, CardMove) and move.standing_for:
        yield "as", move.standing_for.id
    if isinstance(move, (CardMove, Draws)) and move.taking:
        yield "taking", move.taking.id
    if isinstance(move, CardMove):
        yield from (("with", seen.id) for seen in move.along)


def _other_party(table: Table, question: AnyQuestion | None, move: Move) -> Player | None:
    """The move's target, or whoever it answers."""
    match move:
        case CardMove(target=int(seat)) | Draws(source=int(seat)):
            return table.players[seat]
    if question is None or question.player.seat != move.player:
        return None
    blow = table.dying.get(question.player)
    return question.opponent or (blow.by if blow else None)


def _about(table: Table, player: Player) -> Iterator[str]:
    yield from (ability.id for ability in _abilities(table, player))
    yield from (card.id for card in player.in_play)
    if player.role and player.role_shown:
        yield player.role
    states = {
        "on-turn": player is table.turn.player,
        "off-turn": player is not table.turn.player,
        "dying": player in table.dying,
        "lifeless": player.lifeless,
        "last-card": player.hand == 1,
        "no-cards": player.hand == 0,
    }
    yield from (state for state, holds in states.items() if holds)


def _abilities(table: Table, player: Player) -> list[Character]:
    return abilities(table, player, Character)
