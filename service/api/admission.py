"""Putting requests through the worker's gate."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import wraps
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from service.api import problems, telemetry
from service.api.gate import Gate, Work, overloaded
from service.api.wiring import notes, wiring

# `doubtit serve` puts a function here. For the length of a `with` block, it calls back if the
# client hangs up.
ON_HANG_UP = "doubtit.on_hang_up"


def admitted(work: Work, route: Callable[..., Response]) -> Callable[..., Response]:
    """Run a route in its turn. Its body is already read, so a slow upload holds no place."""

    @wraps(route)
    def in_turn(*args: Any, **path: Any) -> Response:
        gate, ticket = wiring().gate, notes()
        try:
            gate.enter(ticket, work)
            return route(*args, **path)
        finally:
            gate.leave(ticket)

    in_turn.work = work  # type: ignore[attr-defined]
    return in_turn


@contextmanager
def while_held(answer_now: Callable[[], None]) -> Iterator[None]:
    """A held poll does no work, so it gives its place up. It ends if its client hangs up."""
    wiring().gate.leave(notes())
    on_hang_up = request.environ.get(ON_HANG_UP)
    with (
        on_hang_up(answer_now) if on_hang_up else nullcontext(),
        telemetry.POLLS.track_inprogress(),
    ):
        yield


def refusing_early(flask: Flask, app: WSGIApplication, gate: Gate) -> WSGIApplication:
    """Refuse before Flask is involved, because under overload refusals must cost very little."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if gate.is_full(Work.NEW_GAME) and environ["REQUEST_METHOD"] != "OPTIONS":
            with suppress(HTTPException):  # Flask answers for a route that does not exist.
                endpoint, _ = flask.url_map.bind_to_environ(environ).match()
                work = getattr(flask.view_functions[endpoint], "work", None)
                if work and gate.is_full(work):
                    noted = notes()
                    noted.endpoint, noted.code = endpoint, "unavailable"
                    status, headers, body = problems.as_http(overloaded(work))
                    start_response(status, headers)
                    return [body]
        return app(environ, start_response)

    return application
