"""The routes, a blueprint for each job."""

from referee.web.views import (
    api,
    dispute,
    games,
    matchups,
    offline,
    practice,
    reference,
    search,
    table,
)

BLUEPRINTS = [
    api.blueprint,
    dispute.blueprint,
    matchups.blueprint,
    offline.blueprint,
    practice.blueprint,
    reference.blueprint,
    search.blueprint,
    table.blueprint,
    *games.BLUEPRINTS,
]
