"""From a game with counted hands to what a referee would see, and the fewest taps that enter it."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from referee.catalog.faces import Face
from referee.catalog.sets import CHARACTERS
from referee.engine import lines
from referee.engine.action import Act
from referee.engine.game import Game
from referee.engine.hooks.listeners import bearing_on
from referee.engine.hooks.permissions import Usable
from referee.engine.hooks.triggers import DiscardsExcess
from referee.engine.lines import CardMove, Line, Move, Seen
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import ActQuestion, Attacked
from referee.engine.rules.card_effects import DrawCards, Take
from referee.engine.rules.chances import Chance
from referee.engine.rules.choices import Count, ShowRole
from referee.engine.rules.damage import Dying
from referee.engine.rules.flips import Flip
from referee.engine.rules.play_phase import PLAYS, Play
from referee.engine.rules.shots import Defence
from referee.engine.sets.base.brown_cards import GeneralStore
from referee.engine.state.pieces import Card
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role
from referee.engine.verdicts import Refusal
from referee.history.replay import Entry
from referee.screen.panels import first_panel
from referee.screen.panels.answers import flips_can_be_changed
from referee.screen.panels.labels import act_button
from referee.screen.panels.panel import Panel, Tap

_LOOKAHEAD = 40  # lines that one entry might cover
_DEEPEST = 12
_TAPS_THROUGH_FIX = 8  # the nearest play, and then putting right what differs
_AS_ASKED = 0  # a count of discards: uncounted, nobody is known to hold too few
_WIDEST = 150  # panels opened at each depth


class NoTaps(AssertionError):
    pass


class Wanted(NamedTuple):
    line: Line
    optional: bool  # it is entered only if the screen asks for it
    volley: tuple[int, int] | None  # the turn and play of the attack on everyone that it answers
    lives: list[int]  # in the counted game, after it
    hands: list[int | None]


class Found(NamedTuple):
    taps: int
    entry: Entry
    covers: int  # how many wanted lines are done with


def seen_lines(game: Game, played: Sequence[Line], *, hand_cards: bool) -> Iterator[Wanted]:
    """Play the counted game, and give what changes bullets, cards in play or the turn."""
    unseen_miss = False
    for line in _with_passes(game, played):
        chance = _takes_a_chance(game, line)
        asked = None if chance else game.question
        seen = list(_visible(line, asked, hand_cards)) if asked else [(line, False)]
        at_the_end = isinstance(line, lines.RevealsRole) and not isinstance(asked, ShowRole)
        if at_the_end or (chance and isinstance(line, lines.Passes)):
            seen = []
        offered = [one for one in game.lapsed if isinstance(one, Chance) and one.claims(line)]
        if offered and isinstance(line, lines.RevealsCards):  # the button takes the chance first
            seen.insert(0, (offered[0].bare_move, False))
        attack = asked if isinstance(asked, Attacked) and not asked.alternates else None
        open_attack = game.question if isinstance(game.question, Attacked) else None
        turn = game.table.turn
        volley = (turn.number, turn.tokens[PLAYS]) if open_attack and open_attack.volley() else None
        needed = attack.needed if isinstance(attack, Defence) else 1
        game.enter(line)
        if attack:
            over = game.question is not attack
            left = attack.needed if isinstance(attack, Defence) else int(not over)
            unseen_miss |= not seen and left < needed
            if unseen_miss and left <= 0 and not isinstance(line, lines.TakesHit):
                seen.append((lines.Dodges(attack.player.seat), False))
            unseen_miss &= left > 0 and not isinstance(line, lines.TakesHit)
        players = game.table.players
        lives, hands = [one.life for one in players], [one.hand for one in players]
        yield from (Wanted(one, optional, volley, lives, hands) for one, optional in seen)


def _takes_a_chance(game: Game, line: Line) -> bool:
    return any(one.claims(line) for one in game.lapsed)


def _with_passes(game: Game, played: Sequence[Line]) -> Iterator[Line]:
    """A record may leave an offer unanswered, where the screen stops for it."""
    for line in played:
        while (asked := game.question) and isinstance(line, Move) and asked.lapses_for(line):
            passes = lines.Passes(asked.player.seat)
            if not asked.accepts(passes) or _takes_a_chance(game, line):
                break
            yield passes
        yield line


def _visible(line: Line, asked: AnyQuestion, hand_cards: bool) -> Iterator[tuple[Line, bool]]:
    """What is entered for a line, and whether that may be left out."""
    match line:
        case lines.TakesHit() if isinstance(asked, Attacked):
            if asked.alternates and asked.act and asked.player is asked.act.player:
                yield lines.Dodges(asked.act.victim.seat), False
            yield line, False
        case lines.Flips() if isinstance(asked, Flip | Defence | Dying):
            flip = asked if isinstance(asked, Flip) else asked.flip_due()
            if flip and (not isinstance(asked, Defence) or flips_can_be_changed(asked)):
                yield lines.Flips(line.player, flip.read(line).good), False
        case CardMove() if isinstance(asked, ActQuestion) and asked.accepts(line):
            yield from _visible_act(asked.read_act(line), asked, hand_cards)
        case lines.Dies(seat, role):
            yield lines.Dies(seat, role or known_role(asked.table, asked.player)), False
        case lines.Discards() if isinstance(asked, Play):
            yield line, not bearing_on(asked.table, asked.player, DiscardsExcess)
        case lines.Discards(seat, _, ()):
            yield lines.Discards(seat, _AS_ASKED), False
        case lines.Draws(taking=None) | lines.Passes():
            yield line, True
        case _:
            yield line, False


def _visible_act(act: Act, asked: AnyQuestion, hand_cards: bool) -> Iterator[tuple[Line, bool]]:
    move = act.move
    if isinstance(asked, Attacked) and act.from_hand and not act.action.changes_the_table:
        return
    if isinstance(asked, Play) and _only_moves_hands(act) and not hand_cards:
        return
    if isinstance(act.converter, Usable) and act.converter.use:  # it is entered as the ability
        move = lines.Uses(move.player, Seen(lines.ABILITY), move.target)
    elif act.converter and move.standing_for and act.from_hand:
        suit = move.thing.face and Face(None, move.thing.face.suit)
        plain = replace(move, thing=Seen(move.standing_for.id, suit), standing_for=None)
        move = plain if asked.accepts(plain) else move
    elif move.origin and not move.paying and act.hand_cards:  # any station is then as good
        move = replace(move, origin=None)
    yield move, False


def _only_moves_hands(act: Act) -> bool:
    action = act.action
    from_table = isinstance(act.source, Card) and not act.from_hand
    if from_table or not all(cost.hand_cards for cost in act.costs):
        return False
    return isinstance(action, DrawCards | GeneralStore) or (
        isinstance(action, Take) and not act.taking
    )


def fewest_taps(game: Game, wanted: Sequence[Wanted]) -> Found | None:
    """The shortest path that writes the next lines, and as many of them as one path can."""
    coming = list(islice(wanted, _LOOKAHEAD))
    if not isinstance(coming[0].line, Move):  # part of how the recorded game was set up
        return Found(0, (coming[0].line,), 1)
    panel, ticks = first_panel(game), 0
    if panel.kind == "ticks":
        panel, ticks = _ticked(game, panel, coming)
    named = {thing for one in coming[:4] for thing in _named(one.line)}
    panels, only_optional = [panel], None
    for depth in range(ticks + 1, ticks + _DEEPEST):
        taps = [tap for one in panels for tap in _worth_trying(one, named)]
        found = [Found(depth, tap.entry, _covers(tap.entry, coming)) for tap in taps if tap.entry]
        best = max(found, key=lambda one: one.covers, default=None)
        if best and any(not one.optional for one in coming[: best.covers]):
            return best
        only_optional = only_optional or (best if best and best.covers else None)
        opened = (tap.then() for tap in taps if callable(tap.then))
        panels = [one for one in islice(opened, _WIDEST) if isinstance(one, Panel)]
    return only_optional


def unasked_answer(game: Game, last: Wanted | None) -> Found | None:
    """For a question that counted hands would have answered by themselves."""
    question = game.question
    if isinstance(question, Count) and last:
        count = last.hands[question.player.seat] or 0
        return Found(1, (lines.Chooses(question.player.seat, count),), 0)
    tap = first_panel(game).tap("pass")
    return Found(1, tap.entry, 0) if tap and tap.entry else None


def unoffered_line(game: Game, wanted: Sequence[Wanted]) -> Found | None:
    """A legal line that the screen has no taps for, such as a load spent to no purpose."""
    covers, one = next(one for one in enumerate(wanted, 1) if not one[1].optional)
    try:
        game.fork([one.line])
    except Refusal:
        return None
    return Found(_TAPS_THROUGH_FIX, (one.line,), covers)


def _ticked(game: Game, panel: Panel, coming: list[Wanted]) -> tuple[Panel, int]:
    """The panel when a volley's answers are ticked, and the taps that took."""
    volley = next((one.volley for one in coming if not one.optional), None)
    answers = [one.line for one in coming if volley and one.volley == volley]
    # Whoever flips is asked for the rest of their answer afterwards.
    flips = {one.player: one for one in reversed(answers) if isinstance(one, lines.Flips)}
    hit = [one.player for one in answers if isinstance(one, lines.TakesHit)]
    hits = [f"hit-{seat}" for seat in hit if seat not in flips]
    spared = [tap.key for tap in panel.seats.values() if "hit-" in tap.key and tap.key not in hits]
    keys = min(hits, ["all", *spared], key=len)
    keys += [key for one in answers if isinstance(one, CardMove) for key in _tick_keys(game, one)]
    for seat, flip in flips.items():
        result = "good" if flip.result else "bad"
        keys += [f"who-{result}", f"{result}-{seat}"]
    taps = 0
    for key in keys:
        hidden = panel.tap("others")
        if hidden and callable(hidden.then) and not panel.tap(key):
            opened = hidden.then()
            if isinstance(opened, Panel) and opened.tap(key):
                panel, taps = opened, taps + 1
        tap = next((tap for tap in panel.every_tap() if tap.key == key), None)
        opened = tap.then() if tap and callable(tap.then) else None
        if isinstance(opened, Panel):
            panel, taps = opened, taps + 1
    return replace(panel, taps=panel.taps[:1], seats={}), taps


