"""One tap for each thing that can be played, used or bought, however many ways it has."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from referee.engine.action import Act
from referee.engine.sets import PIECES
from referee.phrase import Term, say
from referee.screen.panels.labels import act_button
from referee.screen.panels.moves import CheckedBuilder
from referee.screen.panels.panel import Panel, Tap, list_panel, thing_tap


def taps_by_thing(build: CheckedBuilder, acts: Iterable[Act], *, named: bool = False) -> list[Tap]:
    """A tap for each thing. One that can be played in several ways asks which."""
    by_thing: dict[tuple[str, str, int | None], list[Act]] = {}
    for act in acts:
        by_thing.setdefault((act.move.verb, act.move.thing.id, act.move.target), []).append(act)
    taps = []
    for first, *others in by_thing.values():
        bare = replace(first.move, standing_for=None)
        if others:
            ways = partial(_ways, build, [first, *others])
            taps.append(act_button(build.table, bare)._replace(then=ways))
        elif bare.target is not None:
            look, owner = act_button(build.table, bare), build.table.players[bare.target]
            label = say("{player}: {answer}", player=owner, answer=look.label)
            taps.append(
                build.opening(first, look._replace(key=f"{look.key}-{owner.seat}", label=label))
            )
        else:
            taps.append(build.opening(first, act_button(build.table, bare) if named else None))
    return taps


def _ways(build: CheckedBuilder, acts: list[Act]) -> Panel:
    taps = [
        build.opening(
            act, thing_tap(PIECES[wanted.id], ()) if (wanted := act.move.standing_for) else None
        )
        for act in acts
    ]
    return list_panel(say("{source}: as which card?", source=Term(acts[0].move.thing.id)), taps)
