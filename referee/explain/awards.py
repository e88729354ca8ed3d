"""A few honours for the end of a game, counted from its log."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from referee.engine.lines import Dodges, Line, Plays
from referee.engine.seating import seat_players
from referee.engine.state.player import Player
from referee.history.replay import Replay
from referee.phrase import Phrase, Term, say, say_n

MOST_AWARDS = 4


class Award(NamedTuple):
    icon: str
    title: Phrase
    player: Player
    reason: Phrase


class _Contest(NamedTuple):
    """An award that goes to whoever did something most often."""

    icon: str
    title: Phrase
    deed: str
    least: int  # fewer is nothing to speak of
    reason: Callable[[int], Phrase]


def _times(card: str) -> Callable[[int], Phrase]:
    return lambda n: say("{card} ×{count}", card=Term(card), count=n)


_CONTESTS = (
    _Contest(
        "skull",
        say("Deadliest gun"),
        "kill",
        1,
        lambda n: say_n("{n} player eliminated", "{n} players eliminated", n),
    ),
    _Contest("bang", say("Trigger-happy"), "bang", 3, _times("bang")),
    _Contest(
        "missed",
        say("Hard to hit"),
        "miss",
        2,
        lambda n: say_n("{n} attack dodged", "{n} attacks dodged", n),
    ),
    _Contest("beer", say("Saloon regular"), "beer", 2, _times("beer")),
    _Contest("panic", say("Sticky fingers"), "panic", 2, _times("panic")),
    _Contest(
        "target",
        say("Full of lead"),
        "wound",
        3,
        lambda n: say_n("{n} life point lost", "{n} life points lost", n),
    ),
)


def awards(replay: Replay) -> list[Award]:
    """As many different players as may be get one. A tie for the most wins nothing."""
    firsts: dict[Player, Award] = {}
    seconds = []
    for award in _earned(replay):
        if firsts.setdefault(award.player, award) is not award:
            seconds.append(award)
    return [*firsts.values(), *seconds][:MOST_AWARDS]


def _earned(replay: Replay) -> Iterator[Award]:
    table, deeds = replay.game.table, _deeds(replay)
    for contest in _CONTESTS:
        counts = [deeds[contest.deed, player.seat] for player in table.players]
        most = max(counts)
        if most >= contest.least and counts.count(most) == 1:
            player = table.players[counts.index(most)]
            yield Award(contest.icon, contest.title, player, contest.reason(most))
    if table.falls:
        first = table.falls[0].player
        yield Award("dead-man", say("First to fall"), first, say("Rest in peace"))


def _deeds(replay: Replay) -> Counter[tuple[str, int]]:
    """How often each seat did each thing."""
    game = replay.game
    deeds = Counter(filter(None, map(_deed, game.lines)))
    deeds.update(("kill", fall.by.seat) for fall in game.table.falls if fall.by)
    lives = tuple(player.life for player in seat_players(game.setup).players)
    for step in replay.steps:
        if step.lives != lives:
            for seat, (before, after) in enumerate(zip(lives, step.lives, strict=True)):
                deeds["wound", seat] += max(0, before - max(0, after))
            lives = step.lives
    return deeds


def _deed(line: Line) -> tuple[str, int] | None:
    if isinstance(line, Dodges):
        return "miss", line.player
    if not isinstance(line, Plays):
        return None
    card = (line.standing_for or line.thing).id
    if card in ("missed", "dodge"):
        return "miss", line.player
    return None if card == "bang" and line.target is None else (card, line.player)
