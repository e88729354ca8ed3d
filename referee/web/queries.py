"""Reading an address's query."""

from flask import request


def one_of(key: str, *known: str) -> str | None:
    """The query's value for a key, unless it is none of these."""
    value = request.args.get(key)
    return value if value in known else None
