"""The application as both the server and the phone run it. It imports no database."""

from collections.abc import Iterable

from flask import Blueprint, Flask

from referee.paths import TEMPLATES
from referee.store.journal import Journal
from referee.web import access, assets, errors, language, security, throttle, wording
from referee.web.views import BLUEPRINTS

# A record of 1 MB may be six times that as JSON escapes, and three times as a form.
MAX_REQUEST_BYTES = 6_100_000


def new_app(instance_path: str) -> Flask:
    """An app with the default settings and no routes. Give it a secret key, then `assemble` it."""
    app = errors.DiscreetFlask(
        "referee", instance_path=instance_path, template_folder=TEMPLATES, static_folder=None
    )
    app.config.update(
        NEW_GAMES_PER_HOUR=300,
        UPLOAD_MB_PER_HOUR=100,
        PROXIES=0,
        LAN=False,
        LOOPBACK_ONLY=False,
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
    )
    return app


def assemble(app: Flask, journal: Journal, more: Iterable[Blueprint] = ()) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    throttle.init_app(app)
    security.init_app(app)
    access.init_app(app, journal)
    errors.init_app(app)
    assets.init_app(app)
    language.init_app(app)
    wording.init_app(app)
    for blueprint in (*BLUEPRINTS, *more):
        app.register_blueprint(blueprint)
