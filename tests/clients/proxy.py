"""A bad network in front of a later release, on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import requests

FORWARDED = ("Authorization", "Content-Type", "Idempotency-Key")


def from_a_later_release(view):
    """Adds a field at each level of a view, an action and a type of event."""
    event = {"seq": view["cursor"], "at": view["server_time"], "type": "shuffled", "riffles": 7}
    view["events"].append(event)
    view["you"]["actions"].append("shuffle")
    for part in (view, view["you"], view["rules"], view.get("turn", {}), *view["seats"]):
        part["mood"] = {"of": ["the", "table"]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        proxy = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: self.headers[name] for name in FORWARDED if name in self.headers}
        answer = requests.request(
            self.command, proxy.service + self.path, headers=headers, data=body, timeout=60
        )
        content = answer.json()
        if answer.ok:
            view = content.get("game", content)
            from_a_later_release(view)
            proxy.views.append(view)
        else:
            proxy.codes.append(content["code"])

        # The service has acted, and the client does not hear of it.
        route = self.path.partition("?")[0].rpartition("/")[2] if self.command == "POST" else "poll"
        if route not in proxy.lost:
            proxy.lost.add(route)
        elif route == "plays" and not proxy.was_unavailable:
            proxy.was_unavailable = True
            self.answer(503, {"status": 503, "title": "", "detail": "", "code": "unavailable"})
        else:
            self.answer(answer.status_code, content)

    do_POST = do_GET

    def answer(self, status, content):
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def troubled(service_url):
    """Loses the first answer of each route, and gives one 503."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.service, proxy.url = service_url, f"http://127.0.0.1:{proxy.server_port}"
        proxy.views, proxy.codes, proxy.lost, proxy.was_unavailable = [], [], set(), False
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
