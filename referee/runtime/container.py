"""Many files as one: a line of JSON, `[[path, size], ...]`, and then those files end to end.

It compresses as a whole and unpacks without Python, where a zip of thousands of pages does neither.
"""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path


def pack(files: Mapping[str, bytes | Path]) -> Iterator[bytes]:
    """In pieces, so that only one file at a time need be in memory."""
    in_order = sorted(files.items())
    index = [
        [name, one.stat().st_size if isinstance(one, Path) else len(one)] for name, one in in_order
    ]
    yield json.dumps(index).encode() + b"\n"
    for _, one in in_order:
        yield one.read_bytes() if isinstance(one, Path) else one
