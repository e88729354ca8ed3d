"""The web application: a blueprint for each job, over shared plumbing."""

from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from referee.paths import TEMPLATES
from referee.web import access, assets, errors, jinja, language, polls, security, settings, wording
from referee.web.views import BLUEPRINTS


def create_app(instance: Path | None = None, config: Mapping[str, object] | None = None) -> Flask:
    app = Flask(
        "referee",
        instance_path=str((instance or settings.default_instance()).resolve()),
        template_folder=TEMPLATES,
        static_folder=None,
    )
    settings.init_app(app, config or {})
    jinja.init_app(app)
    security.init_app(app)
    access.init_app(app)
    polls.init_app(app)
    errors.init_app(app)
    assets.init_app(app)
    language.init_app(app)
    wording.init_app(app)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    return app
