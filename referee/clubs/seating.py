"""Drawing tables at random. A table lists its people clockwise, and the first is the Sheriff."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random

from referee.clubs.model import Round


def even_sizes(people: int, tables: int) -> list[int]:
    """The larger tables first."""
    size, larger = divmod(people, tables)
    return [size + (place < larger) for place in range(tables)]


def draw_evening(
    people: Sequence[int],
    sizes: Sequence[int],
    stars: int,
    sheriff_order: Callable[[int], tuple[float, ...]],
    chance: Random,
) -> Round:
    """The first `stars` tables have a Sheriff, and those first in `sheriff_order` are chosen."""
    shuffled = chance.sample(people, len(people))
    sheriffs = sorted(shuffled, key=sheriff_order)[:stars]
    return _seat(people, sizes, sheriffs, [], chance)


def draw_tournament(
    people: Sequence[int],
    sizes: Sequence[int],
    times_sheriff: Mapping[int, int],
    times_last: Mapping[int, int],
    rounds_left: int,
    chance: Random,
) -> Round:
    """Nobody is Sheriff twice, nor has the last seat twice, unless there is no other way."""
    starred, last, tables = Counter(times_sheriff), Counter(times_last), len(sizes)
    shuffled = chance.sample(people, len(people))
    never_last = {one for one in people if not last[one]}
    sheriffs = sorted(shuffled, key=starred.__getitem__)[:tables]
    if len(never_last.difference(sheriffs)) < tables:
        sheriffs = sorted(shuffled, key=lambda one: (starred[one], one in never_last))[:tables]
    # Where nearly everyone must have both seats, nobody may still need both in the last round.
    scarce = len(never_last) < tables * (rounds_left + 1)
    others = [one for one in chance.sample(people, len(people)) if one not in sheriffs]
    lasts = sorted(others, key=lambda one: (last[one], scarce and starred[one] > 0))[:tables]
    return _seat(people, sizes, sheriffs, lasts, chance)


def _seat(
    people: Sequence[int], sizes: Sequence[int], firsts: list[int], lasts: list[int], chance: Random
) -> Round:
    between = [one for one in people if one not in firsts and one not in lasts]
    for group in (firsts, lasts, between):
        chance.shuffle(group)
    tables = []
    for place, size in enumerate(sizes):
        first, last = firsts[place : place + 1], lasts[place : place + 1]
        middle = [between.pop() for _ in range(size - len(first) - len(last))]
        tables.append((*first, *middle, *last))
    return tuple(tables)
