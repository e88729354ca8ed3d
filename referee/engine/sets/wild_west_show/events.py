"""Wild West Show's events, in a pile of their own that Stagecoach and Wells Fargo turn."""

from collections.abc import Iterable, Iterator

from referee.catalog.sets import CardKind, Role
from referee.engine.action import Act, Action, Aim, Need
from referee.engine.hooks.permissions import (
    ChecksActs,
    Hints,
    Interrupts,
    OpensRoles,
    Prepares,
    StandsIn,
    Usable,
)
from referee.engine.hooks.triggers import (
    AfterDiscards,
    CallsBack,
    Played,
    Resolved,
    SkipsTurn,
    TurnStarts,
)
from referee.engine.incidents import Transfer, Wound, Zone
from referee.engine.lines import Buys, CardMove, Loses, Move, Passes, Plays, Sells
from referee.engine.question import AnyQuestion, Flow, Steps
from referee.engine.rules.acts import carry_out
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.cards import swap_hand_cards, transfer
from referee.engine.rules.choices import ShowRole
from referee.engine.rules.damage import wound
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.events import Arrives, EventDeck, Reveal, turn_event
from referee.engine.rules.flips import RED, Flip
from referee.engine.rules.healing import revive
from referee.engine.rules.lookup import check_alive, draft_play
from referee.engine.rules.play_phase import Play, bare_plays
from referee.engine.rules.victory import DecidesVictory, VictoryRules
from referee.engine.rules.waiting import release, release_empty_hands
from referee.engine.sets.base.brown_cards import BANG, MISSED, STAGECOACH, WELLS_FARGO
from referee.engine.sets.common.ghosts import is_visiting
from referee.engine.sets.common.reactions import is_brown_card
from referee.engine.sets.dodge_city.three_players import HUNT_IS_OVER
from referee.engine.sets.wild_west_show.characters import LeeVanKliff
from referee.engine.state.pieces import Card, Effect, Event, Mark, SetRule
from referee.engine.state.player import Player
from referee.engine.state.roles import forget_roles, known_role, show_role
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, Term, say, say_n

_SHOW = "show"
_CARDS_PLAYED = "cards-played"
_ROLES_HIDDEN_AGAIN = "roles-hidden-again"
_CARDS_TO_PLAY = 3

SURVIVOR, NOBODY = "survivor", "nobody"


class ShowEvent(Event):
    deck = _SHOW


class ShowDeck(EventDeck, Resolved, Prepares):
    def resolved(self, table: Table, holder: Player, act: Act) -> Steps:
        if act.from_hand and act.source in (STAGECOACH, WELLS_FARGO):
            return turn_event(Reveal(table, act.player, self))
        return None

    def events_before_last(self, table: Table) -> int:
        return len(self.events(table)) - 1

    def page(self, table: Table) -> str:
        return "set-wild-west-show"

    def preparation(self, table: Table) -> list[Phrase]:
        phrase = say(
            "Shuffle the events of {event} face down, with the card of that name at the bottom. "
            "Each {first} or {second} turns one.",
            event=Term("wild-west-show"),
            first=STAGECOACH,
            second=WELLS_FARGO,
        )
        return [phrase]


class BoneOrchard(ShowEvent, CallsBack):
    for_good = True

    def calls_back(self, table: Table, player: Player) -> bool:
        return True

    def bring_back(self, table: Table, player: Player) -> None:
        out = [one for one in table.players if not one.alive and one.role is not Role.SHERIFF]
        revive(table, player, life=1)
        if len(out) > 1:
            forget_roles(table, out)
            table.tokens[_ROLES_HIDDEN_AGAIN] = 1
            phrase = say("{player} draws a role from those of the eliminated.", player=player)
            table.tell(phrase, self.id)


class OpenRoles(SetRule, OpensRoles):
    """Once roles that were shown are hidden again, only the players can tell who has won."""

    def roles_may_be_shown(self, table: Table) -> bool:
        return table.tokens[_ROLES_HIDDEN_AGAIN] > 0


class DarlingValentine(ShowEvent, TurnStarts):
    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        if holder.hand != 0:
            phrase = say("{player} discards the whole hand and draws as many cards.", player=holder)
            table.tell(phrase, "valentine-before-checks")
            yield from swap_hand_cards(table, holder, holder.hand or 1)


