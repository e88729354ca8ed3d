"""Panels made from a question's own answers, and taps for the chances that have just lapsed."""

from dataclasses import replace
from functools import partial
from typing import Any

from referee.engine.action import TARGETS, Act
from referee.engine.game import Game
from referee.engine.hooks.listeners import listeners
from referee.engine.hooks.triggers import BeforeFlipCounts
from referee.engine.lines import (
    CardMove,
    Chooses,
    Dies,
    Dodges,
    Draws,
    Flips,
    Move,
    RevealsCards,
    TakesHit,
)
from referee.engine.parameters import completions, seat_key
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import ActQuestion, Attacked
from referee.engine.rules.chances import Chance
from referee.engine.rules.choices import Choice
from referee.engine.rules.damage import Dying
from referee.engine.rules.events import Reveal
from referee.engine.sets import PIECES
from referee.engine.state.pieces import Effect
from referee.engine.state.player import Player
from referee.explain.hints import hints
from referee.explain.sentences import sentence
from referee.history.replay import Entry
from referee.phrase import Phrase, Term, say
from referee.screen.panels.fix import ability_taps
from referee.screen.panels.labels import act_button, button
from referee.screen.panels.moves import CheckedBuilder
from referee.screen.panels.panel import (
    MOST_BELOW_THE_RING,
    Opener,
    Panel,
    Tap,
    list_panel,
    thing_tap,
    things_at,
)

_COUNTS_A_PANEL = 14


def builder_for(game: Game, question: AnyQuestion, before: Entry = ()) -> CheckedBuilder:
    """`game` has taken the lines in `before` already."""
    return CheckedBuilder(game.table, game, question, _outcomes, before)


def answers_panel(game: Game, question: AnyQuestion, before: Entry = ()) -> Panel:
    build = builder_for(game, question, before)
    panel = Panel(question.prompt(), hints=hints(question), focus=question.player)
    moves = [move for move in question.candidates() if not isinstance(move, CardMove)]
    plain = [
        build.finish(button(question, one), one) for one in moves if _is_offered(question, one)
    ]
    cards = _card_taps(panel, build) if isinstance(question, ActQuestion) else []
    panel.taps = cards + plain if isinstance(question, Dying | Chance) else plain + cards
    panel.keypad = bool(panel.taps) and all(isinstance(tap.label, int) for tap in panel.taps)
    panel.alphabetical = panel.layout == "list"
    if len(moves) > MOST_BELOW_THE_RING and all(isinstance(one, RevealsCards) for one in moves):
        panel.taps = _one_by_one(panel.prompt, plain)
    if panel.keypad and len(moves) > _COUNTS_A_PANEL:
        panel.taps = _counts(build, moves[0], 0)
    if isinstance(question, Choice) and (rest := question.for_the_rest()):
        panel.taps.append(Tap("rest", say("The rest lose a hand card"), rest, tone="main"))
    if isinstance(question, Attacked):
        _shorten_attack(panel, question, before)
    elif isinstance(question, Dying):
        if any(isinstance(move, Dies) and move.role for move in moves):
            panel.prompt = say("{prompt} Rescued, or which role?", prompt=panel.prompt)
        panel.taps[:0] = ability_taps(question, question.player)
    elif isinstance(question, Reveal) and (noted := question.deck.pile(game.table).next):
        panel.beside = [tap._replace(tone="main") for tap in panel.taps if tap.key == noted.id]
        panel.taps = [tap for tap in panel.taps if tap.key != noted.id]
    return panel


def chance_taps(game: Game, before: Entry = ()) -> list[Tap]:
    """A tap for each thing that someone could still do about the last line."""
    by_source: dict[Effect, dict[Player, Tap]] = {}
    for lapsed in game.lapsed:
        if isinstance(lapsed, Chance) and lapsed.player not in by_source.get(lapsed.source, ()):
            then = game.fork(upcoming=lapsed.bare_move)
            chance = then.question
            if isinstance(chance, Chance) and any(map(chance.accepts, chance.act_candidates())):
                tap = builder_for(then, chance, before).opening(next(chance.openings()))
                by_source.setdefault(chance.source, {})[chance.player] = tap
    return [_chance_tap(source, taps) for source, taps in by_source.items()]


def _chance_tap(source: Effect, by_player: dict[Player, Tap]) -> Tap:
    seats = {
        player.seat: tap._replace(key=seat_key(player), label=player)
        for player, tap in by_player.items()
    }
    who = partial(
        Panel, say("{source}: who? Tap a seat.", source=source), seats=seats, about=[source]
    )
    tap = thing_tap(source, who, key=f"chance-{source.id}")
    if len(by_player) > 1:
        return tap
    ((player, only),) = by_player.items()
    return tap._replace(
        then=only.then, label=say("{player}: {answer}", player=player, answer=source)
    )


