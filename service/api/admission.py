"""Putting requests through the worker's gate."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial, wraps
from typing import Any, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from service.api import problems, telemetry
from service.api.gate import Gate, Work, overloaded
from service.api.wiring import notes, wiring

T = TypeVar("T")

# `doubtit serve` puts a function here. For the length of a `with` block, it calls back if the
# client hangs up.
ON_HANG_UP = "doubtit.on_hang_up"
# It also puts one here that runs a job on a stack of its own, and gives the job's result.
ASIDE = "doubtit.aside"


def admitted(work: Work, route: Callable[..., Response]) -> Callable[..., Response]:
    """Run a route in its turn. Its body is already read, so a slow upload holds no place."""

    @wraps(route)
    def declared(*args: Any, **path: Any) -> Response:
        if work is Work.POLL:
            return route(*args, **path)
        return wiring().gate.run(work, partial(route, *args, **path))

    declared.work = work  # type: ignore[attr-defined]
    return declared


def in_turn(read: Callable[[], T]) -> T:
    """The first read of a poll or a stream.

    A stack never gives back the memory of its deepest call, and these may be held for minutes.
    """
    job = partial(wiring().gate.run, Work.POLL, read)
    aside: Callable[[Callable[[], T]], T] | None = request.environ.get(ASIDE)
    return aside(job) if aside else job()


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
