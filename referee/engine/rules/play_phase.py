"""Phases 2 and 3: playing cards, then discarding down to the hand limit."""

from collections.abc import Iterator

from referee.engine.action import Act, Action, Moment, aim, perform
from referee.engine.hooks import Effect
from referee.engine.lines import ABILITY, Discards, EndsTurn, Loses, Move, Plays, Seen, Uses
from referee.engine.question import Flow, Question
from referee.engine.rules.damage import wound
from referee.engine.rules.legality import read_play, read_use
from referee.engine.rules.lookup import check_alive, stand_ins, usable_ability
from referee.engine.rules.victory import decided
from referee.engine.state.player import Phase, Player
from referee.engine.state.table import Table
from referee.engine.verdicts import Refusal
from referee.phrase import Phrase, say, say_n


def hand_limit(table: Table, player: Player) -> int:
    limit = player.life
    for effect in table.effects(player, Effect.hand_limit):
        limit = effect.hand_limit(limit)
    return 0 if player.ghost else limit


def excess(table: Table, player: Player) -> int:
    """How many cards the player is known to hold over the limit."""
    return max(0, (player.hand or 0) - hand_limit(table, player))


class Play(Question[Act | Discards | EndsTurn | Loses]):
    wrong_answer = "turn"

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
        if isinstance(move, Plays):
            return read_play(self.table, self.player, move)
        if isinstance(move, Uses):
            return read_use(self.table, self.player, move, Moment.PLAY)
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
        for card in move.cards:
            self.table.box.card(card)
        if self.player.hand is not None and move.count > excess(self.table, self.player):
            phrase = say(
                "Only the excess is discarded: {player} holds {hand} and may keep {limit}.",
                player=self.player,
                hand=self.player.hand,
                limit=hand_limit(self.table, self.player),
            )
            raise Refusal("no-free-discard", phrase)
        return move

    def openings(self) -> Iterator[tuple[Effect, Action, Plays | Uses]]:
        """Each thing that the player might play or use, as a move with no target yet."""
        table, seat = self.table, self.player.seat
        for card in table.box.cards.values():
            if card.play:
                yield card, card.play, Plays(seat, Seen(card.id))
        for card, move in stand_ins(table, self.player):
            if card.play:
                yield card, card.play, move
        ability = usable_ability(table, self.player)
        for effect in (*self.player.in_play, ability, table.event):
            if effect and effect.use and effect.use.moment is Moment.PLAY:
                thing = Seen(ABILITY if effect is ability else effect.id)
                yield effect, effect.use, Uses(seat, thing)

    def candidates(self) -> Iterator[Move]:
        for _, action, move in self.openings():
            yield from aim(self.table, move, action)
        if over := excess(self.table, self.player):
            yield Discards(self.player.seat, over)
        yield EndsTurn(self.player.seat)

    def stands(self) -> bool:
        return self.player.alive and not decided(self.table)


def play_phase(table: Table) -> Flow[None]:
    turn = table.turn
    question = Play(table, turn.player)
    while turn.phase is not Phase.END and question.stands():
        answer = yield from question
        if isinstance(answer, Act):
            turn.acts += 1
            yield from perform(table, answer)
        elif isinstance(answer, EndsTurn):
            turn.phase = Phase.END
            table.has_discards |= not table.setup.counted  # they needn't have been entered
        elif isinstance(answer, Discards):
            turn.phase = Phase.DISCARD
            table.discard_from_hand(turn.player, answer.count)
            table.drop_waiting_triggers()  # or a ghost who refills could never get down to 0
        elif answer:
            by = None if answer.by is None else table.players[answer.by]
            yield from wound(table, table.players[answer.player], answer.amount, by)
            table.release()
