"""Playing a card, or using a card in play, an ability or an event: one path for them all.

`read_play` and `read_use` check a move and return it as an `Act`; `perform` carries that out.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from referee.catalog.faces import Face, Suit
from referee.engine.distance import distance, reach
from referee.engine.effects import Card, Effect, Event, Need
from referee.engine.lines import ABILITY, Move, Plays, Seen, Uses
from referee.engine.player import Player
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.table import Table
from referee.engine.verdicts import FaceNeeded, Refusal, Waivable
from referee.phrase import Term, say, say_n


class Aim(Enum):
    NOBODY = auto()
    OTHER = auto()
    ANYONE = auto()
    ALL_OTHERS = auto()

    @cached_property
    def names_a_player(self) -> bool:
        return self is Aim.OTHER or self is Aim.ANYONE


class Range(Enum):
    ANY = auto()
    WEAPON = auto()
    NEIGHBOUR = auto()


class Moment(Enum):
    PLAY = auto()  # in one's own phase 2
    DRAW = auto()  # in place of phase 1
    OFFERED = auto()  # when its own question comes
    ANY = auto()  # before any line


class Action:
    """What a card, ability or event does. This plain one does nothing."""

    aim = Aim.NOBODY
    range = Range.ANY
    moment = Moment.PLAY
    cost = 0  # hand cards discarded, beside a card played
    takes = False  # it names a card of the target's
    ignorable = True  # an immunity to its suit applies

    def check(self, table: Table, act: "Act") -> None:
        """Raise a refusal if it can't be done."""

    def check_limit(self, table: Table, act: "Act") -> None:
        """Raise a waivable refusal if it has been done enough this turn."""

    def check_timing(self, table: Table, act: "Act", question: AnyQuestion) -> None:
        """For Moment.ANY: raise a refusal if it can't interrupt this question after all."""

    def first_question(self, table: Table, act: "Act") -> AnyQuestion | None:
        """What its one target will be asked, so that play and outcome can be entered as one."""
        return None

    def resolve(self, table: Table, act: "Act") -> Steps:
        return None


@dataclass(slots=True)
class Act:
    player: Player
    source: Effect  # what it counts as
    action: Action
    move: Plays | Uses
    meets: Need | None = None  # where it is an answer
    converter: Effect | None = None  # what lets one card stand for another
    target: Player | None = None
    taking: Card | None = None
    affected: Sequence[Player] = ()  # clockwise; fixed when it is played
    spared: Sequence[Player] = ()

    @property
    def victim(self) -> Player:
        """The player that it is played on; its own, if it names none."""
        return self.target or self.player

    @property
    def from_hand(self) -> bool:
        return isinstance(self.move, Plays)

    def targets(self) -> Iterator[Player]:
        """Those it affects who are still in the game, each looked at when their turn comes."""
        return (player for player in self.affected if player.alive)

    def suits_pass(self, table: Table, test: Callable[[Suit], bool]) -> bool:
        """Whether all its cards pass a test. Asks for their faces only if those decide it."""
        results = [{test(table.suit_of(face)) for face in faces} for faces in self._faces(table)]
        if not results or {False} in results:
            return False
        if any(False in result for result in results):
            phrase = say("The suit matters here: say which it is for {card}.", card=self.source)
            raise FaceNeeded("suit-decides", phrase)
        return True

    def _faces(self, table: Table) -> list[Sequence[Face] | set[Face]]:
        if isinstance(self.move, Plays):
            return [table.box.copies_of(self.move.card)]
        if isinstance(self.source, Card):
            return [table.box.copies_of(self.move.thing)]
        paid: list[Sequence[Face] | set[Face]] = list(map(table.box.faces_like, self.move.paying))
        return paid + [table.box.faces] * (self.action.cost - len(paid))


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


