"""Panels made from a question's own answers, and what trying a move leads to."""

from dataclasses import replace
from functools import partial
from typing import Any

from referee.catalog.faces import Face, Suit
from referee.catalog.sets import CARDS
from referee.engine.action import Act
from referee.engine.lines import Dodges, Flips, Move, Plays, Seen, TakesHit, Uses
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked
from referee.engine.rules.choices import Choice
from referee.engine.rules.damage import Dying
from referee.engine.rules.events import Reveal
from referee.engine.state.player import Player
from referee.engine.verdicts import FaceNeeded, Refusal, Waivable
from referee.explain.hints import hints
from referee.history.replay import Entry
from referee.phrase import Term, say
from referee.screen.panels.fix import ability_taps
from referee.screen.panels.labels import button
from referee.screen.panels.panel import Panel, Tap, seat_key, things_at


def attempt(tap: Tap, question: AnyQuestion, move: Move, before: Entry = ()) -> Tap:
    """Point a tap at what a move leads to: its entry, its outcomes, its suit, or why not.

    `before` holds lines already tapped, which the entry starts with.
    """
    try:
        answer = question.read(move)
    except FaceNeeded:
        return _with_suit(tap, question, move, before)
    except Refusal as refusal:
        return tap._replace(then=partial(_refusal_panel, question, move, refusal), refused=True)
    if isinstance(answer, Act) and not move.allowed:
        asked = answer.action.first_question(question.table, answer)
        if asked:
            return tap._replace(then=partial(answers_panel, asked, (*before, move)))
    return tap._replace(then=(*before, move))


def _with_suit(tap: Tap, question: AnyQuestion, move: Move, before: Entry) -> Tap:
    suits = [
        attempt(Tap(suit, Term(suit), (), suit), question, showing(move, Face(None, suit)), before)
        for suit in Suit
    ]
    possible = [one for one in suits if not one.refused]
    if len(possible) > 1:
        return tap._replace(then=partial(Panel, say("Which suit is the card?"), possible))
    only = (possible or suits)[0]
    return tap._replace(then=only.then, refused=only.refused)


def showing(move: Move, face: Face) -> Move:
    if isinstance(move, Plays):
        return replace(move, card=Seen(move.card.id, face))
    if isinstance(move, Uses) and move.thing.id in CARDS:
        return replace(move, thing=Seen(move.thing.id, face))
    return replace(move, paying=(*move.paying, face)) if isinstance(move, Uses) else move


def _refusal_panel(question: AnyQuestion, move: Move, refusal: Refusal) -> Panel:
    panel = Panel(say("That is against the rules."), refusal=refusal, refused=move)
    if isinstance(refusal, Waivable):
        stand = Tap("allow", say("Let it stand"), (), "check", "main")
        panel.taps.append(attempt(stand, question, replace(move, allowed=True)))
    if isinstance(move, (Plays, Uses)) and move.target is not None:
        panel.focus = question.table.players[move.target]
        panel.about = things_at(panel.focus)
    return panel


def answers_panel(question: AnyQuestion, before: Entry = ()) -> Panel:
    panel = Panel(question.prompt(), hints=hints(question), focus=question.player)
    stand_ins: list[Tap] = []
    for move in question.candidates():
        if _is_offered(question, move):
            tap = attempt(button(question, move), question, move, before)
            (stand_ins if isinstance(move, Plays) and move.standing_for else panel.taps).append(tap)
    if len(stand_ins) > 1:
        any_card = partial(Panel, question.prompt(), stand_ins)
        stand_ins = [Tap("any-card", say("Another card…"), any_card)]
    panel.taps += stand_ins
    panel.keypad = all(isinstance(tap.label, int) for tap in panel.taps)
    if isinstance(question, Choice) and (rest := question.for_the_rest()):
        panel.taps.append(Tap("rest", say("The rest lose a hand card"), rest, tone="main"))
    if isinstance(question, Attacked):
        _shorten_attack(panel, question, before)
    elif isinstance(question, Dying):
        panel.prompt = say("{prompt} Rescued, or which role?", prompt=panel.prompt)
        panel.taps[:0] = ability_taps(question, question.player)
    elif isinstance(question, Reveal) and (noted := question.table.next_event):
        panel.taps.sort(key=lambda tap: tap.key != noted.id)
        panel.taps[0] = panel.taps[0]._replace(tone="main")
    return panel


def _is_offered(question: AnyQuestion, move: Move) -> bool:
    if isinstance(question, Attacked) and question.player.hand is None:
        # One outcome stands for every answer that leaves the table as it is.
        return not isinstance(move, (Plays, Flips)) and question.accepts(move)
    # The usual card is offered even when it is barred, so that a tap on it says why.
    return (isinstance(move, Plays) and not move.standing_for) or question.accepts(move)


def _shorten_attack(panel: Panel, question: Attacked[Any], before: Entry) -> None:
    """With hands uncounted, a whole Duel or a whole volley needs only its wounds entered."""
    player, other = question.player, question.opponent
    if before:
        panel.about = things_at(player)
    if player.hand is not None:
        return
    if question.alternates and other:
        panel.prompt = say("Who loses the {source}?", source=question.source)
        panel.taps = [
            Tap(seat_key(player), player, (*before, TakesHit(player.seat)), "bullet", "bad")
        ]
        if question.accepts(Dodges(player.seat)):
            entry = (*before, Dodges(player.seat), TakesHit(other.seat))
            panel.taps.append(Tap(seat_key(other), other, entry, "bullet", "bad"))
    elif targets := question.volley():
        dodges: Entry = ()
        for target in targets:
            hit = (*dodges, TakesHit(target.seat))
            panel.seats[target.seat] = Tap(seat_key(target), target, hit, tone="bad")
            dodges += (Dodges(target.seat),)
        panel.prompt = say(
            "{source}: tap each player who is hit, clockwise from {player}.",
            source=question.source,
            player=player,
        )
        panel.taps = [
            *(_named(tap, player) for tap in panel.taps if tap.key != "hit"),
            Tap("done", say("Nobody else is hit"), dodges, "check", "main"),
        ]


def _named(tap: Tap, player: Player) -> Tap:
    return tap._replace(label=say("{player}: {answer}", player=player, answer=tap.label))
