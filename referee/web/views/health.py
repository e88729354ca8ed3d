"""/health, for a monitor or a load balancer."""

from flask import Blueprint, Response, current_app, jsonify
from sqlalchemy import select

from referee.phrase import Voice
from referee.store.database import Database
from referee.store.errors import StoreError
from referee.store.models import GameRow

blueprint = Blueprint("health", __name__)

_REMEMBERED_SECONDS = 60


@blueprint.get("/health")
def health() -> Response:
    failure = _failure(current_app.extensions["database"])
    if failure:
        response = jsonify(status="failing", error=Voice()(failure.phrase))
        response.status_code = 503
    else:
        response = jsonify(status="ok")
    response.cache_control.no_store = True
    return response


def _failure(database: Database) -> type[StoreError] | None:
    """Reading is tried. Writing is judged by the last write, since a GET shouldn't make one."""
    try:
        with database.reading() as connection:
            connection.execute(select(GameRow.id).limit(1))
    except StoreError as error:
        return type(error)
    return database.writers.failure_within(_REMEMBERED_SECONDS)
