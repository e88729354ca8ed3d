"""What a repair would change: the position now, and the entries that stop fitting."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.position import Counts, PlayerPosition, Position
from referee.engine.rules.positions import position_of
from referee.engine.rules.victory import headline
from referee.engine.sets import TOKENS
from referee.history.repairs import Repair
from referee.history.replay import Replay, Step
from referee.phrase import Phrase, Term, say


class Difference(NamedTuple):
    player: str | None  # None where it concerns the whole table
    subject: object
    before: object
    after: object


class Consequences(NamedTuple):
    """What a repair does. Each step comes with the index that its entry has afterwards."""

    taken_out: list[Step]
    put_in: list[tuple[int, Step]]
    differences: list[Difference]
    misfits: list[tuple[int, Step]]
    mended: list[tuple[int, Step]]  # they fit again


def consequences(before: Replay, after: Replay, repair: Repair) -> Consequences:
    """Compare a game with what a repair makes of it."""
    found = Consequences([], [], list(_differences(before.game, after.game)), [], [])
    origins = repair.origins(len(before.steps))
    for index in range(repair.start, len(origins)):
        (origin, changed), new = origins[index], after.steps[index]
        old = None if origin is None else before.steps[origin]
        if changed or old is None:
            found.taken_out.extend([old] if old and old.logged else [])
            found.put_in.extend([(index, new)] if new.logged else [])
        elif _fits_worse(old, new):
            found.misfits.append((index, new))
        elif new.fits and not old.fits:
            found.mended.append((index, new))
    return found


def _fits_worse(old: Step, new: Step) -> bool:
    def fit(step: Step) -> list[tuple[bool, bool]]:
        return [(one.misfit is None, one.taken) for one in step.logged]

    return not new.fits and fit(new) != fit(old)


def _differences(before: Game, after: Game) -> Iterator[Difference]:
    """Of the two positions. A player who is only renamed is the same player."""
    names = after.setup.names
    old, new = _facts(before), _facts(after)
    for seat, subject in dict.fromkeys([*new, *old]):
        was, now = (facts.get((seat, subject)) for facts in (old, new))
        label = (now or was or _ABSENT).label
        was, now = was or _ABSENT, now or _ABSENT
        if was.key != now.key:
            yield Difference(None if seat is None else names[seat], label, was.shown, now.shown)


class _Fact(NamedTuple):
    label: object
    key: object  # what is compared
    shown: object


_NONE = say("none")
_ABSENT = _Fact(None, None, _NONE)


def _facts(game: Game) -> dict[tuple[int | None, str], _Fact]:
    position = position_of(game.table)
    found = {(None, key): fact for key, fact in _game_facts(game, position)}
    return found | {
        (one.seat, key): fact for one in position.players for key, fact in _player_facts(one)
    }


def _game_facts(game: Game, position: Position) -> Iterator[tuple[str, _Fact]]:
    table, names = game.table, game.setup.names
    result = headline(table) if table.winner else say("The game goes on.")
    on_turn = position.turn.seat if game.question else None
    asked = game.question.player.seat if game.question else None
    ring = [one.seat for one in position.players]
    yield "result", _Fact(say("Result"), table.winner, result)
    for key, label, seat in (
        ("turn", say("On turn"), on_turn),
        ("asked", say("Waiting for an answer"), None if asked == on_turn else asked),
    ):
        yield key, _Fact(label, seat, say("nobody") if seat is None else names[seat])
    yield "events", _listed(say("Event"), position.events)
    yield "seats", _Fact(say("Seats"), ring, [names[seat] for seat in ring])
    yield from _tokens(position.tokens)


def _player_facts(one: PlayerPosition) -> Iterator[tuple[str, _Fact]]:
    life = one.life if one.alive else say("out of the game")
    role = one.role if one.role_shown else None
    yield "life", _Fact(say("Life"), life, life)
    yield "cards", _listed(say("Cards in play"), [id for id, _ in one.in_play])
    yield "hand", _Fact(say("Cards in hand"), one.hand, "?" if one.hand is None else one.hand)
    yield "character", _listed(say("Character"), [one.character, *one.abilities])
    yield "role", _Fact(say("Role"), role, Term(role) if role else say("not shown"))
    yield from _tokens(one.tokens)
    for id, tokens in one.in_play:
        yield from _tokens(tokens, id)


def _listed(label: Phrase, ids: list[str]) -> _Fact:
    return _Fact(label, set(ids), [Term(id) for id in ids] or _NONE)


def _tokens(counts: Counts, card: str | None = None) -> Iterator[tuple[str, _Fact]]:
    for name, count in counts:
        if kind := TOKENS.get(name):
            label: object = Term(kind.term)
            if card:
                label = say("{owner} ({card})", owner=label, card=Term(card))
            yield f"{name} {card}", _Fact(label, count, count)
