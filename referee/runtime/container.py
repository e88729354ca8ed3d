"""Many files as one: a line of JSON, `[[path, size], ...]`, and then those files end to end.

It compresses as a whole and unpacks without Python, where a zip of thousands of pages does neither.
"""

import json
from collections.abc import Mapping


def pack(files: Mapping[str, bytes]) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([index, b"\n", *(files[name] for name in names)])
