"""The web application: a blueprint for each job, over shared plumbing."""

from collections.abc import Mapping
from pathlib import Path

from flask import Flask


def create_app(instance: Path | None = None, config: Mapping[str, object] | None = None) -> Flask:
    """The server's application. Raises CannotRun."""
    from referee.web.hosted import hosted_app  # here, since a phone has no database libraries

    return hosted_app(instance, config or {})
