"""What every request passes through: the proxy's headers, CSRF, cookies and security headers."""

from datetime import UTC, datetime, timedelta

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import CSRFProtect
from itsdangerous import URLSafeTimedSerializer
from werkzeug.middleware.proxy_fix import ProxyFix

COOKIE_LIFETIME = timedelta(days=400)  # the longest that browsers allow

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = (
    ("Content-Security-Policy", _POLICY),
    ("Referrer-Policy", "same-origin"),  # a game's address lets one watch it
    ("X-Content-Type-Options", "nosniff"),
)

csrf = CSRFProtect()


class _Sessions(SecureCookieSessionInterface):
    """A session outlives the browser, and works on plain http as well as on https."""

    def __init__(self, app: Flask) -> None:
        self._serializer = super().get_signing_serializer(app)

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer | None:
        return self._serializer  # Flask would build one for each request: a fifth of a poll's cost

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime:
        return datetime.now(UTC) + COOKIE_LIFETIME


def init_app(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME="referee_session",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=COOKIE_LIFETIME,
        WTF_CSRF_TIME_LIMIT=None,  # a page stays open all evening
    )
    app.session_interface = _Sessions(app)
    csrf.init_app(app)
    app.after_request(_add_headers)
    if hops := app.config["PROXIES"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_host=1, x_prefix=1)  # type: ignore[method-assign]


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    return response
