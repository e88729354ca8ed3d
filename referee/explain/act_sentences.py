"""A play, a use or a purchase in words."""

from collections.abc import Iterable, Sequence

from referee.engine import lines
from referee.engine.lines import ABILITY, CHARACTER, CardMove, Seen
from referee.phrase import Phrase, Term, say


def act_sentence(move: CardMove, names: Sequence[str]) -> Phrase:
    phrase = _main_clause(move, names)
    if move.taking:
        owner = names[move.player if move.target is None else move.target]
        card = _thing(move.taking)
        phrase = say("{play} {player} loses {card}.", play=phrase, player=owner, card=card)
    if move.origin:
        phrase = say("{play} Bought at {station}.", play=phrase, station=_thing(move.origin))
    if move.along:
        phrase = say("{play} Along with it: {things}.", play=phrase, things=_things(move.along))
    if paid := [one for one in move.paying if isinstance(one, Seen)]:
        phrase = say("{play} Paid from: {things}.", play=phrase, things=_things(paid))
    return phrase


def _main_clause(move: CardMove, names: Sequence[str]) -> Phrase:
    thing: object = _thing(move.thing)
    if move.standing_for:
        thing = say("{held} as {card}", held=thing, card=_thing(move.standing_for))
    seats = [] if move.target in (None, move.player) else [move.target]
    targets = [names[seat] for seat in (*seats, *move.more_targets) if seat is not None]
    args = {"player": names[move.player], "thing": thing, "target": targets}
    if isinstance(move, lines.Removes):
        return say("{player} pays to make {target} discard {thing}.", **args)
    if isinstance(move, lines.Sells):
        return say("{player} sells {thing}.", **args)
    if isinstance(move, lines.Buys):
        if targets:
            return say("{player} buys {thing}, aimed at {target}.", **args)
        return say("{player} buys {thing}.", **args)
    if isinstance(move, lines.Uses):
        if targets:
            return say("{player} uses {thing} on {target}.", **args)
        return say("{player} uses {thing}.", **args)
    if targets:
        return say("{player} plays {thing} on {target}.", **args)
    return say("{player} plays {thing}.", **args)


def _thing(seen: Seen) -> object:
    if seen.id == ABILITY:
        return say("the ability")
    return say("the character") if seen.id == CHARACTER else Term(seen.id)


def _things(seen: Iterable[Seen]) -> list[object]:
    return [_thing(one) for one in dict.fromkeys(seen)]