def _outcomes(game: Game, before: Entry) -> Panel:
    """What may follow a play that is tapped but not yet entered."""
    if game.question and not game.question.between_cards:
        panel = answers_panel(game, game.question, before)
    else:
        done = Tap("done", say("Nothing more"), before, "check", "main")
        panel = Panel(sentence(before[-1], game.setup.names), [done])
    panel.taps += chance_taps(game, before)
    return panel


def _card_taps(panel: Panel, build: CheckedBuilder) -> list[Tap]:
    question = build.question
    assert isinstance(question, ActQuestion)
    acts = [act for act in question.openings() if _is_offered(question, act.move, act)]
    if isinstance(question, Chance) and acts and acts[0].action.aim in TARGETS:
        panel.seats = {seat: tap for seat, tap in build.seats(acts[0]).items() if not tap.refused}
        return [tap._replace(key=f"to-{seat}") for seat, tap in panel.seats.items()]
    taps = [build.opening(act, act_button(build.table, act.move, answering=True)) for act in acts]
    stand_ins = [tap for tap, act in zip(taps, acts, strict=True) if act.converter]
    if len(stand_ins) < 2:
        return taps
    any_card = Tap(
        "any-card", say("Another card…"), partial(list_panel, question.prompt(), stand_ins)
    )
    return [*(tap for tap in taps if tap not in stand_ins), any_card]


def flips_can_be_changed(question: AnyQuestion) -> bool:
    """If so, a flip against a shot is worth entering even where hands are uncounted."""
    return any(listeners(question.table, BeforeFlipCounts, question.player))


def _is_offered(question: AnyQuestion, move: Move, act: Act | None = None) -> bool:
    if isinstance(question, Attacked) and question.player.hand is None:
        # One outcome stands for every answer that leaves the table as it is.
        plain = act is not None and act.from_hand and not act.action.changes_the_table
        if plain or (isinstance(move, Flips) and not flips_can_be_changed(question)):
            return False
    if act is None:
        return question.accepts(move)
    # The usual card is offered even when it is barred, so that a tap on it says why.
    moves = completions(question.table, act.move, act.parameters())
    return (act.from_hand and not act.converter) or any(map(question.accepts, moves))


def _one_by_one(prompt: Phrase, taps: list[Tap], named: tuple[str, ...] = ()) -> list[Tap]:
    """For answers that each reveal several cards: a tap for each card that may be named next."""
    by_card: dict[str, list[Tap]] = {}
    for tap in taps:
        for id in set(_revealed(tap)) - set(named):
            by_card.setdefault(id, []).append(tap)

    def then(id: str) -> Entry | Opener:
        things = (*named, id)
        tap = next((one for one in by_card[id] if _revealed(one) == things), by_card[id][0])
        if len(_revealed(tap)) == len(things):
            return tap.then
        again = say("{prompt} And after {thing}?", prompt=prompt, thing=Term(id))
        return lambda: list_panel(again, _one_by_one(prompt, by_card[id], things))

    return [thing_tap(PIECES[id], then(id)) for id in sorted(by_card)]


def _revealed(tap: Tap) -> tuple[str, ...]:
    move = tap.entry[-1] if tap.entry else None
    return move.things if isinstance(move, RevealsCards) else ()


def _counts(build: CheckedBuilder, move: Move, first: int) -> list[Tap]:
    """A keypad of numbers, whose last key leads to the next."""

    def with_count(count: int) -> Move:
        if isinstance(move, Draws):
            return replace(move, count=count)
        return Chooses(move.player, count)

    moves = map(with_count, range(first, first + _COUNTS_A_PANEL))
    taps = [build.finish(button(build.question, one), one) for one in moves]

    def higher() -> Panel:
        keys = _counts(build, move, first + _COUNTS_A_PANEL)
        return Panel(build.question.prompt(), keys, keypad=True)

    return [*taps, Tap("higher", say("More"), higher, "menu")]


def _shorten_attack(panel: Panel, question: Attacked[Any], before: Entry) -> None:
    """With hands uncounted, a whole Duel needs only its wound entered."""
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
        # The loser's seat says the same as the button.
        losers = zip((player, other), panel.taps, strict=False)
        panel.seats = {one.seat: tap for one, tap in losers}
        panel.taps = [tap._replace(key=f"loses-{seat}") for seat, tap in panel.seats.items()]
