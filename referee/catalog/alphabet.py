"""Alphabetical order in each language, with nothing that a phone lacks.

Letters go by their code points, less case and accents, unless language.toml's `[sort]` says more:
`encoding` names one whose bytes are in the language's order, as GB 2312's are in pinyin's, and
`as` gives the letters that sort as others do.
"""

import unicodedata

from referee.catalog.languages import languages


def sort_key(text: str, language: str) -> bytes:
    rules = languages()[language].sort
    text = text.casefold().translate(str.maketrans(rules.get("as", {})))
    letters = (one for one in unicodedata.normalize("NFKD", text) if one.isalnum() or one == " ")
    return "".join(letters).encode(rules.get("encoding", "utf-8"), "backslashreplace")
