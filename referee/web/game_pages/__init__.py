"""The pages of a tracked game, other than its table screen."""

from referee.web.game_pages import files, log, repair, setup, share, shelf, summary

BLUEPRINTS = [
    files.blueprint,
    log.blueprint,
    repair.blueprint,
    setup.blueprint,
    share.blueprint,
    share.short_links,
    shelf.blueprint,
    summary.blueprint,
]
