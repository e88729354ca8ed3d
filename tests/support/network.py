"""A proxy that fails as a network does, since a service worker ignores a faked outage."""

import ssl
import subprocess
import threading
import time
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer

_LONGEST_HANG_SECONDS = 60
_OWN_HEADERS = ("connection", "transfer-encoding", "content-length", "date", "server")


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.port = self.server_address[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A browser that gives up on a request is no fault here."""


class Network(_Listener):
    """Its `state` is "up", "cut", "hanging", "502", or "deaf", which loses every reply."""

    def __init__(self, server_port, certificate=None):
        super().__init__(_Relay)
        self.server_port = server_port
        self.state = "up"
        self.latency = 0
        self.delivered = []  # the path and size of each reply
        self.scheme = "https" if certificate else "http"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(
                self.socket, server_side=True, do_handshake_on_connect=False
            )

    def __exit__(self, *_):
        self.state = "cut"
        super().__exit__()


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        network = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        state, deadline = network.state, time.monotonic() + _LONGEST_HANG_SECONDS
        while state == network.state == "hanging" and time.monotonic() < deadline:
            time.sleep(0.05)
        time.sleep(network.latency)
        if state == "502":
            self.send_error(502)
        elif state in ("up", "deaf"):
            with suppress(ConnectionError):
                self.forward(body, answer=state == "up")

    do_GET = do_POST = relay  # noqa: N815 - http.server's names

    def forward(self, body, *, answer):
        connection = HTTPConnection("127.0.0.1", self.server.server_port, timeout=60)
        try:
            headers = {**self.headers, "X-Forwarded-Proto": self.server.scheme}
            connection.request(self.command, self.path, body or None, headers)
            reply = connection.getresponse()
            content = reply.read()
        finally:
            connection.close()
        if answer:
            self.server.delivered.append((self.path, len(content)))
            self.send_response(reply.status)
            for name, value in reply.getheaders():
                if name.lower() not in _OWN_HEADERS:
                    self.send_header(name, value)
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


class _Files(SimpleHTTPRequestHandler):
    def send_error(self, code, *_):
        page = self.server.not_found
        if page is None:
            return super().send_error(code)
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(page.read_bytes())

    def log_message(self, *_):
        pass


class FileHost(_Listener):
    """Python's own file server. With `not_found`, it shows that page for a 404."""

    def __init__(self, folder, not_found=None):
        super().__init__(partial(_Files, directory=folder))
        self.not_found = not_found


def self_signed(folder, host):
    path = folder / "certificate.pem"
    command = f"openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN={host}".split()
    subprocess.run([*command, "-keyout", path, "-out", path], check=True, capture_output=True)
    return path
