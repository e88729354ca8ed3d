"""Search gives the same answers on a machine that has no compiled libraries."""

import json
import os
import subprocess
import sys

from referee.reference.search import search

QUERIES = [("bochka", "ru"), ("calamty janet", "en"), ("drinking beers", "en"), ("炸藥 監獄", "zh")]
PROGRAM = f"""
import json, sys
sys.modules["Stemmer"] = None
from referee.reference.search import search
print(json.dumps([[page.id for page in search(*query).pages] for query in {QUERIES!a}]))
"""


def test_pure_python_finds_the_same_pages():
    environment = os.environ | {"RAPIDFUZZ_IMPLEMENTATION": "python"}
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment)
    expected = [[page.id for page in search(*query).pages] for query in QUERIES]
    assert all(expected)
    assert json.loads(printed) == expected
