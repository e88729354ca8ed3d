"""What every request passes through: the proxy's headers, CSRF, cookies and security headers."""

from datetime import UTC, datetime, timedelta

from flask import Flask, Response, after_this_request, request
from flask.sessions import SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

_COOKIE_LIFETIME = timedelta(days=400)  # the longest that browsers allow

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

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime:
        return datetime.now(UTC) + _COOKIE_LIFETIME


def init_app(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME="referee_session",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=_COOKIE_LIFETIME,
        WTF_CSRF_TIME_LIMIT=None,  # a page stays open all evening
        WTF_CSRF_SSL_STRICT=False,  # it wants a referrer, which a proxy or a browser may withhold
    )
    app.session_interface = _Sessions()
    csrf.init_app(app)
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)
    if hops := app.config["PROXIES"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_host=1, x_prefix=1)  # type: ignore[method-assign]


def set_lasting_cookie(name: str, value: str) -> None:
    """On this request's response, out of scripts' reach."""

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            name,
            value,
            max_age=_COOKIE_LIFETIME,
            path=request.script_root or "/",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
        return response


def _refuse_other_sites() -> None:
    """A site on a neighbouring subdomain can plant a session whose CSRF token it knows."""
    is_form = request.method == "POST" and not request.path.startswith("/api/")
    if is_form and request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        raise CSRFError


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS:
        response.headers.setdefault(name, value)
    return response
