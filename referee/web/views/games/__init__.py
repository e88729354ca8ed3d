"""The pages of a tracked game, other than its table screen."""

from referee.web.views.games import (
    evening,
    files,
    log,
    my_games,
    repair,
    roles,
    setup,
    share,
    summary,
)

BLUEPRINTS = [
    evening.blueprint,
    files.blueprint,
    log.blueprint,
    repair.blueprint,
    roles.blueprint,
    setup.blueprint,
    share.blueprint,
    share.short_links,
    my_games.blueprint,
    summary.blueprint,
]
