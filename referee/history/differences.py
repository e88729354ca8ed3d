"""What a repair would change: the position now, and the entries that stop fitting."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.rules.victory import headline
from referee.engine.state.player import Player
from referee.history.repairs import Repair
from referee.history.replay import Replay, Step
from referee.phrase import Phrase, Term, say


class Difference(NamedTuple):
    player: str | None  # None where it concerns the whole table
    subject: Phrase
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
    for (subject, old), (_, new) in zip(_game_facts(before), _game_facts(after), strict=True):
        if old.key != new.key:
            yield Difference(None, subject, old.shown, new.shown)
    for was, now in zip(before.table.players, after.table.players, strict=True):
        for (subject, old), (_, new) in zip(_player_facts(was), _player_facts(now), strict=True):
            if old.key != new.key:
                yield Difference(now.name, subject, old.shown, new.shown)


class _Value(NamedTuple):
    key: object  # what is compared: a player who is only renamed is the same player
    shown: object


_NONE = say("none")


def _game_facts(game: Game) -> list[tuple[Phrase, _Value]]:
    table = game.table
    result = headline(table) if table.winner else say("The game goes on.")
    on_turn = table.turn.player if game.question else None
    asked = game.question.player if game.question else None
    waiting = None if asked is on_turn else asked
    return [
        (say("Result"), _Value(table.winner, result)),
        (say("On turn"), _someone(on_turn)),
        (say("Waiting for an answer"), _someone(waiting)),
        (say("Event"), _Value(table.event and table.event.id, table.event or _NONE)),
        (say("Seats"), _Value([player.seat for player in table.ring], table.ring)),
    ]


def _someone(player: Player | None) -> _Value:
    return _Value(player.seat, player.name) if player else _Value(None, say("nobody"))


def _player_facts(player: Player) -> list[tuple[Phrase, _Value]]:
    life = player.life if player.alive else say("out of the game")
    role = player.role if player.role_shown else None
    cards = {card.id for card in player.in_play}
    return [
        (say("Bullets"), _Value(life, life)),
        (say("Cards in play"), _Value(cards, player.in_play or _NONE)),
        (say("Cards in hand"), _Value(player.hand, "?" if player.hand is None else player.hand)),
        (say("Character"), _Value(player.character.id, player.character)),
        (say("Role"), _Value(role, Term(role) if role else say("not shown"))),
    ]
