"""Choosing a language, speaking it, and adding one."""

import os
import shutil
import subprocess
import sys
from fractions import Fraction

import pytest
from flask import render_template_string

from referee.catalog.languages import languages
from referee.paths import ROOT
from referee.phrase import Term, say
from referee.web.views.matchups import _percent


@pytest.mark.parametrize(
    ("accepted", "home"),
    [
        ("ru-RU,ru;q=0.9,en;q=0.8", "/ru/"),
        ("zh-TW", "/zh/"),
        ("de,en;q=0.5,it;q=0.8", "/it/"),
        ("de,ru;q=0", "/en/"),
        ("", "/en/"),
    ],
)
def test_the_root_goes_to_the_browsers_language(client, accepted, home):
    assert client.get("/", headers={"Accept-Language": accepted}).location == home


def test_switching_language_keeps_the_page_and_query(client):
    assert 'href="/it/search?q=cat+balou"' in client.get("/ru/search?q=cat+balou").text


def test_terms_link_and_players_names_stay_text(app):
    phrase = say("{who} <3 {cards}", who="<b>{Ann}", cards=[Term("beer"), Term("hearts")])
    with app.test_request_context("/en/"):
        app.preprocess_request()
        plain = render_template_string("{{ phrase|say }}", phrase=phrase)
        linked = render_template_string("{{ phrase|say_linked }}", phrase=phrase)
    assert plain == "&lt;b&gt;{Ann} &lt;3 Beer, Hearts"
    assert linked == plain.replace("Beer", '<a class="term" href="/en/cards/beer">Beer</a>')


def test_numbers_follow_a_languages_tag_and_not_its_folder(app, monkeypatch):
    monkeypatch.setitem(languages(), "en", languages()["en"]._replace(tag="en-DK"))
    with app.test_request_context("/en/odds"):
        app.preprocess_request()
        assert _percent(Fraction(1, 8)) == "12,5%"


def test_a_new_language_is_only_a_folder(tmp_path):
    for folder in ("referee", "templates", "content/facts", "content/en"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    czech = tmp_path / "content" / "cs"
    (czech / "cards").mkdir(parents=True)
    (czech / "language.toml").write_text('name = "Čeština"', "utf-8")
    (czech / "cards" / "beer.md").write_text("summary: Jeden život.\n\nNení to [[missed]]", "utf-8")

    def run(*arguments):
        environment = {**os.environ, "PYTHONUTF8": "1", "PYTHONPATH": str(tmp_path)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")

    def get(url):
        return run(
            "-c", f"import referee.web as w; print(w.create_app().test_client().get({url!r}).text)"
        )

    assert "'Rulings'" in run("-m", "referee.translation.update")
    po = czech / "messages.po"
    blank, filled = 'msgid "Rulings"\nmsgstr ""', 'msgid "Rulings"\nmsgstr "Výklady"'
    po.write_text(po.read_text("utf-8").replace(blank, filled), "utf-8")
    before = po.read_bytes()
    assert "'Rulings'" not in run("-m", "referee.translation.update")
    assert po.read_bytes() == before

    translated = get("/cs/cards/beer")
    assert all(text in translated for text in ("Jeden život.", ">Vedle!</a>", "Výklady"))
    assert "This page is not translated yet" not in translated
    assert "This page is not translated yet" in get("/cs/rules/turn")
    assert "/cs/cards/beer" in get("/api/v1/search?q=pivo&lang=cs")
