"""Search's scores on the model-labelled queries in queries/. `pytest -s` prints them."""

import csv
from pathlib import Path

import pytest

from referee.reference.search import search

QUERIES = Path(__file__).with_name("queries")
FILES = sorted(path.relative_to(QUERIES).as_posix() for path in QUERIES.rglob("*.tsv"))


def read(file):
    lines = (QUERIES / file).read_text("utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def is_among(row, pages):
    return any(page.id in row["expected"].split("|") for page in pages)


def score(file):
    """Whether each query met each measure that applies to it."""
    names, off_topic, first, first_three, answers = [], [], [], [], []
    for row in read(file):
        results = search(row["query"], row["lang"])
        if row["kind"] == "off-topic":
            off_topic.append(not results.pages)
        elif row["kind"] == "question":
            first.append(is_among(row, results.pages[:1]))
            first_three.append(is_among(row, results.pages[:3]))
            if results.answers:
                answers.append(is_among(row, results.answers))
        else:
            names.append(is_among(row, results.pages[:1]))
    return {
        "names first": names,
        "questions first": first,
        "questions in the first three": first_three,
        "right when called an answer": answers,
        "off-topic with no results": off_topic,
    }


@pytest.mark.parametrize("file", FILES)
def test_the_labelled_queries_find_their_pages(file):
    scores = {measure: hits for measure, hits in score(file).items() if hits}
    print(
        f"\n{file}:", ", ".join(f"{name} {sum(hits)}/{len(hits)}" for name, hits in scores.items())
    )
    floors = {
        "names first": 0.95,
        "questions first": 0.8 if file.startswith("hurried") else 0.7,
        "questions in the first three": 0.85,
        "right when called an answer": 0.7,
        "off-topic with no results": 0.8,
    }
    assert [name for name, hits in scores.items() if sum(hits) < floors[name] * len(hits)] == []
