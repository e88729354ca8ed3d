"""The button for each kind of answer."""

from referee.engine import lines
from referee.engine.lines import Move, Seen
from referee.engine.question import AnyQuestion
from referee.engine.rules.draw_phase import Draw
from referee.engine.rules.flips import Flip
from referee.engine.rules.shots import Defence
from referee.explain.sentences import thing_name
from referee.phrase import Term, say
from referee.screen.panels.panel import Tap, thing_tap


def button(question: AnyQuestion, move: Move) -> Tap:
    """A tap that writes just this move."""
    box, entry = question.table.box, (move,)
    match move:
        case lines.TakesHit():
            return Tap("hit", say("Hit"), entry, "bullet", "bad")
        case lines.Dodges():
            return Tap("dodged", say("Not hit"), entry, "check", "good")
        case lines.Flips(_, bool(good)):
            return _flip(question, move, good=good)
        case lines.Dies(_, role) if role:
            return Tap(role, Term(role), entry, "skull", "bad")
        case lines.Plays(card=held, standing_for=Seen(wanted)):
            label = say("{held} as {card}", held=Term(held.id), card=Term(wanted))
            return thing_tap(box.cards[held.id], entry, key=f"{held.id}-as")._replace(label=label)
        case lines.Plays(card=card):
            return thing_tap(box.cards[card.id], entry)
        case lines.Uses(thing=thing, target=None):
            return thing_tap(box.cards.get(thing.id) or box.events[thing.id], entry)
        case lines.Uses(target=int(seat)):
            return Tap(f"to-{seat}", question.table.players[seat].name, entry, "bullet", "good")
        case lines.Draws() if isinstance(question, Draw):
            return _draw(question, move)
        case lines.RevealsEvent(_, event):
            return thing_tap(box.events[event], entry)
        case lines.Chooses(_, Seen(id)) if known := box.cards.get(id) or box.characters.get(id):
            return thing_tap(known, entry)
        case lines.Chooses(_, Seen(id) as thing):
            return Tap(id, thing_name(thing), entry, None if id == lines.HAND else id)
        case lines.Chooses(_, count):
            return Tap(f"count-{count}", count, entry)
    return Tap("pass", say("Pass"), entry, tone="main")


def _flip(question: AnyQuestion, move: Move, *, good: bool) -> Tap:
    key = "good" if good else "bad"
    if isinstance(question, Flip):
        result = question.describe(good=good)
        if good is question.check.match_is_good:
            result = say("{thing} ({figure})", thing=result, figure=question.check)
        return Tap(key, result, (move,), "check" if good else "close", key)
    source = question.next_check() if isinstance(question, Defence) else None
    label = (
        say("{source}: success", source=source) if good else say("{source}: failure", source=source)
    )
    return Tap(key, label, (move,), "hearts" if good else "close")


def _draw(question: Draw, move: lines.Draws) -> Tap:
    table, entry = question.table, (move,)
    match move:
        case lines.Draws(source=int(seat), taking=Seen(id)):
            label = say("{owner} ({card})", owner=table.players[seat], card=Term(id))
            return thing_tap(table.box.cards[id], entry, key=f"{id}-{seat}")._replace(label=label)
        case lines.Draws(source=int(seat)):
            return Tap(f"from-{seat}", say("From {player}", player=table.players[seat]), entry)
        case lines.Draws(source=str()):
            return Tap("from-discards", say("From the discards"), entry)
        case lines.Draws(showing="red"):
            return Tap("red", say("Shows red"), entry, "hearts")
        case lines.Draws(showing="black"):
            return Tap("black", say("Shows black"), entry, "spades")
        case lines.Draws(count=int(count)):
            return Tap(f"count-{count}", count, entry)
    return Tap("draw", question.summary(), entry, tone="main")
