"""What bears on a line, in the words that facts/citations.toml chooses a page by."""

import re
from collections.abc import Iterator

from referee.engine.hooks import Event
from referee.engine.lines import Chooses, Dies, Draws, Line, Move, Plays, RevealsEvent, Seen, Uses
from referee.engine.question import AnyQuestion
from referee.engine.rules.distance import distance
from referee.engine.state.player import Player
from referee.engine.state.table import Table

_INNER_CAPITAL = re.compile(r"\B(?=[A-Z])")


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
            words |= {one.character.id, *(power.id for power in table.powers(one))}
            words |= {f"{part}:{word}" for word in _about(table, one)}
    if isinstance(line, Dies) and line.role:
        words.add(f"own:{line.role}")
    if other is player:
        words.add("other:self")
    elif other and other.alive and player.alive and distance(table, player, other).seats > 1:
        words.add("other:distant")
    if player is table.turn.player:
        words |= {f"used:{effect.id}" for effect in table.turn.used}
    verb = _INNER_CAPITAL.sub("-", type(line).__name__).lower()
    return words | {f"does:{verb}", f"players:{len(table.players)}", f"left:{len(table.living())}"}


def _things_named(move: Move) -> Iterator[tuple[str, str]]:
    match move:
        case Plays(card=Seen(id)) | Uses(thing=Seen(id)) | Chooses(thing=Seen(id)):
            yield "card", id
        case RevealsEvent(event=id):
            yield "card", id
    if isinstance(move, Plays) and move.standing_for:
        yield "as", move.standing_for.id
    if isinstance(move, (Plays, Uses, Draws)) and move.taking:
        yield "taking", move.taking.id


def _other_party(table: Table, question: AnyQuestion | None, move: Move) -> Player | None:
    """The move's target, or whoever it answers."""
    match move:
        case Plays(target=int(seat)) | Uses(target=int(seat)) | Draws(source=int(seat)):
            return table.players[seat]
    if question is None or question.player.seat != move.player:
        return None
    return question.opponent or table.dying.get(question.player)


def _about(table: Table, player: Player) -> Iterator[str]:
    yield from (power.id for power in table.powers(player) if not isinstance(power, Event))
    yield from (card.id for card in player.in_play)
    if player.role and player.role_shown:
        yield player.role
    states = {
        "on-turn": player is table.turn.player,
        "off-turn": player is not table.turn.player,
        "dying": player in table.dying,
        "ghost": player.ghost,
        "last-card": player.hand == 1,
        "no-cards": player.hand == 0,
    }
    yield from (state for state, holds in states.items() if holds)
