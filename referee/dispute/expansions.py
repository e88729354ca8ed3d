"""The expansions in a dispute: choosing them, and keeping their things out of the base's lists."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from referee.catalog.sets import BASE, SET_OF, SETS, role_mixes
from referee.dispute.model import Dispute
from referee.engine.sets import VARIANTS
from referee.phrase import Term, say
from referee.screen.panels.panel import Panel, Tap

_MOST_UNFOLDED = 32  # past this many taps, each further set's go behind its name
_MOST_IN_PLAY = 40  # past this many, even the sets being played are folded


def sets_panel(dispute: Dispute) -> Panel:
    """A set comes in by itself with any of its things. This is for its rules alone, as for gold."""
    setup, taps = dispute.setup, []
    for id in list(SETS)[1:]:
        others = [one for one in setup.sets if one != id]
        playing = id in setup.sets
        needed = id in dispute.sets_named() or len(setup.seats) not in role_mixes(others)
        sets = setup.sets if playing and needed else others if playing else [*others, id]
        taps.append(_switch(id, SETS[id].name, dispute.with_sets(sets), on=playing))
    for id in VARIANTS:
        variants = tuple(one for one in VARIANTS if (one in setup.variants) != (one == id))
        changed = replace(dispute, setup=replace(setup, variants=variants))
        taps.append(_switch(id, id, changed, on=id in setup.variants))
    return Panel(say("Which expansions are played?"), taps)


def with_expansions_folded(panel: Panel, sets: tuple[str, ...]) -> Panel:
    """Put the taps for things of other sets than these behind one more tap. A key is an id."""
    foreign = [tap for tap in panel.taps if SET_OF.get(tap.key, BASE) not in sets]
    if len(panel.taps) - len(foreign) > _MOST_IN_PLAY:
        offers = (tap for tap in panel.taps if tap.tone != "bad")  # not those that remove a card
        foreign = [tap for tap in offers if SET_OF.get(tap.key, BASE) != BASE]
    if not foreign:
        return panel
    more = Tap("expansions", say("From expansions…"), partial(by_set, replace(panel, taps=foreign)))
    return replace(panel, taps=[*(tap for tap in panel.taps if tap not in foreign), more])


def by_set(panel: Panel) -> Panel:
    """List the earliest sets' things, as many as make a short list, and name the later sets."""
    of_set: dict[str, list[Tap]] = defaultdict(list)
    for tap in panel.taps:
        of_set[SET_OF.get(tap.key, BASE)].append(tap)
    listed: list[Tap] = []
    folded: list[Tap] = []
    for id in filter(of_set.__contains__, SETS):
        if not folded and (not listed or len(listed) + len(of_set[id]) <= _MOST_UNFOLDED):
            listed += of_set[id]
        else:
            label = say("{set}…", set=Term(SETS[id].name))
            folded.append(
                Tap(f"set-{id}", label, partial(replace, panel, taps=of_set[id]), "cards")
            )
    return replace(panel, taps=listed + folded)


def _switch(key: str, name: str, then: Dispute, *, on: bool) -> Tap:
    return Tap(key, Term(name), lambda: then, "check" if on else None, chosen=on)
