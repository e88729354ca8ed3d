"""The button for each kind of move."""

from dataclasses import replace
from typing import assert_never

from referee.catalog.faces import Face
from referee.engine import lines
from referee.engine.hooks.listeners import abilities
from referee.engine.hooks.permissions import Usable
from referee.engine.lines import ABILITY, HAND, CardMove, Move, Plays, Seen, Uses
from referee.engine.question import AnyQuestion
from referee.engine.rules.damage import Dying
from referee.engine.rules.draw_phase import cards_due
from referee.engine.rules.flips import Flip
from referee.engine.rules.lookup import ActiveCard
from referee.engine.rules.shots import Defence
from referee.engine.sets import PIECES
from referee.engine.state.table import Table
from referee.explain.sentences import sentence, thing_name
from referee.phrase import Term, say, say_n
from referee.screen.panels.panel import Tap, thing_tap


def button(question: AnyQuestion, move: Move) -> Tap:
    """A tap that writes just this move."""
    tap = _button(question, move)._replace(then=(move,))
    return tap._replace(label=question.label(move) or tap.label)


def _button(question: AnyQuestion, move: Move) -> Tap:
    table = question.table
    match move:
        case lines.CardMove():
            return act_button(table, move, answering=True)
        case lines.TakesHit():
            return Tap("hit", say("Hit"), (), "bullet", "bad")
        case lines.Dodges():
            return Tap("dodged", say("Not hit"), (), "check", "good")
        case lines.Flips():
            return _flip(question, move)
        case lines.Dies(_, role):
            return Tap(role or "dies", Term(role) if role else say("No rescue"), (), "skull", "bad")
        case lines.RevealsRole(_, role):
            return Tap(role, Term(role), ())
        case lines.Draws():
            return _draw(question, move)
        case lines.RevealsEvent(_, event):
            return thing_tap(table.ruleset.events[event], ())
        case lines.RevealsCards(_, things):
            return Tap("-".join(things), [Term(id) for id in things], ())
        case lines.Chooses(_, thing):
            if isinstance(thing, int):
                return Tap(f"count-{thing}", thing, ())
            if known := PIECES.get(thing.id):
                return thing_tap(known, ())
            return Tap(thing.id, thing_name(thing), (), None if thing.id == HAND else thing.id)
        case lines.ChoosesPlayer(_, seat):
            return Tap(f"to-{seat}", table.players[seat].name, ())
        case lines.Discards(cards=(card,)):
            return thing_tap(PIECES[card.id], (), key=f"discard-{card.id}")._replace(tone="bad")
        case lines.Discards(_, count):
            label = say_n("Discard {n} card", "Discard {n} cards", count)
            return Tap(f"discard-{count}", label, (), "cards")
        case lines.EndsTurn():
            return Tap("end", say("End turn"), (), "clockwise", "main")
        case lines.Loses(seat):
            return Tap(f"loses-{seat}", sentence(move, table.setup.names), (), "bullet", "bad")
        case lines.Passes():
            return Tap("pass", say("Pass"), (), tone="main")
    assert_never(move)


def act_button(table: Table, move: CardMove, *, answering: bool = False) -> Tap:
    """The look of the tap that starts a play or a use. An answer needn't say "Use"."""
    id, holder = move.thing.id, table.players[move.player]
    own = [*abilities(table, holder, Usable), holder.character]
    piece = own[0] if id == ABILITY else PIECES.get(id) or table.ruleset.cards[id]
    tap = thing_tap(piece, (), key=id)
    if wanted := move.standing_for:
        imitates = isinstance(piece, ActiveCard) and piece.imitates(table.ruleset.card(wanted))
        label = say("{held} as {card}", held=piece, card=Term(wanted.id))
        tap = tap._replace(key=f"{id}-as-{wanted.id}" if imitates else f"{id}-as", label=label)
    if isinstance(move, Plays) or (answering and isinstance(move, Uses) and id != ABILITY):
        return tap
    key = f"use-{tap.key}" if isinstance(move, Uses) else f"{move.verb}-{tap.key}"
    return tap._replace(key=key, label=_verb(move, tap.label))


def _verb(move: CardMove, thing: object) -> object:
    if isinstance(move, Uses):
        return say("Use {source}", source=thing)
    if isinstance(move, lines.Sells):
        return say("Sell {card}", card=thing)
    return say("Pay to discard {card}", card=thing) if isinstance(move, lines.Removes) else thing


def _flip(question: AnyQuestion, move: lines.Flips) -> Tap:
    if isinstance(move.result, Face):
        faces = (move.result, *move.more)
        return Tap("-".join(face.suit for face in faces), " ".join(map(str, faces)), ())
    good = move.result
    key = "good" if good else "bad"
    if isinstance(question, Flip):
        result = question.describe(good=good)
        if good is question.wanted.match_is_good:
            result = say("{thing} ({figure})", thing=result, figure=question.wanted)
        return Tap(key, result, (), "check" if good else "close", key)
    due = question.flip_due() if isinstance(question, Defence | Dying) else None
    source = due.source if due else None
    label = (
        say("{source}: success", source=source) if good else say("{source}: failure", source=source)
    )
    return Tap(key, label, (), "hearts" if good else "close")


def _draw(question: AnyQuestion, move: lines.Draws) -> Tap:
    table = question.table
    if move.showing:
        red = move.showing == "red"
        shows = say("Shows red") if red else say("Shows black")
        tap = Tap("red" if red else "black", shows, (), "hearts" if red else "spades")
        if move.source is None:
            return tap
        first = _draw(question, replace(move, showing=None))
        return tap._replace(key=f"{first.key}-{tap.key}", label=[first.label, shows])
    match move:
        case lines.Draws(source=int(seat), taking=Seen(id)):
            label = say("{owner} ({card})", owner=table.players[seat], card=Term(id))
            return thing_tap(table.ruleset.cards[id], (), key=f"{id}-{seat}")._replace(label=label)
        case lines.Draws(source=int(seat)):
            return Tap(f"from-{seat}", say("From {player}", player=table.players[seat]), ())
        case lines.Draws(source=str()):
            return Tap("from-discards", say("From the discards"), ())
        case lines.Draws(count=int(count)):
            return Tap(f"count-{count}", count, ())
    count = cards_due(table, question.player)
    return Tap("draw", say_n("Draw {n} card", "Draw {n} cards", count), (), tone="main")
