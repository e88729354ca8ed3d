"""Whether a play or a use is legal. Nothing here changes the table."""

from referee.engine.action import Act, Aim, Moment, Range
from referee.engine.hooks import Effect
from referee.engine.lines import ABILITY, Plays, Uses
from referee.engine.question import AnyQuestion
from referee.engine.rules.distance import distance, reach
from referee.engine.rules.lookup import (
    card_in_play,
    card_played,
    check_alive,
    thing_used,
    usable_ability,
)
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import FaceNeeded, Refusal, Waivable
from referee.phrase import say, say_n


def read_play(table: Table, player: Player, move: Plays) -> Act:
    """A card from the hand, in phase 2."""
    card, converter = card_played(table, player, move)
    if card.play is None:
        phrase = say("{card} is played only in answer to an attack.", card=card)
        raise Refusal("only-an-answer", phrase)
    return checked(table, Act(player, card, card.play, move, None, converter))


def read_use(table: Table, player: Player, move: Uses, moment: Moment) -> Act:
    source = thing_used(table, player, move.thing)
    if source.use is None or source.use.moment is not moment:
        raise Refusal("not-usable-now", say("{source} can't be used now.", source=source))
    return checked(table, Act(player, source, source.use, move))


def read_interruption(question: AnyQuestion, move: Uses) -> Act | None:
    """An ability that may come before any line, if that is what the move uses."""
    table, player = question.table, question.table.players[move.player]
    ability = usable_ability(table, player) if move.thing.id == ABILITY else None
    if not (ability and ability.use and ability.use.moment is Moment.ANY):
        return None
    act = read_use(table, check_alive(player), move, Moment.ANY)
    ability.use.check_timing(table, act, question)
    return act


def checked(table: Table, act: Act) -> Act:
    """Fill in an act's target, and refuse it if anything stands in its way."""
    action, player, move = act.action, act.player, act.move
    aimed = action.aim is not Aim.NOBODY
    if aimed or move.target is not None:
        _read_target(table, act)
    if action.takes or move.taking:
        _read_taking(table, act)
    if isinstance(move, Uses) and len(move.paying) > action.cost:
        phrase = say("{source} doesn't cost that many cards.", source=act.source)
        raise Refusal(act.source.id, phrase)
    if player.lacks(action.cost + act.from_hand):
        phrase = say("{player} doesn't hold enough cards for that.", player=player)
        raise Refusal("too-few-cards", phrase)
    face_needed = None  # worth asking for only if nothing else stands in the way
    for effect in table.effects(player, Effect.check_act):
        try:
            effect.check_act(table, act)
        except FaceNeeded as refusal:
            face_needed = refusal
    action.check(table, act)
    if not move.allowed:
        _check_limits(table, act)
    if face_needed:
        raise face_needed
    if aimed:
        _find_affected(table, act)
    return act


def _read_target(table: Table, act: Act) -> None:
    seat, aim = act.move.target, act.action.aim
    if not aim.names_a_player:
        if seat not in (None, act.player.seat):
            phrase = say("{source} is not played on another player.", source=act.source)
            raise Refusal("takes-no-target", phrase)
    elif seat is None:
        raise Refusal(act.source.id, say("{source} needs a target.", source=act.source))
    elif seat == act.player.seat and aim is Aim.OTHER:
        phrase = say("{source} must be aimed at another player.", source=act.source)
        raise Refusal("not-on-oneself", phrase)
    else:
        act.target = check_alive(table.players[seat])


def _read_taking(table: Table, act: Act) -> None:
    if not act.action.takes:
        raise Refusal(act.source.id, say("{source} takes no card.", source=act.source))
    if act.move.taking:
        act.taking = card_in_play(table, act.victim, act.move.taking)


def _check_limits(table: Table, act: Act) -> None:
    if act.target and act.target is not act.player and act.action.range is not Range.ANY:
        _check_range(table, act)
    act.action.check_limit(table, act)
    limited = act.converter or act.source
    limit = limited.uses_per_turn
    if limit and table.turn.used.count(limited) >= limit:
        phrase = say_n(
            "{source} works only once a turn.",
            "{source} works only {n} times a turn.",
            limit,
            source=limited,
        )
        raise Waivable("uses-per-turn", phrase)


def _check_range(table: Table, act: Act) -> None:
    by_weapon = act.action.range is Range.WEAPON
    limit = reach(table, act.player) if by_weapon else 1
    apart = distance(table, act.player, act.victim)
    if apart.total > limit:
        phrase = say(
            "{target} is too far: {working}; {who} reaches {reach}.",
            target=act.victim,
            working=apart.working(),
            who=act.player if by_weapon else act.source,
            reach=limit,
        )
        raise Waivable("distance", phrase)


def _find_affected(table: Table, act: Act) -> None:
    affected = act.affected = [act.target] if act.target else table.others(act.player)
    for other in affected[:]:
        for effect in table.effects(other, Effect.ignores):
            if other is not act.player and effect.ignores(table, act):
                affected.remove(other)
                act.spared = [*act.spared, other]
                break
