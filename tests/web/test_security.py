"""Headers, CSRF, error pages, and life behind a proxy."""

import re
from gettext import NullTranslations

import pytest
from flask import request
from flask_wtf.csrf import generate_csrf

from referee.paths import TEMPLATES
from referee.phrase import Voice
from referee.web import create_app, language
from tests.support.api_client import ApiGame

FORWARDED = {
    "X-Forwarded-For": "198.51.100.1, 203.0.113.9",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "club.example",
    "X-Forwarded-Prefix": "/bang",
}


@pytest.mark.parametrize("url", ["/", "/en/", "/en/cards/beer", "/en/nothing", "/api/v1/search"])
def test_every_answer_has_the_security_headers(client, url):
    headers = client.get(url).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_no_template_has_what_the_policy_would_block():
    inline = re.compile(r'<style|\s(style|on[a-z]+)="|<script(?![^>]*(src=|application/json))')
    paths = TEMPLATES.rglob("*.html")
    assert [path for path in paths if inline.search(path.read_text(encoding="utf-8"))] == []


def test_every_route_that_writes_needs_a_csrf_token(app, client):
    values = {"lang": "en", "game_id": ApiGame(client).id}
    for rule in app.url_map.iter_rules():
        takes_only_json = rule.rule.startswith("/api/") or rule.endpoint == "sync.exchange"
        if "POST" in rule.methods and not takes_only_json:
            _, url = rule.build({name: values.get(name, 1) for name in rule.arguments})
            reply = client.post(url)
            assert (reply.status_code, "expired" in reply.text) == (400, True), url


def test_a_csrf_token_comes_in_a_form_or_a_header_and_is_one_browsers(app, client):
    app.add_url_rule("/form", view_func=generate_csrf, methods=["GET", "POST"])
    token = client.get("/form").text
    assert client.post("/form", data={"csrf_token": token}).status_code == 200
    assert client.post("/form", headers={"X-CSRFToken": token}).status_code == 200
    assert app.test_client().post("/form", data={"csrf_token": token}).status_code == 400


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"[{message}]"


@pytest.mark.parametrize(("path", "status"), [("/ru/nothing", 404), ("/ru/fault", 500)])
def test_an_error_page_is_in_the_readers_language(tmp_path, monkeypatch, path, status):
    monkeypatch.setattr(language, "voice", lambda code: Voice(code, Bracketed()))
    app = create_app(tmp_path)
    app.add_url_rule("/<lang:lang>/fault", "fault", lambda: 1 / 0)
    reply = app.test_client().get(path)
    assert reply.status_code == status
    assert '<html lang="ru">' in reply.text
    assert 'role="alert">[' in reply.text


@pytest.mark.parametrize(
    ("proxies", "seen"),
    [(0, "127.0.0.1 http://localhost/who"), (1, "203.0.113.9 https://club.example/bang/who")],
)
def test_forwarded_headers_count_only_when_told_of_a_proxy(tmp_path, proxies, seen):
    app = create_app(tmp_path, {"PROXIES": proxies})
    app.add_url_rule("/who", "who", lambda: f"{request.remote_addr} {request.url}")
    assert app.test_client().get("/who", headers=FORWARDED).text == seen


@pytest.mark.parametrize(
    "url",
    [
        "/",
        "/en/",
        "/en/rules/weapons",
        "/en/cards/",
        "/en/cards/beer",
        "/en/rulings/jail-on-self",
        "/en/search?q=beer",
        "/en/manifest.webmanifest",
        "/en/offline/pack.json",
        "/api/v1/search?q=beer",
    ],
)
def test_every_link_stays_under_the_proxys_prefix(tmp_path, url):
    client = create_app(tmp_path, {"PROXIES": 1}).test_client()
    paths = re.findall(r'(?:=|= |: |, |\[)\\?"(/[^"]*)', client.get(url, headers=FORWARDED).text)
    assert paths
    assert [path for path in paths if not path.startswith("/bang/")] == []


@pytest.mark.parametrize(
    ("site", "status"), [(None, 200), ("same-origin", 200), ("same-site", 400), ("cross-site", 400)]
)
def test_a_form_on_https_needs_no_referrer_but_must_be_this_sites(app, client, site, status):
    app.add_url_rule("/form", view_func=generate_csrf, methods=["GET", "POST"])
    data = {"csrf_token": client.get("https://localhost/form").text}
    headers = {"Sec-Fetch-Site": site} if site else {}
    assert client.post("https://localhost/form", data=data, headers=headers).status_code == status


def test_a_fault_is_logged_with_its_cause_and_without_the_games_address(tmp_path, caplog):
    app = create_app(tmp_path)
    app.add_url_rule("/fault/<game_id>", "fault", lambda game_id: 1 / 0)
    assert app.test_client().get("/fault/unguessable").status_code == 500
    assert "GET /fault/<game_id>" in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert "unguessable" not in caplog.text
