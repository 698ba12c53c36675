"""Putting requests through the worker's gate."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial, wraps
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
    def declared(*args: Any, **path: Any) -> Response:
        if work is Work.POLL:
            return route(*args, **path)
        return wiring().gate.run(work, partial(route, *args, **path))

    declared.work = work  # type: ignore[attr-defined]
    return declared


@contextmanager
def while_held(answer_now: Callable[[], None]) -> Iterator[None]:
    """A held poll or stream is counted in the metrics, and ends if its client hangs up."""
    on_hang_up = request.environ.get(ON_HANG_UP)
    watching = on_hang_up(answer_now) if on_hang_up else nullcontext()
    with watching, telemetry.POLLS.track_inprogress():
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
