"""How many taps a turn takes: whole games entered through the screen's own panels.

Each game has counted hands. It is entered with hands uncounted, by the fewest taps on offer, and
must reach the same bullets after every entry, and the same winner.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from benchmarks.checking import records_in
from benchmarks.figure import Bench, Figure
from referee.engine import lines
from referee.engine.action import Act
from referee.engine.game import Game
from referee.engine.lines import Line, Move, Seen
from referee.engine.question import AnyQuestion
from referee.engine.rules.answers import Attacked
from referee.engine.rules.card_effects import DrawCards, Take
from referee.engine.rules.flips import Flip
from referee.engine.rules.play_phase import Play
from referee.engine.sets.base.brown_cards import GeneralStore
from referee.engine.state.roles import known_role
from referee.history.replay import Entry
from referee.record.reader import Record
from referee.screen.panels import first_panel
from referee.screen.panels.panel import Panel


class Wanted(NamedTuple):
    line: Line
    lives: list[int]  # in the counted game, after it


def taps_a_turn(bench: Bench) -> Iterator[Figure]:
    if bench.games:  # random games are nothing like real turns
        counts = [_enter(Record(text)) for text in records_in(bench.games / "base.bang")]
        turns, taps = map(sum, zip(*counts, strict=True))
        what = f"taps a turn, over {turns:,} turns of {len(counts)} games"
        yield Figure(what, f"{taps / turns:.2f}", "at most 6", taps <= 6 * turns)


def _enter(record: Record) -> tuple[int, int]:
    """The turns and the taps."""
    counted = Game(record.setup)
    wanted = deque(_as_a_referee_sees(counted, record.lines()))
    game, taps = Game(replace(record.setup, counted=False)), 0
    while wanted:
        depth, entry = _best_taps(game, tuple(one.line for one in wanted))
        taps += depth
        for line in entry:
            game.enter(line)
            lives = wanted.popleft().lives
        if lives != [player.life for player in game.table.players]:
            raise AssertionError(f"the bullets differ after {entry}")
    if game.table.winner != counted.table.winner:
        raise AssertionError("the winners differ")
    taps += _show_roles(game, counted)
    return game.table.turn.number, taps


def _as_a_referee_sees(game: Game, played: list[Line]) -> Iterator[Wanted]:
    """Play the counted game, and give only what changes bullets, cards in play or the turn."""
    for line in played:
        asked = game.question
        seen = list(_visible(line, asked)) if asked and isinstance(line, Move) else []
        game.enter(line)
        answered = isinstance(asked, Attacked) and not asked.alternates and not seen
        if asked and answered and game.question is not asked:
            seen = [lines.Dodges(asked.player.seat)]
        yield from (Wanted(one, [player.life for player in game.table.players]) for one in seen)


def _visible(move: Move, asked: AnyQuestion) -> Iterator[Line]:
    match move:
        case lines.TakesHit() if isinstance(asked, Attacked):
            if asked.alternates and asked.act and asked.player is asked.act.player:
                yield lines.Dodges(asked.act.victim.seat)
            yield move
        case lines.Flips() if isinstance(asked, Flip):
            yield lines.Flips(move.player, asked.read(move))
        case lines.Plays() if not isinstance(asked, Attacked):
            if not (isinstance(asked, Play) and _only_moves_hands(asked.read(move))):
                card, taking = (move.standing_for or move.card).id, move.taking
                yield lines.Plays(move.player, Seen(card), move.target, taking and Seen(taking.id))
        case lines.Dies(seat, role):
            yield lines.Dies(seat, role or known_role(asked.table, asked.player))
        case lines.Uses() | lines.EndsTurn():
            yield move


def _only_moves_hands(act: object) -> bool:
    return isinstance(act, Act) and (
        isinstance(act.action, (DrawCards, GeneralStore))
        or (isinstance(act.action, Take) and not act.taking)
    )


def _best_taps(game: Game, wanted: Entry) -> tuple[int, Entry]:
    """The shortest path that writes the next lines, and as many of them as one path can."""
    panels, depth = [first_panel(game)], 1
    while panels:
        taps = [tap for panel in panels for tap in panel.every_tap() if not tap.refused]
        entries = [tap.entry for tap in taps if tap.entry and tap.entry == wanted[: len(tap.entry)]]
        if entries:
            return depth, max(entries, key=len)
        panels, depth = [tap.then() for tap in taps if callable(tap.then)], depth + 1
    raise AssertionError(f"no taps write {wanted[0]}")


def _show_roles(game: Game, counted: Game) -> int:
    taps = 0
    panel: Panel = first_panel(game)
    while not game.question and panel.focus:
        role = known_role(counted.table, counted.table.players[panel.focus.seat])
        tap = panel.tap(role or "") or panel.taps[0]
        for line in tap.entry or ():
            game.enter(line)
        panel, taps = first_panel(game), taps + 1
    return taps
