"""The routes of clubs, which all need the server's database."""

from referee.web.views.clubs import (
    access,
    api,
    board,
    directory,
    entry,
    evenings,
    files,
    home,
    links,
    people,
    results,
    settings,
    standings,
    tables,
    tournaments,
    tracked,
)

__all__ = ["BLUEPRINTS", "access"]

BLUEPRINTS = [
    api.blueprint,
    board.blueprint,
    directory.blueprint,
    entry.blueprint,
    evenings.blueprint,
    files.blueprint,
    home.blueprint,
    links.blueprint,
    links.short_links,
    people.blueprint,
    results.blueprint,
    settings.blueprint,
    standings.blueprint,
    tables.blueprint,
    tournaments.blueprint,
    tracked.blueprint,
]
