"""An operator's backend on loopback, which checks signatures and can be made to misbehave."""

import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support import contract

SECRET = "whsec_" + "dGhpcyBzZWNyZXQgaXMgZm9yIHRlc3Rz"


class Attempt(NamedTuple):
    id: str
    message: dict
    status: int | None  # It is None for an attempt that was left hanging.
    path: str
    at: float


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        backend, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        message, status = Webhook(SECRET).verify(body, dict(self.headers)), backend.status
        contract.validate("WebhookMessage", message)
        backend.attempts.append(
            Attempt(self.headers["webhook-id"], message, status, self.path, time.time())
        )
        backend.connections.add(self.client_address)
        if status is None:
            self.close_connection = True
            self.rfile.read()
            return
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Backend(ThreadingHTTPServer):
    """`status` is its answer, and with None it hangs."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.status, self.attempts, self.connections = 204, [], set()
        url = f"http://127.0.0.1:{self.server_port}/hook?from=doubtit"
        self.settings = {"webhook_url": url, "webhook_secret": SECRET}
        self.environment = {f"DOUBTIT_{name.upper()}": v for name, v in self.settings.items()}

    def delivered(self, kind=None):
        """The accepted messages, each once, in the order of their games' versions."""
        accepted = {each.id: each.message for each in self.attempts[:] if each.status == 204}
        messages = [message for message in accepted.values() if kind in (None, message["type"])]
        return sorted(messages, key=lambda message: message["data"]["version"])


@contextmanager
def backend():
    with Backend() as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
