"""Which sprite holds each icon.

`static/icons.svg` has the interface's symbols, and `static/icons/SET.svg` those of one set, under
the ids of its cards, characters and events. So a page loads only the sets that it shows.
"""

import re
from functools import cache

from referee.paths import STATIC

_INTERFACE = "icons.svg"
_SYMBOL_ID = re.compile(r'<symbol id="([^"]+)"')


@cache
def sprites() -> dict[str, str]:
    """The path under static/ of each symbol's sprite. A set's symbol wins over the interface's."""
    files = [STATIC / _INTERFACE, *sorted(STATIC.glob("icons/*.svg"))]
    return {
        id: file.relative_to(STATIC).as_posix()
        for file in files
        for id in _SYMBOL_ID.findall(file.read_text(encoding="utf-8"))
    }


def sprite_of(id: str) -> str:
    return sprites().get(id, _INTERFACE)
