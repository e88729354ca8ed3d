"""Fetching the runtime, from archives made here."""

import hashlib
import tarfile
from functools import partial
from io import BytesIO

import pytest

from referee.runtime import fetch

FILES = {name: f"the real {name}".encode() for name in fetch.SHA256}
HASHES = {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}


def release(path, files):
    with tarfile.open(path, "w:bz2") as archive:
        for name, data in {**files, "../other.txt": b""}.items():
            member = tarfile.TarInfo(f"pyodide/{name}")
            member.size = len(data)
            archive.addfile(member, BytesIO(data))
    return partial(fetch.from_release, url=path.as_uri())


def test_without_npm_the_release_is_used_and_only_the_pinned_files_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    folder = tmp_path / "runtime"
    fetch.fetch(folder, [fetch.from_npm, release(tmp_path / "good", FILES)], HASHES)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == FILES
    fetch.fetch(folder, [], HASHES)  # nothing is fetched twice


def test_a_changed_file_is_refused_and_every_failure_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    changed = release(tmp_path / "bad", {**FILES, "pyodide.asm.wasm": b"something else"})
    with pytest.raises(fetch.NotFetched, match=r"npm is not on PATH; .*wasm is not the pinned"):
        fetch.fetch(tmp_path / "runtime", [fetch.from_npm, changed], HASHES)
    assert not (tmp_path / "runtime").exists()


def test_a_server_without_the_runtime_tells_phones_so(client, monkeypatch):
    monkeypatch.setattr(fetch, "is_present", lambda: False)
    assert client.get("/runtime/index.json").json["runtime"] is None
    assert client.get(f"/runtime/{fetch.FOLDER.name}/pyodide.asm.wasm").status_code == 404


def test_only_the_worker_may_run_webassembly(client):
    def policies(url):
        return " ".join(client.get(url).headers.getlist("Content-Security-Policy"))

    assert "wasm-unsafe-eval" in policies("/runtime/worker.js")
    assert "unsafe" not in policies("/en/") + policies("/service-worker.js")
