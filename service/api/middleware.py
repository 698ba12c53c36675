"""What every answer gets, errors too: a request id, the common headers, and a line in the log.

It wraps the WSGI application, where headers are a plain list. Flask's own hooks would cost several
times as much.
"""

import re
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request
from structlog.typing import FilteringBoundLogger

from service.api import telemetry
from service.api.cors import Headers, cors_headers

NOTES = "doubtit.notes"
NO_STORE = ("Cache-Control", "no-store")
_PLAIN_ID = re.compile(r"[A-Za-z0-9._-]{8,64}")


@dataclass(slots=True)
class Notes:
    """What is known of the present request, for its line in the log and the metrics."""

    request_id: str
    endpoint: str = "none"  # This is needed only for a request that never reaches Flask.
    code: str = ""
    is_poll: bool = False
    is_static: bool = False  # The answer is the same for everyone, so it may be cached.


def new_request_id() -> str:
    return secrets.token_hex(12)


def common_headers(request_id: str, environ: WSGIEnvironment, origins: Sequence[str]) -> Headers:
    return [
        ("X-Content-Type-Options", "nosniff"),
        ("X-Request-Id", request_id),
        *cors_headers(environ, origins),
    ]


def notes() -> Notes:
    noted: Notes = request.environ[NOTES]
    return noted


def with_common_headers_and_log(
    app: WSGIApplication, origins: Sequence[str], logger: FilteringBoundLogger
) -> WSGIApplication:
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        noted = environ[NOTES] = Notes(given if _PLAIN_ID.fullmatch(given) else new_request_id())

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            routed = environ.get("werkzeug.request")
            answer = telemetry.Answer(
                noted.request_id,
                ((routed and routed.endpoint) or noted.endpoint).rpartition(".")[2],
                ((routed and routed.view_args) or {}).get("game_id", ""),
                int(status[:3]),
                noted.code,
                time.perf_counter() - began,
                noted.is_poll,
            )
            telemetry.report(logger, answer)
            caching = ("Cache-Control", "no-cache") if noted.is_static else NO_STORE
            common = common_headers(noted.request_id, environ, origins)
            return start_response(status, [*headers, caching, *common], exc_info)

        return app(environ, start)

    return application
