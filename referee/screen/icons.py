"""Icons in templates: `icon_url(id)`, and `draw_icon(id, classes)` (`icon` in macros.html)."""

from collections.abc import Callable
from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup

from referee.catalog.custom import custom
from referee.catalog.icons import sprite_of


def add_icons(jinja: Environment, static_url: Callable[[str], str]) -> None:
    def icon_url(id: str) -> str:
        if piece := custom(id):
            id = "character" if piece.life else "cards"
        return f"{static_url(sprite_of(id))}#{id}"

    # Not a macro: a board has dozens, and calling a macro costs several times as much.
    def draw_icon(id: str, classes: str = "") -> Markup:
        return _svg(icon_url(id), f"icon {classes}".strip())

    jinja.globals.update(icon_url=icon_url, draw_icon=draw_icon)


@lru_cache(maxsize=2048)
def _svg(url: str, classes: str) -> Markup:
    return Markup('<svg class="{}" aria-hidden="true"><use href="{}"/></svg>').format(classes, url)
