"""The application as a server runs it: with settings, a database and the routes that need one."""

from collections.abc import Mapping
from pathlib import Path

from flask import Flask

from referee.store.database import Database, database_url
from referee.store.sql_journal import SqlJournal
from referee.web import responses, settings
from referee.web.app import assemble, new_app
from referee.web.views import clubs, health, recovery, runtime, sync

SERVER_BLUEPRINTS = [
    *clubs.BLUEPRINTS,
    health.blueprint,
    recovery.blueprint,
    runtime.blueprint,
    sync.blueprint,
]


def hosted_app(instance: Path | None, config: Mapping[str, object]) -> Flask:
    instance = (instance or settings.default_instance()).resolve()
    app = new_app(str(instance))
    settings.init_app(app, config)
    url = database_url(app.config["DATABASE_URL"], instance)
    database = app.extensions["database"] = Database(url, app.config["LOCK_SECONDS"])
    responses.init_app(app)  # first, so that it sees each response last
    assemble(app, SqlJournal(database), SERVER_BLUEPRINTS)
    clubs.access.init_app(app)
    return app
