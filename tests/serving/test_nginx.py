"""The nginx example of docs/hosting.md, run as written: on https, and under a sub-path."""

import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import suppress
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

import pytest

from tests.support.servers import HEADER, Server

DOC = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```nginx\n(.*?)```", DOC, re.DOTALL)[1]
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    {folders}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        add_header Referrer-Policy no-referrer;
        {example}
    }}
}}
"""

pytestmark = pytest.mark.nginx


def make_certificate(folder):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem"
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names], cwd=folder, check=True, capture_output=True)


def wait_for(nginx, port):
    while nginx.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise AssertionError("nginx refused the example.")


@pytest.fixture
def site(tmp_path):
    make_certificate(tmp_path)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    with Server(tmp_path / "instance", "--proxy") as server:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        example = EXAMPLE.replace(":8000", f":{server.port}")
        file = tmp_path / "nginx.conf"
        file.write_text(CONFIGURATION.format(folders=folders, port=port, example=example))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([program, "-p", tmp_path, "-c", file, "-e", "stderr"]) as nginx:
            try:
                wait_for(nginx, port)
                yield f"https://127.0.0.1:{port}/bang"
            finally:
                nginx.terminate()


def test_a_game_is_refereed_through_the_proxy(site, tmp_path):
    cookies, trust = CookieJar(), ssl.create_default_context(cafile=tmp_path / "certificate.pem")
    browser = build_opener(
        ProxyHandler({}), HTTPSHandler(context=trust), HTTPCookieProcessor(cookies)
    )

    def visit(url, **form):
        data = urlencode(form).encode() if form else None
        with browser.open(Request(url, data, {"Host": "club.test"}), timeout=120) as reply:
            return reply.url, reply.read().decode()

    assert visit(f"{site}/")[0] == f"{site}/en/"
    form = visit(f"{site}/en/games/import")[1]
    token = re.search(r'name="csrf_token" value="([^"]+)', form)[1]
    # As a form, this is larger than nginx allows by default.
    record = HEADER + "Ann loses 1\n" + f"# {'я' * 100}\n" * 2500
    table, page = visit(f"{site}/en/games/import", csrf_token=token, text=record)
    assert table.startswith(f"{site}/en/games/")
    assert {(cookie.secure, cookie.path) for cookie in cookies} == {(True, "/bang")}

    links = set(re.findall(r'(?:href|src|action)="(/[^"#]*)', page))
    assert [link for link in links if not link.startswith("/bang/")] == []
    for file in (link for link in links if "/static/" in link and ".css" in link):
        assert visit(site + file.removeprefix("/bang"))[1]

    version = re.search(r'data-version="(\d+)"', page)[1]
    _, undone = visit(f"{table}/tap", csrf_token=token, version=version, step="undo")
    assert f'data-version="{int(version) + 1}"' in undone
    assert "https://club.test/bang/g/" in visit(f"{table}/share")[1]
    assert '"ok"' in visit(f"{site}/health")[1]