class Ordered(ActQuestion[Act | None]):
    """The player plays the card that was named, or shows a hand without it."""

    source: Effect
    wrong_answer = "dorothy-full-order"

    def __init__(self, table: Table, order: Act) -> None:
        super().__init__(table, order.victim)
        self.source = order.source
        self.opponent = order.player

    def prompt(self) -> Phrase:
        return say(
            "{player} plays the card ordered, or shows a hand without it.", player=self.player
        )

    def label(self, move: Move) -> Phrase | None:
        return say("Doesn't hold it") if isinstance(move, Passes) else None

    def read(self, move: Move) -> Act | None:
        if isinstance(move, Plays) and (move.paying or move.along):
            raise Refusal("dorothy-full-order", say("An ordered card has only its plain effect."))
        if isinstance(move, Plays):
            return self.read_act(move)
        if isinstance(move, Passes):
            return None
        raise self.unexpected()

    def draft(self, move: CardMove) -> Act:
        return draft_play(self.table, self.player, move)

    def bare_moves(self) -> Iterable[CardMove]:
        return bare_plays(self.table, self.player)

    def candidates(self) -> Iterator[Move]:
        yield Passes(self.player.seat)
        yield from self.act_candidates()


class GiveOrder(Action):
    aim = Aim.OTHER

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        if ordered := (yield from Ordered(table, act)):
            yield from carry_out(table, ordered)


class DorothyRage(ShowEvent, Usable):
    use = GiveOrder()
    uses_per_turn = 1


class Gag(ShowEvent, Interrupts, Hints):
    def interruption(self, table: Table, move: Move) -> Flow[None] | None:
        if not (isinstance(move, Loses) and move.amount == 1 and move.by is None):
            return None
        return self._speaks(table, check_alive(table.players[move.player]))

    def _speaks(self, table: Table, player: Player) -> Flow[None]:
        yield from wound(table, Wound(player, source=self))
        yield from release_empty_hands(table)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("whoever speaks loses 1 life") if isinstance(question, Play) else None


def _staying(table: Table, first: Player) -> list[Player]:
    """Those in the game for more than one turn, clockwise."""
    return [player for player in table.clockwise(first) if not is_visiting(player)]


class RedealFlip(Flip):
    def describe(self, *, good: bool) -> Phrase:
        return say("Roles are dealt again") if good else say("Roles stay")


class HelenaZontero(ShowEvent, Arrives):
    def arrives(self, table: Table, revealer: Player) -> Flow[None]:
        # No player makes this flip, so it goes past the door at which abilities listen.
        outcome = yield from RedealFlip(table, revealer, self, RED)
        yield from transfer(table, Transfer(Zone.DECK, Zone.DISCARDS))
        if not (outcome and outcome.good):
            table.tell(say("The roles stay as they are."), self.id)
            return
        dealt = [one for one in _staying(table, revealer) if one.role is not Role.SHERIFF]
        face_up = not any(player.role is Role.SHERIFF for player in table.players)
        forget_roles(table, dealt)
        if face_up and table.falls:
            table.tokens[HUNT_IS_OVER] = 1
        table.tell(
            say("These roles are shuffled and dealt again: {players}.", players=dealt), self.id
        )
        for player in dealt if face_up else ():
            if role := known_role(table, player) or (yield from ShowRole(table, player)):
                show_role(table, player, role)


class PassedOver(Mark, SkipsTurn):
    def skips_turn(self, table: Table, holder: Player) -> bool:
        holder.marks.remove(self)
        table.tell(say("{player} loses this turn ({source}).", player=holder, source=self), self.id)
        return True


class ChangeSeats(Action):
    def resolve(self, table: Table, act: Act) -> None:
        ring, player = table.ring, act.player
        for neighbour in table.others(player)[-1:]:
            here, there = ring.index(player), ring.index(neighbour)
            ring[here], ring[there] = neighbour, player
            if PASSED_OVER not in neighbour.marks:
                table.mark_player(neighbour, PASSED_OVER)
            phrase = say("{player} changes seats with {other}.", player=player, other=neighbour)
            table.tell(phrase, act.source.id)


