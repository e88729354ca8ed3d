"""The pages of a tracked game, other than its table screen."""

from referee.web.game_pages import setup

BLUEPRINTS = [setup.blueprint]
