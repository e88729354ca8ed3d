"""Phases 2 and 3: playing cards, then discarding down to the hand limit."""

from collections.abc import Iterator

from referee.engine.action import Act
from referee.engine.hooks.figures import HandLimit
from referee.engine.hooks.listeners import bearing_on, table_wide
from referee.engine.hooks.permissions import AddsMoves, ReadsClauses
from referee.engine.hooks.triggers import DiscardsExcess
from referee.engine.incidents import Why, Wound
from referee.engine.lines import CardMove, Discards, EndsTurn, Loses, Move, Plays, Seen
from referee.engine.question import Flow
from referee.engine.rules.acts import perform
from referee.engine.rules.answers import ActQuestion
from referee.engine.rules.cards import discard_from_hand
from referee.engine.rules.damage import wound
from referee.engine.rules.lookup import active, bare_uses, check_alive, draft_move, stand_ins
from referee.engine.rules.victory import decided
from referee.engine.rules.waiting import drop_waiting, release
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n

PLAYS = "plays"  # the turn's count of all that its player has done in phase 2


def hand_limit(table: Table, player: Player) -> int:
    limit = player.life
    for effect in bearing_on(table, player, HandLimit):
        limit = effect.hand_limit(limit)
    return 0 if player.lifeless else limit


def excess(table: Table, player: Player) -> int:
    """How many cards the player is known to hold over the limit."""
    return max(0, player.hand - hand_limit(table, player)) if player.hand else 0


def bare_plays(table: Table, player: Player) -> Iterator[CardMove]:
    """A move, with no target yet, for each card that a player might play from the hand."""
    converted = stand_ins(table, player)
    for card in table.ruleset.playing_cards:
        ways = active(card).ways_to_play(table, player, Plays(player.seat, Seen(card.id)))
        yield from (move for move in ways if not (move.standing_for and move in converted))
    yield from converted


class Play(ActQuestion[Act | Discards | EndsTurn | Loses]):
    """The player on turn plays something, discards, or ends the turn."""

    wrong_answer = "turn"
    between_cards = True

    def prompt(self) -> Phrase:
        if self.table.turn.phase is Phase.DISCARD:
            return say("{player} discards and ends the turn.", player=self.player)
        return say("{player} plays a card or ends the turn.", player=self.player)

    def is_open_to(self, move: Move) -> bool:
        return move.player == self.player.seat or isinstance(move, Loses)

    def read(self, move: Move) -> Act | Discards | EndsTurn | Loses:
        if isinstance(move, EndsTurn):
            return self._read_end(move)
        if isinstance(move, Discards):
            return self._read_discards(move)
        if self.table.turn.phase is Phase.DISCARD:
            phrase = say("{player} has begun to discard, and plays no more.", player=self.player)
            raise Refusal("turn", phrase)
        if isinstance(move, CardMove):
            return self.read_act(move)
        if isinstance(move, Loses):
            for seat in (move.player, move.by):
                if seat is not None:
                    check_alive(self.table.players[seat])
            return move
        raise self.unexpected()

    def _read_end(self, move: EndsTurn) -> EndsTurn:
        if over := excess(self.table, self.player):
            phrase = say_n(
                "{player} must first discard {n} card.",
                "{player} must first discard {n} cards.",
                over,
                player=self.player,
            )
            raise Refusal("hand-limit", phrase)
        return move

    def _read_discards(self, move: Discards) -> Discards:
        table, player = self.table, self.player
        for card in move.cards:
            table.ruleset.card(card)
        if player.hand is not None and move.count > excess(table, player):
            phrase = say(
                "Only the excess is discarded: {player} holds {hand} and may keep {limit}.",
                player=player,
                hand=player.hand,
                limit=hand_limit(table, player),
            )
            raise Refusal("no-free-discard", phrase)
        readers = bearing_on(table, player, ReadsClauses) if move.loading else ()
        if move.loading and not any(one.clauses(table, player, move, None) for one in readers):
            raise self.unexpected()
        return move

    def draft(self, move: CardMove) -> Act:
        return draft_move(self.table, self.player, move)

    def bare_moves(self) -> Iterator[CardMove]:
        table, player = self.table, self.player
        yield from bare_plays(table, player)
        yield from bare_uses(table, player)
        for rule in table_wide(table, AddsMoves):
            yield from rule.added_moves(table, player)

    def candidates(self) -> Iterator[Move]:
        yield from self.act_candidates()
        if over := excess(self.table, self.player):
            yield Discards(self.player.seat, over)
        yield EndsTurn(self.player.seat)

    def stands(self) -> bool:
        in_time = self.table.turn.phase in (Phase.PLAY, Phase.DISCARD)
        return in_time and self.player.alive and not decided(self.table)


def play_phase(table: Table) -> Flow[None]:
    turn, player = table.turn, table.turn.player
    question = Play(table, player)
    while question.stands():
        answer = yield from question
        if isinstance(answer, Act):
            turn.tokens[PLAYS] += 1
            yield from perform(table, answer)
        elif isinstance(answer, EndsTurn):
            turn.phase = Phase.END
        elif isinstance(answer, Discards):
            turn.phase = Phase.DISCARD
            yield from discard_from_hand(table, player, answer.count, Why.HAND_LIMIT)
            drop_waiting(table)  # or a player who refills could never get down to a limit of 0
            for effect in bearing_on(table, player, DiscardsExcess):
                yield from effect.discards_excess(table, player, answer) or ()
        elif answer:
            yield from lose_life(table, answer)
            yield from release(table)


def lose_life(table: Table, move: Loses) -> Flow[None]:
    by = None if move.by is None else table.players[move.by]
    return wound(table, Wound(table.players[move.player], move.amount, by))
