"""Whether an act is legal. Nothing here leaves the table changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.catalog.faces import Face
from referee.engine.action import TARGETS, Act, Aim, Moment, Range
from referee.engine.hooks.listeners import abilities, bearing_on
from referee.engine.hooks.permissions import (
    Boosts,
    ChecksActs,
    Ignores,
    ReadsClauses,
    Shields,
    StandsIn,
    Usable,
    VariesMoves,
)
from referee.engine.lines import ABILITY, Seen, Uses
from referee.engine.parameters import Pick
from referee.engine.question import AnyQuestion
from referee.engine.rules.distance import distance, range_of
from referee.engine.rules.lookup import active, check_alive, draft_use, exposed_card
from referee.engine.state.pieces import Effect, Mark
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Refusal, Waivable
from referee.phrase import Term, say, say_n


def validate(table: Table, act: Act) -> Act:
    """Fill in a draft's targets, and refuse it if anything stands in its way."""
    action, move = act.action, act.move
    if action.aim in TARGETS or move.target is not None:
        _read_target(table, act)
    if move.taking:
        _read_taking(table, act)
    if any(
        (move.standing_for, move.more_targets, move.origin, move.along, move.paying, move.loading)
    ):
        _read_clauses(table, act)
    if not act.boosts:
        return _check(table, act)
    with boosted(table, act):
        return _check(table, act)


@contextmanager
def boosted(table: Table, act: Act) -> Iterator[None]:
    """Put what is spent with an act in force."""
    marks = table.turn.marks
    for boost in act.boosts:
        table.mark_turn(boost)
    try:
        yield
    finally:
        marks[:] = [mark for mark in marks if mark not in act.boosts]


def read_interruption(question: AnyQuestion, move: Uses) -> Act | None:
    """An ability that may come before any line, if that is what the move uses."""
    table, player = question.table, question.table.players[move.player]
    if not any(
        move.thing.id in (ABILITY, one.id) and one.use and one.use.moment is Moment.ANY
        for one in abilities(table, player, Usable)
    ):
        return None
    act = validate(table, draft_use(table, check_alive(player), move, Moment.ANY))
    act.action.check_timing(table, act, question)
    return act


def variations(table: Table, act: Act) -> list[Pick]:
    """A whole move with each optional thing that might be added to it, legal or not."""
    effects = bearing_on(table, act.player, VariesMoves)
    return [pick for effect in effects for pick in effect.variations(table, act.player, act)]


def _check(table: Table, act: Act) -> Act:
    action, player = act.action, act.player
    for cost in act.costs:
        cost.check(table, act)
    if player.lacks(act.hand_cards + act.from_hand):
        phrase = say("{player} doesn't hold enough cards for that.", player=player)
        raise Refusal("too-few-cards", phrase)
    face_needed = None  # worth asking for only if nothing else stands in the way
    for effect in bearing_on(table, player, ChecksActs):
        try:
            effect.check_act(table, act)
        except FaceNeeded as refusal:
            face_needed = refusal
    action.check(table, act)
    if act.target:
        for shield in bearing_on(table, act.target, Shields):
            shield.check_target(table, act.target, act)
    if not act.move.allowed:
        _check_limits(table, act)
    if face_needed:
        raise face_needed
    if action.aim is not Aim.NOBODY:
        _find_affected(table, act)
    return act


def _read_target(table: Table, act: Act) -> None:
    seat, aim = act.move.target, act.action.aim
    if aim not in TARGETS:
        if seat != act.player.seat:
            phrase = say("{source} is not played on another player.", source=act.source)
            raise Refusal("takes-no-target", phrase)
    elif seat is None:
        raise Refusal(act.source.id, say("{source} needs a target.", source=act.source))
    else:
        act.target = read_target(table, act, seat)


def read_target(table: Table, act: Act, seat: int) -> Player:
    aim, target = act.action.aim, table.players[seat]
    if target is act.player and aim is Aim.OTHER:
        phrase = say("{source} must be aimed at another player.", source=act.source)
        raise Refusal("not-on-oneself", phrase)
    return target if aim is Aim.ANY_SEAT else check_alive(target)


def _read_taking(table: Table, act: Act) -> None:
    if act.action.takes and act.move.taking:
        act.taking = exposed_card(table, act.victim, act.move.taking)
    elif "taking" not in act.action.clauses:
        raise Refusal(act.source.id, say("{source} takes no card.", source=act.source))


