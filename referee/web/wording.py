"""Gives the site's templates the table screen's wording, in the language of the request."""

from operator import call

from flask import Flask, g, request

from referee.screen.wording import add_wording
from referee.translation.catalogs import translations


def init_app(app: Flask) -> None:
    add_wording(app.jinja_env, lambda: g.voice, lambda: request.script_root)
    # These templates serve every language, so what a macro has drawn is not kept.
    app.jinja_env.globals.update(translations=translations, draw_once=call)
