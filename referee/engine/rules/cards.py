"""The one door for every move of a card, and the usual ways through it."""

from collections import Counter

from referee.engine.action import Act
from referee.engine.hooks.listeners import listeners
from referee.engine.hooks.triggers import AfterTransfer, BeforeTransfer
from referee.engine.incidents import Transfer, Why, Zone
from referee.engine.question import Flow
from referee.engine.state.pieces import Card, Option
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Tone
from referee.phrase import Phrase, Term, say, say_n

SAME_WEAPON = Option(
    "same-weapon", "same-name-weapon", say("House rule: a weapon may replace one of the same name")
)


def transfer(table: Table, move: Transfer) -> Flow[None]:
    """Listeners may redirect or cancel it. Their questions may also leave nothing to move."""
    first = move.picked_by or move.owner or move.receiver or table.turn.player
    for holder, before in listeners(table, BeforeTransfer, first, move.owner):
        yield from before.before_transfer(table, holder, move) or ()
        if move.cancelled:
            return
    if move.receiver and not move.receiver.alive:  # eliminated since the card was played
        move.destination, move.receiver = Zone.DISCARDS, None
    if not _take(table, move):
        move.cancelled = True
        return
    receiver = move.receiver
    if move.destination is Zone.HAND:
        if receiver and receiver.hand is not None:
            receiver.hand += move.count
    elif move.destination is Zone.IN_PLAY and receiver and move.card:
        yield from _make_room(table, receiver, move.card)
        tokens = Counter(move.card.starting_tokens) if move.tokens is None else move.tokens
        table.give_card(receiver, move.card, tokens)
        if move.origin is not Zone.IN_PLAY:
            warn_of_too_many(table, move.card)
    for holder, after in listeners(table, AfterTransfer, first, move.owner):
        yield from after.after_transfer(table, holder, move) or ()


def _take(table: Table, move: Transfer) -> bool:
    owner = move.owner
    if move.origin is Zone.HAND and owner and owner.hand is not None:
        if move.count and not owner.hand:
            return False
        move.count = min(move.count, owner.hand)
        owner.hand -= move.count
        if move.count and not owner.hand:
            table.emptied.append(owner)
    elif move.origin is Zone.IN_PLAY and owner:
        if move.card not in owner.in_play:
            return False
        tokens = owner.in_play.pop(move.card)
        move.tokens = tokens if move.destination is Zone.IN_PLAY else None
    return True


def _make_room(table: Table, owner: Player, new: Card) -> Flow[None]:
    """Nobody has two weapons, or two cards of one name."""
    for old in [card for card in owner.in_play if card is new or (card.reach and new.reach)]:
        yield from discard_from_play(table, owner, old)
        phrase = say("{player} discards {card}.", player=owner, card=old)
        if old is new and new.reach:
            table.tell(by_option(table, SAME_WEAPON, phrase), SAME_WEAPON.ruling)
        else:
            table.tell(phrase)


def warn_of_too_many(table: Table, card: Card) -> None:
    """Tables mix decks and mistap, so this is no refusal."""
    copies = table.ruleset.number_of(card)
    if sum(card in player.in_play for player in table.players) > copies:
        phrase = say_n(
            "Check the table: this deck has only {n} {card}.",
            "Check the table: this deck has only {n} copies of {card}.",
            copies,
            card=card,
        )
        table.tell(phrase, card.id, Tone.WARNING)


def by_option(table: Table, option: Option, phrase: Phrase) -> Phrase:
    """A verdict on a disputed point, naming the table option that decides it."""
    if table.agreed(option):
        return say("{verdict} Table option on: “{option}”.", verdict=phrase, option=option.label)
    return say("{verdict} Table option off: “{option}”.", verdict=phrase, option=option.label)


def deal(table: Table, player: Player, count: int) -> Flow[None]:
    """Cards from the deck, with nothing said."""
    return transfer(table, Transfer(Zone.DECK, Zone.HAND, None, player, count))


def draw(table: Table, player: Player, count: int, source: Term) -> Flow[None]:
    phrase = say_n(
        "{player} draws {n} card ({source}).",
        "{player} draws {n} cards ({source}).",
        count,
        player=player,
        source=source,
    )
    table.tell(phrase)
    return deal(table, player, count)


def take_back(table: Table, player: Player, act: Act) -> Flow[None]:
    """The card that an act has just played goes to a hand."""
    act.taken_back = True
    card = Term(act.move.thing.id) if act.from_hand else act.source
    table.tell(say("{card} goes to the hand of {player}.", card=card, player=player))
    return transfer(table, Transfer(Zone.DISCARDS, Zone.HAND, None, player))


def discard_from_hand(
    table: Table, player: Player, count: int, why: Why = Why.EFFECT
) -> Flow[None]:
    return transfer(table, Transfer(Zone.HAND, Zone.DISCARDS, player, None, count, why=why))


def discard_from_play(table: Table, owner: Player, card: Card) -> Flow[None]:
    return transfer(table, Transfer(Zone.IN_PLAY, Zone.DISCARDS, owner, card=card))


def discard_everything(table: Table, player: Player) -> Flow[None]:
    yield from discard_from_hand(table, player, player.hand or 0)
    for card in list(player.in_play):
        yield from discard_from_play(table, player, card)


def give_from_hand(table: Table, owner: Player, receiver: Player, count: int = 1) -> Flow[None]:
    """Cards that nobody picks against their owner's will."""
    return transfer(table, Transfer(Zone.HAND, Zone.HAND, owner, receiver, count))


def pass_card(table: Table, owner: Player, card: Card, receiver: Player) -> Flow[None]:
    """From in front of one player to in front of another, with its tokens."""
    return transfer(table, Transfer(Zone.IN_PLAY, Zone.IN_PLAY, owner, receiver, card=card))


def pick_card(
    table: Table, picker: Player, owner: Player, card: Card | None, *, keep: bool
) -> Flow[None]:
    """Take or discard a player's card in play, or with None a card from the hand."""
    move = Transfer(Zone.IN_PLAY if card else Zone.HAND, Zone.DISCARDS, owner, card=card)
    move.picked_by = picker
    if keep:
        move.destination, move.receiver = Zone.HAND, picker
    return transfer(table, move)


def swap_hand_cards(table: Table, player: Player, count: int) -> Flow[None]:
    """Discard and draw as one step, so that the hand never counts as empty."""
    count = count if player.hand is None else min(count, player.hand)
    yield from deal(table, player, count)
    yield from discard_from_hand(table, player, count)
