"""Records give the same state after every line in Pyodide as in CPython.

With REFEREE_TEST_GAMES naming folders of whole games (as PATH does), those are compared too.
"""

import json
import os
import re
from pathlib import Path

import pytest

from referee.paths import CONTENT
from tests.support.network import FileHost

FINGERPRINTS = """
import hashlib, json
from referee.phrase import Voice
from referee.record.report import check_record

def fingerprints(records):
    reports = (check_record(text, trace=True).as_json(Voice()) for text in json.loads(records))
    return json.dumps([hashlib.sha256(json.dumps(one).encode()).hexdigest() for one in reports])
"""
IN_PYODIDE = """async ([runtime, script, records]) => {
  const modules = runtime.modules.map((one) => import(`/${one}`));
  const [{ loadPyodide }, module] = await Promise.all(modules);
  const indexURL = `/${runtime.modules[0]}/../`;
  const python = await loadPyodide({ indexURL, createPyodideModule: module.default });
  const { unpack, unzip } = await import("/unpack.js");
  unpack(python.FS, "/app", await unzip(await fetch(`/${runtime.files.app.url}`)));
  python.runPython(`import sys; sys.path.insert(0, "/app")\\n${script}`);
  return python.globals.get("fingerprints")(records);
}"""


def records_in(folder):
    for path in sorted(folder.rglob("*.bang")):
        cases = re.split(r"^#==.*\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        yield from cases[1:] or cases


@pytest.mark.parametrize(
    "folders",
    [
        pytest.param([CONTENT / "examples"], id="examples"),
        pytest.param(
            [*map(Path, os.getenv("REFEREE_TEST_GAMES", "").split(os.pathsep))],
            id="whole games",
            marks=pytest.mark.games,
        ),
    ],
)
def test_pyodide_agrees_with_cpython(folders, device, client, tmp_path):
    records = [record for folder in folders for record in records_in(folder)]
    assert len(records) > 100
    runtime, site = client.get("/runtime/index.json").json["runtime"], tmp_path / "site"
    for path in (*runtime["modules"], *(one["url"] for one in runtime["files"].values())):
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_bytes(client.get(f"/{path}").data)
    (site / "unpack.js").write_bytes(client.get("/static/js/phone/unpack.js").data)

    with FileHost(site) as host:
        page = device(f"http://localhost:{host.port}")
        page.goto("/")
        in_pyodide = page.evaluate(IN_PYODIDE, [runtime, FINGERPRINTS, json.dumps(records)])
    script = {}
    exec(FINGERPRINTS, script)
    assert json.loads(in_pyodide) == json.loads(script["fingerprints"](json.dumps(records)))