class LadyRoseOfTexas(ShowEvent, Usable):
    use = ChangeSeats()


class CardsPlayed(SetRule, Played):
    """Counted in every turn, since Miss Susanna may arrive in the middle of one."""

    def played(self, table: Table, holder: Player, act: Act) -> None:
        given_up = act.meets is Need.RETURN_FIRE
        repeated = isinstance(act.converter, LeeVanKliff)
        railcar = isinstance(act.source, Card) and act.source.facts.kind is CardKind.RAILCAR
        traded = isinstance(act.move, Sells) or (isinstance(act.move, Buys) and railcar)
        if act.player is table.turn.player and not given_up:
            played_along = sum(is_brown_card(table.ruleset.cards[one.id]) for one in act.boosts)
            table.turn.tokens[_CARDS_PLAYED] += (act.from_hand or repeated or traded) + played_along


class MissSusanna(ShowEvent, AfterDiscards, Hints):
    def after_discards(self, table: Table, holder: Player) -> Flow[None]:
        if table.turn.tokens[_CARDS_PLAYED] < _CARDS_TO_PLAY:
            phrase = say("{event} strikes {player}.", event=self, player=holder)
            table.tell(phrase, "susanna-what-counts")
            yield from wound(table, Wound(holder, source=self))
            yield from release(table)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        left = _CARDS_TO_PLAY - table.turn.tokens[_CARDS_PLAYED]
        if isinstance(question, Play) and left > 0:
            return say_n(
                "enter {n} more card played, or lose 1 life",
                "enter {n} more cards played, or lose 1 life",
                left,
            )
        return None


class Sacagaway(ShowEvent, Hints):
    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        return say("all hands lie face up") if isinstance(question, Draw | Play) else None


class Showdown(ShowEvent, StandsIn, ChecksActs):
    stand_ins_for = (BANG, MISSED)

    def stands_in(
        self, table: Table, holder: Player, held: Card, wanted: Card, need: Need | None
    ) -> bool:
        return wanted is BANG or held is BANG

    def check_act(self, table: Table, act: Act) -> None:
        if act.source is BANG and not act.converter:
            phrase = say(
                "Under {event} a real {bang} serves only as {missed}. "
                "Any other card serves as {bang}.",
                event=self,
                bang=BANG,
                missed=MISSED,
            )
            raise Refusal("showdown-bang-only-missed", phrase)


class LastOneStanding(VictoryRules):
    """Only the goals change. The roles keep their rewards."""

    rule = "wild-west-show"

    def __init__(self, usual: VictoryRules) -> None:
        self.usual = usual

    def leader(self, table: Table) -> Player:
        usual = self.usual.leader(table)
        return next(iter(_staying(table, usual)), usual)

    def pay(self, table: Table, killer: Player, role: Role) -> Steps:
        return self.usual.pay(table, killer, role)

    def winner(self, table: Table) -> str | None:
        return {0: NOBODY, 1: SURVIVOR}.get(len(table.living()))

    def has_won(self, table: Table, player: Player) -> bool:
        return player.alive

    def headline(self, table: Table) -> Phrase:
        living = table.living()
        return say("{player} wins!", player=living[0]) if living else say("Nobody wins.")

    def reason(self, table: Table) -> Phrase:
        return say("Under {event} only the last player left wins.", event=Term(self.rule))


class WildWestShow(ShowEvent, DecidesVictory):
    def victory_rules(self, table: Table, usual: VictoryRules) -> VictoryRules:
        return LastOneStanding(usual)


SHOW_DECK = ShowDeck(_SHOW)
CARDS_PLAYED = CardsPlayed("miss-susanna")
OPEN_ROLES = OpenRoles("bone-orchard")
PASSED_OVER = PassedOver("lady-rose-of-texas")

EVENTS = [
    BoneOrchard("bone-orchard"),
    DarlingValentine("darling-valentine"),
    DorothyRage("dorothy-rage"),
    Gag("gag"),
    HelenaZontero("helena-zontero"),
    LadyRoseOfTexas("lady-rose-of-texas"),
    MissSusanna("miss-susanna"),
    Sacagaway("sacagaway"),
    Showdown("showdown"),
    WildWestShow("wild-west-show"),
]
