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


def problem(status, code):
    return {"status": status, "title": "", "detail": f"Refused as {code}.", "code": code}


class Relay(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: self.headers[name] for name in FORWARDED if name in self.headers}
        url = self.server.service + self.path
        return requests.request(self.command, url, headers=headers, data=body, timeout=60)

    def do_GET(self):
        if "/stream" in self.path:
            self.rfile.read()  # Like a proxy that collects whole answers, it holds a stream back.
        else:
            self.relay()

    def do_POST(self):
        self.relay()

    def answer(self, status, content, retry_after=0):
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Retry-After", str(retry_after))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Troubled(Relay):
    def relay(self):
        proxy, answer = self.server, self.forward()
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
            self.answer(503, problem(503, "unavailable"))
        else:
            self.answer(answer.status_code, content)


class Directed(Relay):
    def relay(self):
        if refusal := self.server.before(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.answer(refusal["status"], refusal, retry_after=1)
        else:
            answer = self.forward()
            self.server.answers.append(answer.json())
            self.answer(answer.status_code, answer.json())


@contextmanager
def _serving(handler, service_url, **state):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as proxy:
        proxy.service, proxy.url = service_url, f"http://127.0.0.1:{proxy.server_port}"
        vars(proxy).update(state)
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


def troubled(service_url):
    """Loses the first answer of each route, and gives one 503."""
    return _serving(Troubled, service_url, views=[], codes=[], lost=set(), was_unavailable=False)


def directed(service_url, before):
    """Calls `before(request)` ahead of each request. A problem that it returns is the answer."""
    return _serving(Directed, service_url, before=before, answers=[])
