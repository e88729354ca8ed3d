"""Jinja, set up to draw pages quickly."""

from collections.abc import MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, g, render_template, request
from flask.templating import Environment
from markupsafe import Markup


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's ChainMap is walked in Python for every import and include: a third of a render.
        return super().make_globals(d) if d else self.globals


def init_app(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["fixed"] = fixed


def fixed(template: str) -> Markup:
    """Include a template that depends on nothing but the language, and so is drawn once."""
    return _draw(template, g.lang, request.script_root)


@lru_cache(maxsize=64)
def _draw(template: str, language: str, root: str) -> Markup:
    return Markup(render_template(template))
