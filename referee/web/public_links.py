"""Giving an address to another phone."""

import segno
from flask import current_app, request
from markupsafe import Markup

from referee.web.lan import is_loopback, on_lan


def public_url(path: str) -> str:
    """The address to give another phone for a path from `url_for`."""
    host = request.host
    is_local = current_app.config["LAN"] or is_loopback(host) or host.startswith("0.0.0.0")
    if is_local and not current_app.config.get("IN_PHONE"):  # a browser can't tell its address
        host = on_lan(host)
    return f"{request.scheme}://{host}{path}"


def others_can_connect() -> bool:
    """False if the server listens on loopback alone, so that a shared link needs `--lan`."""
    return not (current_app.config["LOOPBACK_ONLY"] and is_loopback(request.host))


def qr_code(address: str, *, correction: str = "m") -> Markup:
    """As SVG. Raises segno.DataOverflowError if no code can hold the address."""
    code = segno.make_qr(address, error=correction)
    # Dark on light in either theme: many cameras can't read a code in negative.
    return Markup(code.svg_inline(dark="#000", light="#fff", omitsize=True))
