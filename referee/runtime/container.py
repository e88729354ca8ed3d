"""Many files as one: a line of JSON, `[[path, size, checksum], ...]`, then the files end to end.

It compresses as a whole and unpacks without Python, where a zip of thousands of pages does neither.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path


def pack(files: Mapping[str, bytes | Path]) -> Iterator[bytes]:
    """In pieces, so that only one file at a time need be in memory."""

    def contents() -> Iterator[tuple[str, bytes]]:
        for name, one in sorted(files.items()):
            yield name, one.read_bytes() if isinstance(one, Path) else one

    index = [[name, len(data), zlib.crc32(data)] for name, data in contents()]
    yield json.dumps(index).encode() + b"\n"
    yield from (data for _, data in contents())
