"""What every answer gets, errors too: a request id, the common headers, and a report.

It wraps the WSGI application, where headers are a plain list; Flask's hooks cost several times
as much.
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

_PLAIN_ID = re.compile(r"[A-Za-z0-9._-]{8,64}")
_COMMON = [("Cache-Control", "no-store"), ("X-Content-Type-Options", "nosniff")]


@dataclass(slots=True)
class Notes:
    """What is known of the present request for its report."""

    request_id: str
    code: str = ""
    is_poll: bool = False


def new_request_id() -> str:
    return secrets.token_hex(12)


def common_headers(request_id: str, environ: WSGIEnvironment, origins: Sequence[str]) -> Headers:
    return [*_COMMON, ("X-Request-Id", request_id), *cors_headers(environ, origins)]


def notes() -> Notes:
    noted: Notes = request.environ["doubtit.notes"]
    return noted


def enveloped(
    app: WSGIApplication, origins: Sequence[str], logger: FilteringBoundLogger
) -> WSGIApplication:
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began, given = time.perf_counter(), environ.get("HTTP_X_REQUEST_ID", "")
        noted = Notes(given if _PLAIN_ID.fullmatch(given) else new_request_id())
        environ["doubtit.notes"] = noted

        def start(status: str, headers: Headers, exc_info: Any = None) -> Any:
            routed = environ["werkzeug.request"]
            answer = telemetry.Answer(
                noted.request_id,
                (routed.endpoint or "none").rpartition(".")[2],
                (routed.view_args or {}).get("game_id", ""),
                int(status[:3]),
                noted.code,
                time.perf_counter() - began,
                noted.is_poll,
            )
            telemetry.report(logger, answer)
            headers = [header for header in headers if header[0] != "Cache-Control"]
            headers += common_headers(noted.request_id, environ, origins)
            return start_response(status, headers, exc_info)

        return app(environ, start)

    return application
