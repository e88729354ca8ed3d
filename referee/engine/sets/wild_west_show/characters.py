"""Wild West Show's characters."""

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import BASE, SETS
from referee.engine.action import Act, Action, Aim, Moment, draft
from referee.engine.hooks.permissions import ChecksActs, Hints, Usable
from referee.engine.hooks.triggers import (
    BeforeDraw,
    BeforeTransfer,
    GameStarts,
    Played,
    Seated,
    TurnStarts,
)
from referee.engine.incidents import Transfer, Why, Zone
from referee.engine.lines import Buys, CardMove, Move, RevealsCards, Seen, Uses
from referee.engine.question import AnyQuestion, Flow
from referee.engine.rules.cards import draw, give_from_hand
from referee.engine.rules.chances import Chance, offer
from referee.engine.rules.costs import HandCards, cards_played_along
from referee.engine.rules.damage import FlipsToSurvive
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.flips import NO_SPADE
from referee.engine.rules.healing import heal
from referee.engine.rules.legality import unread_clause
from referee.engine.rules.lookup import active
from referee.engine.rules.waiting import recheck_hands, release_empty_hands
from referee.engine.sets.base.brown_cards import MISSED, MissedCard
from referee.engine.sets.common.held_back import HeldBack
from referee.engine.sets.common.pairs import RevealPair
from referee.engine.sets.common.reactions import is_brown_card
from referee.engine.sets.common.repeats import Repeats
from referee.engine.state.pieces import Card, Character, Effect, SetRule
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say

_LAST_CARD, _LAST_SUIT = "last-brown-card", "last-brown-suit"


class BigSpencer(Character, Seated, ChecksActs):
    opening_hand = 5

    def seated(self, table: Table, holder: Player) -> None:
        holder.hand = self.opening_hand if table.setup.counted else None

    def check_act(self, table: Table, act: Act) -> None:
        if isinstance(act.source, MissedCard) and not act.converter:
            phrase = say("{player} can never play a {card} card.", player=act.player, card=MISSED)
            raise Refusal("spencer-ban", phrase)


class TradeOneForTwo(Action):
    aim = Aim.OTHER

    def check(self, table: Table, act: Act) -> None:
        for player in (act.player, act.victim):
            if player.lacks(1):
                phrase = say("{player} has no card in hand.", player=player)
                raise Refusal("flint-empty-hand", phrase)

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        player, other = act.player, act.victim
        yield from give_from_hand(table, other, player, 2)
        yield from release_empty_hands(table)
        yield from give_from_hand(table, player, other)
        phrase = say(
            "{player} trades one card for up to two of {other}.", player=player, other=other
        )
        table.tell(phrase)


class FlintWestwood(Character, Usable):
    use = TradeOneForTwo()
    uses_per_turn = 1


class GaryLooter(Character, BeforeTransfer):
    def before_transfer(self, table: Table, holder: Player, transfer: Transfer) -> None:
        over_the_limit = transfer.why is Why.HAND_LIMIT and transfer.destination is Zone.DISCARDS
        if over_the_limit and transfer.owner is not holder:
            transfer.destination, transfer.receiver = Zone.HAND, holder
            phrase = say("{player} takes the discards ({source}).", player=holder, source=self)
            table.tell(phrase, self.id)


class PairOfCharacters(RevealPair):
    def __init__(self, table: Table, holder: Player, source: Effect) -> None:
        phrase = say("{player} draws two characters of the base game.", player=holder)
        super().__init__(table, holder, source, phrase, self._unused)

    def _unused(self) -> list[str]:
        taken = {player.character.id for player in self.table.players}
        return [id for id in SETS[BASE].characters if id not in taken]

    def not_in_pile(self, id: str) -> Refusal:
        return Refusal("greygory-unused-only", super().not_in_pile(id).phrase)


class DrawPair(Action):
    """`pair` is given where the line has named it already."""

    moment = Moment.OFFERED

    def __init__(self, pair: tuple[str, str] | None = None) -> None:
        self.pair = pair

    def resolve(self, table: Table, act: Act) -> Flow[None]:
        return _draw_pair(table, act.player, act.source, self.pair)


def _draw_pair(
    table: Table, holder: Player, source: Effect, pair: tuple[str, str] | None = None
) -> Flow[None]:
    if pair := pair or (yield from PairOfCharacters(table, holder, source)):
        holder.abilities = [one for one in holder.abilities if one is source]  # if he is copied
        for id in pair:
            table.give_ability(holder, table.ruleset.characters[id])
        yield from recheck_hands(table, holder)


class NewPairChance(Chance):
    @property
    def bare_move(self) -> CardMove:
        return Uses(self.player.seat, Seen(self.source.id))  # `ability` may mean one of his pair

    def claims(self, line: object) -> bool:
        return super().claims(line) or (isinstance(line, RevealsCards) and self.is_open_to(line))

    def read(self, move: Move) -> Act | None:
        if not isinstance(move, RevealsCards):
            return super().read(move)
        pair = PairOfCharacters(self.table, self.player, self.source).read(move)
        return draft(self.player, self.source, DrawPair(pair), self.bare_move)


