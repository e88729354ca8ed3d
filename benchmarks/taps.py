"""How many taps a game takes: whole recorded games, entered through the screen's own panels.

Each game has counted hands. It is entered with hands uncounted, by the fewest taps on offer, and
must reach the same bullets after every entry, and the same winner. Then it is entered again as
bullets only.
"""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from benchmarks.checking import records_in
from benchmarks.figure import Bench, Figure
from benchmarks.tap_search import (
    NoTaps,
    Wanted,
    fewest_taps,
    seen_lines,
    unasked_answer,
    unoffered_line,
)
from referee.catalog.sets import BASE
from referee.engine.game import Game
from referee.engine.state.player import Player
from referee.engine.state.roles import known_role
from referee.engine.verdicts import Refusal
from referee.record.reader import Record
from referee.record.writer import Writer
from referee.screen.panels import first_panel, follow
from referee.screen.panels.panel import Panel

_MOST_A_TURN = {BASE: 5.34, "dodge-city": 7}
_MOST_A_DEATH = 3


def taps_a_turn(bench: Bench) -> Iterator[Figure]:
    if bench.games is None:  # random games are nothing like real turns
        return
    bullets: Counter[str] = Counter()
    folders = filter(None, (bench.games, bench.more_games))
    for path in (path for folder in folders for path in sorted(folder.glob("*.bang"))):
        total: Counter[str] = Counter()
        for record in filter(_is_legal, map(Record, records_in(path))):
            try:
                total += every_play(record)
            except NoTaps as error:
                yield Figure(f"a game of {path.stem}", str(error), "is entered", False)
            bullets += bullets_only(record)
        mean, most = total["taps"] / total["turns"], _MOST_A_TURN.get(path.stem)
        what = f"taps a turn, {path.stem}: {total['turns']:,} turns of {total['games']} games"
        if total["unoffered"]:
            what += f", with {total['unoffered']} lines that have no button"
        if most is None:
            yield Figure(what, f"{mean:.2f}")
        else:
            yield Figure(what, f"{mean:.2f}", f"at most {most:g}", round(mean, 2) <= most)
    for kind, most in (("bullet", 1), ("death", _MOST_A_DEATH)):
        mean = bullets[f"{kind} taps"] / bullets[kind]
        what = f"bullets only: taps a {kind}, over {bullets[kind]:,}"
        yield Figure(what, f"{mean:.2f}", f"at most {most}", mean <= most)


def _is_legal(record: Record) -> bool:
    try:
        Game(record.setup, record.lines())
    except Refusal:
        return False
    return True


def every_play(record: Record) -> Counter[str]:
    """Cards that only move hand cards are left out, unless the game turns on one of them."""
    try:
        return _enter(record, hand_cards=False)
    except NoTaps:
        return _enter(record, hand_cards=True)


def _enter(record: Record, *, hand_cards: bool) -> Counter[str]:
    counted = Game(record.setup)
    wanted = deque(seen_lines(counted, record.lines(), hand_cards=hand_cards))
    game, taps = Game(replace(record.setup, counted=False)), 0
    last: Wanted | None = None
    unoffered = 0
    while any(not one.optional for one in wanted):
        found = fewest_taps(game, wanted) or unasked_answer(game, last)
        if found is None and hand_cards:
            found, unoffered = unoffered_line(game, wanted), unoffered + 1
        if found is None:
            raise NoTaps(_stuck(game, wanted))
        taps += found.taps
        for line in found.entry:
            game.enter(line)
        for _ in range(found.covers):
            last = wanted.popleft()
        if found.covers and last and last.lives != [one.life for one in game.table.players]:
            raise NoTaps(f"the bullets differ. {_stuck(game, wanted)}")
    taps += _show_roles(game, counted)
    if game.table.winner != counted.table.winner:
        raise NoTaps("the winners differ")
    return Counter(games=1, turns=game.table.turn.number, taps=taps, unoffered=unoffered)


def _stuck(game: Game, wanted: deque[Wanted]) -> str:
    write = Writer(game.setup)
    entered = "; ".join(map(write, game.lines[-4:]))
    coming = "; ".join(write(one.line) for one in islice(wanted, 3))
    return f"After “{entered}”, no taps write “{coming}”."


def _show_roles(game: Game, counted: Game) -> int:
    taps = 0
    while not game.question and (panel := first_panel(game)).focus:
        role = known_role(counted.table, counted.table.players[panel.focus.seat])
        for line in (panel.tap(role or "") or panel.taps[0]).entry or ():
            game.enter(line)
        taps += 1
    return taps


def bullets_only(record: Record) -> Counter[str]:
    """Each bullet lost or regained, and each death with its role and who did it."""
    played = Game(record.setup)
    game = Game(replace(record.setup, counted=False, bullets_only=True))
    count: Counter[str] = Counter()
    for line in record.lines():
        played.enter(line)
        for real in played.table.players if not played.table.dying else ():
            while game.question and (
                path := _next_taps(game.table.players[real.seat], real, played)
            ):
                entry = follow(game, path)
                if isinstance(entry, Panel):  # a role that the rules have dealt afresh
                    return count
                for one in entry:
                    game.enter(one)
                kind = "death" if len(path) > 1 else "bullet"
                count.update({kind: 1, f"{kind} taps": len(path)})
    return count


def _next_taps(shown: Player, real: Player, played: Game) -> list[str]:
    seat, life = real.seat, max(0, real.life)
    if life > shown.life and shown.life < shown.max_life:
        return [f"up-{seat}"]
    if life < shown.life > 1:
        return [f"down-{seat}"]
    if real.alive or not shown.alive or real.role is None:
        return []
    killer = next((one.by for one in played.table.falls if one.player is real), None)
    by = [f"seat-{killer.seat}"] if killer and killer.alive and not killer.lifeless else []
    return [f"down-{seat}", *by, real.role]
