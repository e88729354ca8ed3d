"""The Flask app, without what only a server has."""

from collections.abc import Iterable
from typing import TypedDict

from flask import Flask, render_template

from referee.paths import ROOT
from referee.phone.journal import MemoryJournal
from referee.web.app import assemble, new_app

# These load in a phone, but are about other phones.
_NEED_A_SERVER = ("share.", "short.")


class Route(TypedDict):
    rule: str
    endpoint: str
    methods: list[str]


def phone_app(routes: Iterable[Route], *, static: bool) -> Flask:
    """`routes` are the server's, so that pages can link to those that the phone lacks."""
    app = new_app(str(ROOT))
    app.config.update(
        SECRET_KEY="nothing here is signed",
        WTF_CSRF_ENABLED=False,  # only the site's own scripts can reach this app
        STATIC_SITE=static,
        IN_PHONE=True,
        TEMPLATES_AUTO_RELOAD=False,
    )
    app.extensions["journal"] = MemoryJournal()
    assemble(app, app.extensions["journal"])
    # A form without a token is thereby known to be the phone's.
    app.jinja_env.globals["csrf_token"] = str
    app.context_processor(lambda: {"csrf_token": str})

    present = set(app.view_functions)
    for route in routes:
        if route["endpoint"] not in present:
            app.add_url_rule(
                route["rule"], route["endpoint"], _needs_a_server, methods=route["methods"]
            )
    for endpoint in present:
        if endpoint.startswith(_NEED_A_SERVER):
            app.view_functions[endpoint] = _needs_a_server
    return app


def _needs_a_server(game_id: str | None = None, **_: object) -> tuple[str, int]:
    return render_template("offline/needs-server.html", game_id=game_id), 503