def _tick_keys(game: Game, move: CardMove) -> list[str]:
    """Keys that a panel lacks are passed over."""
    character = game.table.players[move.player].character
    source = character.id if move.thing.id == lines.ABILITY else move.thing.id
    names = (act_button(game.table, move, answering=True).key, f"chance-{source}")
    seats = dict.fromkeys(names, move.player)
    if move.target is not None:
        seats[f"after-chance-{source}"] = move.target
    return [key for name, seat in seats.items() for key in (f"who-{name}", f"{name}-{seat}")]


def _worth_trying(panel: Panel, named: set[object]) -> list[Tap]:
    """Leaves out Fix, and panels for what the next lines don't name, to save time."""

    def is_named(tap: Tap) -> bool:
        match tap.label:
            case Card(id=id):
                return id in named
            case Player(seat=seat):
                return seat in named
            case int(count):
                return ("count", count) in named
        return tap.key not in ("discard", "buy") or tap.key in named

    taps = (*panel.taps, *panel.beside, *panel.seats.values())
    return [tap for tap in taps if not tap.refused and (tap.entry or is_named(tap))]


def _named(line: Line) -> list[object]:
    """The cards, seats and counts in a line, and the key of the list that it is in."""
    match line:
        case CardMove():
            seen = [line.thing, line.taking, line.standing_for, line.origin, *line.along]
            seen += [one for one in (*line.paying, *line.loading) if isinstance(one, Seen)]
            shop = [] if isinstance(line, lines.Plays | lines.Uses) else ["buy"]
            ids = [one.id for one in seen if isinstance(one, Seen)]
            return [*shop, *ids, line.player, line.target, *line.more_targets]
        case lines.RevealsCards(_, things):
            return list(things)
        case lines.Discards(_, count):
            return ["discard", ("count", count), *(one.id for one in line.loading)]
    return []


