"""Why a legal play may look illegal: a turn's end or a card that was never entered."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from referee.engine.game import Game
from referee.engine.lines import CardMove, ChangeCards, Plays, Seen
from referee.engine.rules.play_phase import Play
from referee.engine.rules.turns import next_player
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.verdicts import Refusal, Waivable
from referee.history.replay import Entry
from referee.phrase import say
from referee.screen.panels.end_turn import end_of_turn
from referee.screen.panels.panel import Tap, thing_tap

_MOST_CARDS = 3


class Cause(NamedTuple):
    tap: Tap  # its look
    lines: Entry  # what was overlooked
    then: Game | None = None  # with those lines, if the refused move is to follow them


def likely_causes(game: Game, question: Play, move: CardMove, refusal: Refusal) -> list[Cause]:
    """Each is tried on the rules, so none is offered that wouldn't help. The likeliest is first."""
    turn = list(_turn_has_passed(game, question, move, refusal))
    cards = list(islice(_cards_overlooked(game, question, move, refusal), _MOST_CARDS))
    return cards + turn if refusal.code == "distance" else turn + cards


def _turn_has_passed(
    game: Game, question: Play, move: CardMove, refusal: Refusal
) -> Iterator[Cause]:
    table = game.table
    following = next_player(table, question.player)
    over_a_limit = isinstance(refusal, Waivable) and refusal.code != "distance"
    lines = end_of_turn(table, question.player)
    with suppress(Refusal):
        later = game.fork(lines).table
        theirs = Play(later, later.players[following.seat])
        if over_a_limit or theirs.accepts(replace(move, player=following.seat)):
            label = say("It's {player}'s turn now", player=following)
            yield Cause(Tap("next-turn", label, (), "clockwise"), lines)


def _cards_overlooked(
    game: Game, question: Play, move: CardMove, refusal: Refusal
) -> Iterator[Cause]:
    table, player = game.table, question.player
    owners = (
        [player] if move.target in (None, player.seat) else [table.players[move.target], player]
    )
    trials = [(owner, card, False) for owner in owners for card in owner.in_play]
    if isinstance(refusal, Waivable):
        missing = [one for one in table.ruleset.playing_cards if one.stays]
        missing.sort(key=lambda card: -table.ruleset.number_of(card))
        trials += [(player, card, True) for card in missing if card not in player.in_play]
    for owner, card, gains in trials:
        line = ChangeCards(owner.seat, Seen(card.id), gains)
        if owner is player and isinstance(move, Plays) and card.id == move.thing.id:
            continue  # taking it away to put it down again would change nothing
        with suppress(Refusal):
            trial = game.fork([line])
            if Play(trial.table, trial.table.players[player.seat]).accepts(move):
                yield Cause(_card_tap(owner, card, gains=gains), (line,), trial)


def _card_tap(owner: Player, card: Card, *, gains: bool) -> Tap:
    if gains:
        label = say("{player} has {card}", player=owner, card=card)
    else:
        label = say("{player} has no {card}", player=owner, card=card)
    key = f"{'has' if gains else 'lacks'}-{card.id}-{owner.seat}"
    return thing_tap(card, (), key=key)._replace(label=label)