class GreygoryDeck(Character, GameStarts, TurnStarts):
    def game_starts(self, table: Table, holder: Player) -> Flow[None]:
        return _draw_pair(table, holder, self)

    def turn_starts(self, table: Table, holder: Player) -> Flow[None]:
        if not holder.abilities:  # he has come back into the game
            yield from _draw_pair(table, holder, self)
        elif holder.character is self:
            yield from offer(NewPairChance(table, holder, self, DrawPair()))


class JohnPain(Character, BeforeTransfer):
    most_cards = 6

    def before_transfer(self, table: Table, holder: Player, transfer: Transfer) -> Flow[None]:
        if transfer.why is not Why.FLIP or not holder.alive:
            return
        if holder.hand is None:
            phrase = say("{player} takes that card, if holding fewer than 6.", player=holder)
            table.tell(phrase, self.id)
            FLIPPED_CARDS.hold(table, holder, transfer.count)
        elif taken := min(transfer.count, max(0, self.most_cards - holder.hand)):
            transfer.count -= taken
            transfer.cancelled = not transfer.count
            FLIPPED_CARDS.hold(table, holder, taken)
            yield from draw(table, holder, taken, self)


class LastBrownCard(SetRule, Played):
    """Notes the brown card that the player on turn has just played, until their next move."""

    def played(self, table: Table, holder: Player, act: Act) -> None:
        notes, is_reaction = table.turn.notes, act.meets or act.action.moment is not Moment.PLAY
        if act.player is not table.turn.player or is_reaction:
            return
        notes.pop(_LAST_CARD, None)
        notes.pop(_LAST_SUIT, None)
        if act.from_hand and is_brown_card(act.source):
            notes[_LAST_CARD] = (act.move.standing_for or act.move.thing).id
            suits = {face.suit for face in table.ruleset.copies_of(act.move.thing)}
            notes.update({_LAST_SUIT: suits.pop().value} if len(suits) == 1 else {})
        elif isinstance(act.move, Buys):  # a card that is entered with what it gets
            for card in cards_played_along(act):
                notes[_LAST_CARD] = card.id


class LeeVanKliff(Character, Usable, Repeats):
    def repeatable(self, table: Table) -> Card | None:
        return table.ruleset.cards.get(table.turn.notes.get(_LAST_CARD, ""))

    def draft_use(self, table: Table, holder: Player, move: CardMove) -> Act:
        notes, card = table.turn.notes, self.repeatable(table)
        action = active(card).play if card and not card.stays else None
        if not (card and action):
            phrase = say("{player} can repeat only the brown card just played.", player=holder)
            raise Refusal("lee-just-played", phrase)
        if move.along:
            raise Refusal("upgrades-not-repeated", unread_clause(self, "with").phrase)
        # Where the play left its suit open, `paying` gives it.
        given = next((one.suit for one in move.paying if isinstance(one, Face)), None)
        suit = notes.get(_LAST_SUIT, given)
        faces = [Face(None, Suit(suit))] if suit in tuple(Suit) else table.ruleset.copies[card.id]
        return Act(holder, card, action, move, [HandCards(1)], converter=self, faces=faces)


class TerenKill(Character, FlipsToSurvive):
    wanted = NO_SPADE

    def survives(self, table: Table, holder: Player) -> Flow[None]:
        yield from heal(table, holder, 1 - holder.life)
        yield from draw(table, holder, 1, self)


class YoulGrinner(Character, BeforeDraw, Hints):
    def before_draw(self, table: Table, holder: Player) -> Flow[None]:
        richer = [one for one in table.others(holder) if (one.hand or 0) > (holder.hand or 0)]
        for giver in richer:
            phrase = say(
                "{other} gives {player} a card ({source}).", other=giver, player=holder, source=self
            )
            table.tell(phrase, "youl-everyone-pays")
            yield from give_from_hand(table, giver, holder)
        yield from release_empty_hands(table)

    def hint(self, table: Table, holder: Player, question: AnyQuestion) -> Phrase | None:
        if isinstance(question, Draw) and holder.hand is None:
            return say("first gets a card from each player who holds more")
        return None


FLIPPED_CARDS = HeldBack("john-pain", "john-pain-waits")
LAST_BROWN_CARD = LastBrownCard("lee-van-kliff")

CHARACTERS = [
    BigSpencer("big-spencer"),
    FlintWestwood("flint-westwood"),
    GaryLooter("gary-looter"),
    GreygoryDeck("greygory-deck"),
    JohnPain("john-pain"),
    LeeVanKliff("lee-van-kliff"),
    TerenKill("teren-kill"),
    YoulGrinner("youl-grinner"),
]
