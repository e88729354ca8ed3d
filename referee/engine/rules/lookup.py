"""From the words of a move to the things that they name, and to a draft of the act."""

from collections.abc import Iterable, Iterator

from referee.catalog.sets import CardKind
from referee.engine.action import Act, Action, Cost, Moment, Need, draft
from referee.engine.hooks.listeners import abilities, bearing_on, idled_by, table_wide
from referee.engine.hooks.permissions import AddsMoves, StandsIn, Usable
from referee.engine.lines import ABILITY, CardMove, Plays, Seen, Uses
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Term, say

_NOTHING_MORE = Action()


class ActiveCard(Card, Usable):
    """A card with what it does when it is played, used from the table, or given as an answer."""

    costs_of_use: tuple[Cost, ...] = ()  # from the table, in a turn or as an answer

    def __init__(
        self,
        id: str,
        play: Action | None = None,
        *,
        use: Action | None = None,
        meets: Need | None = None,
        answer: Action = _NOTHING_MORE,
        sight: int = 0,
        cover: int = 0,
    ) -> None:
        super().__init__(id)
        self.play = play  # what playing it in phase 2 does
        self.use = use
        self.meets = meets  # from the hand if it is brown, else from the table
        self.answer = answer  # what else it does as an answer
        self.sight = sight
        self.cover = cover

    def draft_play(self, table: Table, player: Player, move: CardMove) -> Act | None:
        return draft(player, self, self.play, move) if self.play else None

    def ways_to_play(self, table: Table, player: Player, move: CardMove) -> Iterable[CardMove]:
        """The forms of a bare play of it, as `ways` gives those of a use."""
        return (move,) if self.play else ()

    def draft_use(self, table: Table, holder: Player, move: CardMove) -> Act | None:
        if self.use is None:
            return None
        return Act(holder, self, self.use, move, (*self.costs_of_use, *self.use.costs))

    def draft_answer(self, table: Table, player: Player, move: CardMove, need: Need) -> Act | None:
        if self.meets is not need:
            return None
        from_table = self.costs_of_use if isinstance(move, Uses) else ()
        return Act(player, self, self.answer, move, (*from_table, *self.answer.costs))

    def imitates(self, card: Card) -> bool:
        """Whether `as` can name this card, for its effect alone."""
        return False

    def check_owner(self, table: Table, owner: Player) -> None:
        """Raise a refusal if it can never lie in front of this player."""


def active(card: Card) -> ActiveCard:
    """Every card of a set is one; the state only knows it as a `Card`."""
    assert isinstance(card, ActiveCard)
    return card


def card_played(
    table: Table, player: Player, move: CardMove, need: Need | None = None
) -> tuple[ActiveCard, StandsIn | None]:
    """The card that a play counts as, and what makes it so if it is not the card held."""
    held = active(table.ruleset.card(move.thing))
    if held.facts.kind is not CardKind.PLAYING:
        raise Refusal(held.id, say("{card} is never in a hand.", card=held))
    wanted = active(table.ruleset.card(move.standing_for)) if move.standing_for else held
    if wanted is held:
        return held, None
    for effect in bearing_on(table, player, StandsIn):
        if wanted in effect.stand_ins_for and effect.stands_in(table, player, held, wanted, need):
            return wanted, effect
    if held.imitates(wanted):
        return held, None
    phrase = say("{player} can't play {held} as {card}.", player=player, held=held, card=wanted)
    raise Refusal("abilities", phrase)


def draft_play(table: Table, player: Player, move: CardMove) -> Act:
    card, converter = card_played(table, player, move)
    act = card.draft_play(table, player, move)
    if act is None:
        phrase = say("{card} is played only in answer to an attack.", card=card)
        raise Refusal("only-an-answer", phrase)
    act.converter = converter
    return act


def draft_use(table: Table, player: Player, move: CardMove, moment: Moment) -> Act:
    sources = things_used(table, player, move.thing)
    for source in sources:
        act = source.draft_use(table, player, move)
        if act and act.action.moment is moment:
            return act
    raise Refusal("not-usable-now", say("{source} can't be used now.", source=sources[0]))


def draft_move(table: Table, player: Player, move: CardMove) -> Act:
    """What a move in phase 2 amounts to, legal or not."""
    if isinstance(move, Plays):
        return draft_play(table, player, move)
    if isinstance(move, Uses):
        return draft_use(table, player, move, Moment.PLAY)
    for rule in table_wide(table, AddsMoves):
        if act := rule.draft_move(table, player, move):
            return act
    card = table.ruleset.card(move.thing)
    raise Refusal(card.id, say("That can't be done with {card} in this game.", card=card))


def things_used(table: Table, player: Player, thing: Seen) -> list[Usable]:
    """What `uses` may mean: one thing, or each of several abilities."""
    if thing.id == ABILITY or thing.id in table.ruleset.characters:
        found = [one for one in abilities(table, player, Usable) if thing.id in (ABILITY, one.id)]
        if found:
            return found
        raise Refusal("abilities", say("{player} has no ability to use now.", player=player))
    if thing.id in table.ruleset.events:
        event = table.ruleset.events[thing.id]
        if event not in table.events:
            raise Refusal(thing.id, say("{event} is not in force.", event=Term(thing.id)))
        if isinstance(event, Usable):
            return [event]
        raise Refusal("not-usable-now", say("{source} can't be used now.", source=event))
    card = card_in_play(table, player, thing)
    check_not_idle(table, player, card)
    return [active(card)]


def stand_ins(table: Table, player: Player, need: Need | None = None) -> list[Plays]:
    """Each way for a player to play one card as another, once, however many things allow it."""
    pairs = dict.fromkeys(
        (held.id, wanted.id)
        for effect in bearing_on(table, player, StandsIn)
        for wanted in effect.stand_ins_for
        for held in table.ruleset.playing_cards
        if held is not wanted and effect.stands_in(table, player, held, wanted, need)
    )
    return [Plays(player.seat, Seen(held), standing_for=Seen(wanted)) for held, wanted in pairs]


def bare_uses(table: Table, player: Player) -> Iterator[CardMove]:
    """A move, with no target yet, for each of the player's cards, abilities and events."""
    own = abilities(table, player, Usable)
    for source in (*map(active, player.in_play), *own, *table_wide(table, Usable)):
        alone = own == [source]
        yield from source.ways(
            table, player, Uses(player.seat, Seen(ABILITY if alone else source.id))
        )


def card_in_play(table: Table, owner: Player, seen: Seen) -> Card:
    card = table.ruleset.card(seen)
    if card not in owner.in_play:
        raise Refusal(
            "not-in-play", say("{player} has no {card} in play.", player=owner, card=card)
        )
    return card


def exposed_card(table: Table, owner: Player, seen: Seen) -> Card:
    """A card in play that another card may take or discard."""
    card = card_in_play(table, owner, seen)
    if not card.exposed:
        raise Refusal("untouchable", say("{card} can't be taken or discarded so.", card=card))
    return card


def check_not_idle(table: Table, owner: Player, card: Card) -> None:
    if idler := idled_by(table, owner, card):
        phrase = say("{card} does nothing now, because of {source}.", card=card, source=idler)
        raise Refusal("inert-card", phrase)


def check_alive(player: Player) -> Player:
    if not player.alive:
        raise Refusal("elimination", say("{player} is out of the game.", player=player))
    return player
