"""No request gives a 500. Routes are read from the app, so a new one is covered as it is added."""

import json
import re
from urllib.parse import quote, urlencode

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from referee.paths import STATIC, TEMPLATES
from referee.record.reader import Record
from referee.web import access, create_app
from tests.support.servers import HEADER

AWKWARD = [
    "",
    "\0",
    "\ud800",
    "a\nb",
    "../..",
    "%",
    "-1",
    "²",
    "9" * 5000,
    "{x}",
    "<b>",
    "{}",
    "[]",
]
PLAUSIBLE = ["0", "1", "2", "7", "beer", "distance", "cards", "Ann loses 1", "Ann", HEADER]

texts = st.sampled_from(AWKWARD + PLAUSIBLE) | st.text(st.characters(), max_size=20)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)


def field_names():
    """Every name that a form, a script or a view may use for a field."""
    pattern = re.compile(r'(?:name=|\.get\(|\.getlist\(|\.append\(|\.set\(|\(\), )"(\w+)"')
    paths = [*TEMPLATES.rglob("*.html"), *STATIC.rglob("*.js"), *STATIC.parent.glob("web/**/*.py")]
    found = {name for path in paths for name in pattern.findall(path.read_text(encoding="utf-8"))}
    return sorted(found | {"record", "version", "lines", "request_id", "embed"})


def encoded(text):
    return text.encode(errors="surrogatepass")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    config = {"TESTING": True, "WTF_CSRF_CHECK_DEFAULT": False, "NEW_GAMES_PER_HOUR": 10**6}
    return create_app(tmp_path_factory.mktemp("instance"), config)


def new_game(app, cookie):
    with app.test_request_context(headers=cookie):
        game_id = access.start_game(Record(HEADER).setup)
        with access.open_game(game_id) as live:
            return game_id, access.handover_key(live)


NAMES = st.sampled_from(field_names())
HEADERS = st.sampled_from(
    ["Accept", "Accept-Language", "Accept-Encoding", "Authorization", "Cookie", "If-None-Match"]
)


@settings(max_examples=600, deadline=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_request_gives_a_500(app, data):
    cookie = {"Cookie": "referee_browser=phone"}
    game_id, key = new_game(app, cookie)
    sound = {"lang": "ru", "game_id": game_id, "kind": "cards"}

    def part(placeholder):
        if placeholder[1] in sound and data.draw(st.integers(0, 9)) < 9:
            return sound[placeholder[1]]
        return quote(encoded(data.draw(texts)), safe="")

    def form():
        fields = {"version": "1", **data.draw(st.dictionaries(NAMES, texts, max_size=6))}
        return urlencode({name: encoded(text) for name, text in fields.items()})

    rule = data.draw(st.sampled_from(sorted(app.url_map.iter_rules(), key=str)))
    method = data.draw(st.sampled_from(sorted(rule.methods - {"OPTIONS", "HEAD"})))
    path = re.sub(r"<(?:[^>]*:)?(\w+)>", part, rule.rule)
    odd = data.draw(st.dictionaries(HEADERS, texts, max_size=2))
    headers = {**cookie, "Authorization": f"Bearer {key}"}
    headers |= {name: re.sub("[\r\n]", "", encoded(odd[name]).decode("latin-1")) for name in odd}
    if path.startswith("/api/") or data.draw(st.integers(0, 3)) == 3:
        fields = {"version": 1, "lines": [data.draw(texts)], "record": HEADER + data.draw(texts)}
        fields |= data.draw(st.dictionaries(NAMES, values, max_size=3))
        body, kind = json.dumps(fields), "application/json"
    else:
        body, kind = form(), "application/x-www-form-urlencoded"

    reply = app.test_client(use_cookies=False).open(
        path, method=method, query_string=form(), headers=headers, data=body, content_type=kind
    )
    assert reply.status_code < 500
