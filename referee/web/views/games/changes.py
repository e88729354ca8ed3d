"""Changing a game from a page, and showing first what the change would do."""

from collections.abc import Iterable

from flask import render_template, request

from referee.explain.sentences import story
from referee.history.differences import consequences
from referee.history.edits import Change, Reheader, Replace
from referee.store.errors import Stale
from referee.store.live import LiveGame

_CONTROL_FIELDS = ("csrf_token", "version", "confirm")


def committed(live: LiveGame, change: Change) -> bool:
    """Make a change, unless the game has moved on since the posted form was drawn."""
    version = request.form.get("version", -1, type=int)
    try:
        # The same form sent twice is one request, so a double tap counts once.
        live.commit(change, version=version, request_id=f"{version} {change!r}")
    except Stale:
        return False
    return True


def posted_fields() -> list[tuple[str, str]]:
    return [pair for pair in request.form.items(multi=True) if pair[0] not in _CONTROL_FIELDS]


def preview(
    live: LiveGame,
    edit: Replace | Reheader,
    *,
    action: str,
    fields: Iterable[tuple[str, str]],
    back: str,
    stale: bool = False,
) -> tuple[str, int]:
    """The page whose button posts `fields` to `action` again, this time with `confirm`."""
    before, after = live.history.replay, live.history.preview(edit)
    index = edit.index if isinstance(edit, Replace) else None
    page = render_template(
        "games/preview.html",
        game_id=live.id,
        version=live.version,
        old=None if index is None else before.steps[index],
        new=None if index is None else after.steps[index],
        consequences=consequences(before, after),
        story=story,
        names=after.game.setup.names,
        action=action,
        fields=fields,
        back=back,
        stale=stale,
    )
    return page, 409 if stale else 200
