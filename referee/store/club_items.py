"""A club as rows: one for its settings, and one for each person, result, evening and tournament."""

from collections.abc import Iterable, Mapping
from typing import Any

from referee.clubs.codec import STORED
from referee.clubs.model import Club, Evening, Person, Result, Settings, Tournament

Item = tuple[str, int, str | None]  # its kind, its number, and its JSON unless it is deleted

_KINDS: dict[str, type] = {
    "settings": Settings,
    "person": Person,
    "result": Result,
    "evening": Evening,
    "tournament": Tournament,
}


def changed_items(before: Club | None, after: Club) -> list[Item]:
    """An edit shares what it leaves alone, so only other objects need writing."""
    items: list[Item] = []
    old_parts = _parts(before)
    for kind, new in _parts(after).items():
        old = old_parts[kind]
        items += [(kind, key, _json(one)) for key, one in new.items() if one is not old.get(key)]
        items += [(kind, key, None) for key in old.keys() - new.keys()]
    return items


def updated(club: Club | None, items: Iterable[Item]) -> Club:
    parts = {kind: dict(part) for kind, part in _parts(club).items()}
    for kind, number, data in items:
        if data is None:
            parts[kind].pop(number, None)
        else:
            parts[kind][number] = STORED.loads(data, _KINDS[kind])
    settings, *others = parts.values()
    return Club(settings[0], *others)


def by_kind(items: Iterable[Item]) -> dict[str, list[str]]:
    """The JSON of those that aren't deleted."""
    found: dict[str, list[str]] = {kind: [] for kind in _KINDS}
    for kind, _, data in items:
        if data is not None:
            found[kind].append(data)
    return found


def size_of(items: Iterable[Item]) -> int:
    return sum(len(data.encode()) for _, _, data in items if data)


def _parts(club: Club | None) -> dict[str, Mapping[int, Any]]:
    if club is None:
        return {kind: {} for kind in _KINDS}
    parts = {0: club.settings}, club.people, club.results, club.evenings, club.tournaments
    return dict(zip(_KINDS, parts, strict=True))


def _json(thing: object) -> str:
    return STORED.dumps(thing, ensure_ascii=False, separators=(",", ":"))