def _covers(entry: Entry, coming: list[Wanted]) -> int:
    """How many wanted lines an entry accounts for; 0 if it writes one that isn't wanted."""
    left = deque(entry)
    for covered, one in enumerate(coming, 1):
        if _is_same(left[0], one.line):
            left.popleft()
        elif not one.optional:
            break
        if not left:
            return covered
    return 0


def _is_same(tapped: Line, real: Line) -> bool:
    """Whether a tap's line tells the truth about a real one, which may say more."""
    if isinstance(tapped, CardMove) and isinstance(real, CardMove):
        faces = [one for one in (tapped.thing.face, *tapped.paying) if isinstance(one, Face)]
        shown = [one.suit for one in (real.thing.face, *real.paying) if isinstance(one, Face)]
        fits = not shown or [face.suit for face in faces] == shown[: len(faces)]
        fits &= tapped.names_hand == real.names_hand or real.thing.id != "saved"
        return fits and _without_faces(tapped) == _without_faces(real)
    if isinstance(tapped, lines.Draws) and isinstance(real, lines.Draws):
        return (tapped.source, _id(tapped.taking)) == (real.source, _id(real.taking))
    if isinstance(tapped, lines.Chooses) and isinstance(real, lines.Chooses):
        return _id(tapped.thing) == _id(real.thing) and real.source in (None, tapped.source)
    if isinstance(tapped, lines.Flips) and isinstance(real, lines.Flips) and real.more:
        return _suits(tapped) == _suits(real)
    if isinstance(tapped, lines.Dies) and isinstance(real, lines.Dies):
        return tapped.role in (None, real.role)
    if isinstance(tapped, lines.Discards) and isinstance(real, lines.Discards):
        same = real.count in (tapped.count, _AS_ASKED) and _places(
            (*tapped.cards, *tapped.loading)
        ) == _places((*real.cards, *real.loading))
        return tapped.player == real.player and same
    if isinstance(tapped, lines.RevealsCards) and isinstance(real, lines.RevealsCards):
        in_any_order = set(real.things) <= CHARACTERS.keys() and {*tapped.things} == {*real.things}
        return in_any_order or tapped == real
    return tapped == real


def _without_faces(move: CardMove) -> tuple[object, ...]:
    things = (move.thing, move.taking, move.standing_for, move.origin)
    places = [_places(some) for some in (move.along, move.paying, move.loading)]
    target = move.player if move.target is None else move.target
    return (move.verb, move.player, target, move.more_targets, *map(_id, things), places)


def _places(things: Sequence[Seen | Face]) -> list[str]:
    """The character alone needn't be named."""
    ids = sorted(one.id for one in things if isinstance(one, Seen))
    return [] if set(ids) == {lines.CHARACTER} else ids


def _id(thing: Seen | int | None) -> str | int | None:
    return thing.id if isinstance(thing, Seen) else thing


def _suits(flip: lines.Flips) -> int:
    return len({face.suit for face in (flip.result, *flip.more) if isinstance(face, Face)})