def _read_clauses(table: Table, act: Act) -> None:
    """Refuse a clause that nothing reads, so that no word of a line is passed over."""
    move = act.move
    read = {*act.action.clauses, *(clause for cost in act.costs for clause in cost.clauses)}
    if "with" not in read:
        act.boosts = [_boost(table, act, seen) for seen in dict.fromkeys(move.along)]
    for effect in bearing_on(table, act.player, ReadsClauses):
        read |= effect.clauses(table, act.player, move, act.source)
    if move.paying and "paying" not in read and not _names_cards_paid(act):
        phrase = say("{source} doesn't cost that many cards.", source=act.source)
        raise Refusal(act.source.id, phrase)
    if move.more_targets and "targets" not in read:
        raise Refusal(act.source.id, say("{source} has only one target.", source=act.source))
    if move.standing_for and not act.from_hand and not _imitates(table, act, move.standing_for):
        raise unread_clause(act.source, "as")
    for clause, given in (("from", move.origin), ("loading", move.loading)):
        if given and clause not in read:
            raise unread_clause(act.source, clause)


def _names_cards_paid(act: Act) -> bool:
    """Whether `paying` gives faces of the hand cards that a use costs."""
    paying = act.move.paying
    faces = all(isinstance(one, Face) for one in paying)
    return faces and not act.from_hand and len(paying) <= act.hand_cards


def _imitates(table: Table, act: Act, seen: Seen) -> bool:
    own = table.ruleset.cards.get(act.move.thing.id)
    return own is not None and active(own).imitates(table.ruleset.card(seen))


def unread_clause(source: Effect, clause: str) -> Refusal:
    phrase = say("“{word}” doesn't go with {source} here.", word=clause, source=source)
    return Refusal(source.id, phrase)


def _boost(table: Table, act: Act, seen: Seen) -> Mark:
    if seen.id not in table.ruleset.cards:
        raise unread_clause(act.source, "with")
    card = table.ruleset.card(seen)
    if not isinstance(card, Boosts):
        phrase = say("{card} adds nothing to {source}.", card=Term(seen.id), source=act.source)
        raise Refusal(seen.id, phrase)
    return card.boost(table, act)


def _check_limits(table: Table, act: Act) -> None:
    if act.target and act.target is not act.player and act.action.range is not Range.ANY:
        check_range(table, act, act.target)
    for cost in act.costs:
        cost.check_limit(table, act)
    limited = act.converter or act.source
    if isinstance(limited, Usable | StandsIn) and limited.uses_per_turn and not act.acquires:
        check_uses(table, limited, limited.uses_per_turn)


def check_uses(table: Table, source: Effect, limit: int) -> None:
    if table.turn.used[source.id] >= limit:
        phrase = say_n(
            "{source} works only once a turn.",
            "{source} works only {n} times a turn.",
            limit,
            source=source,
        )
        raise Waivable("uses-per-turn", phrase)


def check_range(table: Table, act: Act, target: Player) -> None:
    limit, apart = range_of(table, act), distance(table, act.player, target)
    if limit and apart.total > limit:
        phrase = say(
            "{target} is too far: {working}; {who} reaches {reach}.",
            target=target,
            working=apart.working(),
            who=act.player if act.action.range is Range.WEAPON else act.source,
            reach=limit,
        )
        raise Waivable("distance", phrase)


def _find_affected(table: Table, act: Act) -> None:
    if act.target:
        affected = [act.target, *(table.players[seat] for seat in act.move.more_targets)]
    elif act.action.aim is Aim.EVERYONE:
        affected = table.clockwise(act.player)
    else:
        affected = table.others(act.player)
    act.affected = affected[:]
    if not act.action.ignorable:
        return
    for other in affected:
        if effect := immunity(table, act, other):
            act.affected.remove(other)
            act.spared = [*act.spared, (other, effect)]


def immunity(table: Table, act: Act, player: Player) -> Effect | None:
    """What makes another player's act leave this one untouched, if anything."""
    for effect in bearing_on(table, player, Ignores) if player is not act.player else ():
        if isinstance(effect, Effect) and effect.ignores(table, act):
            return effect
    return None
