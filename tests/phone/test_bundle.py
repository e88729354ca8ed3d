"""The bundle is all that a phone has. Here it runs in a Python that can see nothing else."""

import gzip
import json
import subprocess
import sys

from referee.runtime import bundle
from referee.web.views.runtime import site_description
from tests.support.visitor import OUTLAWS_WIN

VISIT_EVERY_PAGE = """
import json, sys
sys.path.insert(0, sys.argv[1])
from referee.phone.bridge import Bridge

app = Bridge("/").app
client = app.test_client()
game = client.post("/en/games/import", data={"text": sys.stdin.read()}).location
values = {"game_id": game.rpartition("/")[2], "number": 1, "kind": "cards"}
statuses = {}
for lang in ("ru", "zh"):
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments <= {"lang", *values}:
            known = {name: {"lang": lang, **values}[name] for name in rule.arguments}
            url = rule.build(known)[1]
            statuses[url.replace(values["game_id"], "ID")] = client.get(url + "?q=酒").status_code
    statuses[f"/{lang}/cards/beer"] = client.get(f"/{lang}/cards/beer").status_code
print(json.dumps(statuses))
"""


def test_every_page_is_drawn_from_the_bundle_alone(app, tmp_path):
    with app.app_context():
        packed = bundle.pack({"referee/site.json": json.dumps(site_description()).encode()})
    index, _, data = gzip.decompress(packed).partition(b"\n")
    at = 0
    for name, size, _ in json.loads(index):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data[at : (at := at + size)])

    command = [sys.executable, "-I", "-S", "-B", "-c", VISIT_EVERY_PAGE, tmp_path]
    done = subprocess.run(command, input=OUTLAWS_WIN.encode(), capture_output=True, check=False)
    assert done.stderr.decode() == ""
    statuses = json.loads(done.stdout)
    assert 500 not in statuses.values()
    for page in ("games/ID", "games/ID/summary", "games/new", "dispute", "search", "cards/beer"):
        assert statuses[f"/zh/{page}"] == 200
    assert statuses["/ru/games/ID/share"] == statuses["/ping"] == 503