def card_played(table: Table, player: Player, move: Plays) -> tuple[Card, Effect | None]:
    """The card that a play counts as, and what makes it so if it is not the card held."""
    held = table.box.card(move.card)
    wanted = table.box.card(move.standing_for) if move.standing_for else held
    if wanted is held:
        return held, None
    for effect in table.effects(player):
        if wanted in effect.stand_ins_for and effect.stands_in(held, wanted):
            return wanted, effect
    phrase = say("{player} can't play {held} as {card}.", player=player, held=held, card=wanted)
    raise Refusal("abilities", phrase)


def stand_ins(table: Table, player: Player) -> Iterator[tuple[Card, Plays]]:
    """Each way for a player to play one card as another, with the card that it counts as."""
    cards = table.box.cards.values()
    for effect in table.effects(player):
        for wanted in effect.stand_ins_for:
            for held in cards:
                if held is not wanted and effect.stands_in(held, wanted):
                    yield wanted, Plays(player.seat, Seen(held.id), standing_for=Seen(wanted.id))


def usable_ability(table: Table, player: Player) -> Effect | None:
    powers = table.powers(player)
    return next((one for one in powers if one.use and not isinstance(one, Event)), None)


def thing_used(table: Table, player: Player, thing: Seen) -> Effect:
    if thing.id == ABILITY:
        if ability := usable_ability(table, player):
            return ability
        raise Refusal("abilities", say("{player} has no ability to use now.", player=player))
    if thing.id in table.box.events:
        if table.event and table.event.id == thing.id:
            return table.event
        raise Refusal(thing.id, say("{event} is not in force.", event=Term(thing.id)))
    card = card_in_play(table, player, thing)
    check_not_idle(table, player, card)
    if card in table.turn.put_down and player is table.turn.player:
        phrase = say("{card} can't be used in the turn in which it was put down.", card=card)
        raise Refusal("green-not-same-turn", phrase)
    return card


def card_in_play(table: Table, owner: Player, seen: Seen) -> Card:
    card = table.box.card(seen)
    if card not in owner.in_play:
        raise Refusal(
            "not-in-play", say("{player} has no {card} in play.", player=owner, card=card)
        )
    return card


def check_not_idle(table: Table, owner: Player, card: Card) -> None:
    if idler := table.idled_by(owner):
        phrase = say("{card} does nothing now, because of {source}.", card=card, source=idler)
        raise Refusal("inert-card", phrase)


def check_alive(player: Player) -> Player:
    if not player.alive:
        raise Refusal("elimination", say("{player} is out of the game.", player=player))
    return player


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


def pay(table: Table, act: Act) -> None:
    """Give up the cards that an act takes."""
    source, player = act.source, act.player
    if act.from_hand:
        table.take_from_hand(player, 1)
        table.has_discards |= not (isinstance(source, Card) and source.stays)
    elif isinstance(source, Card):
        table.discard_from_play(player, source)
    if act.action.cost:
        table.discard_from_hand(player, act.action.cost)


def perform(table: Table, act: Act) -> Flow[None]:
    pay(table, act)
    table.turn.used.append(act.converter or act.source)
    for player in act.spared:
        phrase = say(
            "{source} does nothing to {player} ({character}).",
            source=act.source,
            player=player,
            character=player.borrowed or player.character,
        )
        if act.target:
            table.tell_idle(phrase, "spared")
        else:
            table.tell(phrase, "spared")
    yield from act.action.resolve(table, act) or ()
    if act.action.moment is Moment.ANY:
        table.release_empty_hands()  # the attack that it interrupts is not settled
    else:
        table.release()


def aim(table: Table, move: Plays | Uses, action: Action) -> Iterator[Move]:
    """A move with each target, and each card to take, that it might have."""
    if not action.aim.names_a_player:
        yield move
        return
    for target in table.living():
        yield replace(move, target=target.seat)
        if action.takes:
            for card in target.in_play:
                yield replace(move, target=target.seat, taking=Seen(card.id))
