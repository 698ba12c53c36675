"""What every answer gets: a request id, the common headers, a log line and its metrics."""

import logging
import re
import secrets
import sys
import time
from contextlib import suppress
from functools import cache

import orjson
import structlog
from flask import Flask, Response, g, request
from prometheus_client import Counter, Gauge, Histogram
from structlog.typing import FilteringBoundLogger

from service.games.identity import is_id
from service.table.timing import rfc3339

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{8,64}")
_PROBES = ("/healthz", "/readyz", "/metrics")

REQUESTS = Counter("doubtit_requests", "Answers sent.", ["operation", "status", "code"])
SECONDS = Histogram(
    "doubtit_request_seconds",
    "Time to answer, long polls left out.",
    ["operation"],
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
POLLS = Gauge("doubtit_polls", "Long polls under way.", multiprocess_mode="livesum")


class _ForgivingLogger(structlog.BytesLogger):
    """A log that cannot be written, as on a full disk, must not fail the request."""

    def msg(self, message: bytes) -> None:
        with suppress(OSError):
            super().msg(message)

    debug = info = warning = error = msg


def json_logger(level: str) -> FilteringBoundLogger:
    logger: FilteringBoundLogger = structlog.wrap_logger(
        _ForgivingLogger(sys.stderr.buffer),
        [
            structlog.processors.add_log_level,
            lambda _logger, _level, line: {"time": rfc3339(time.time_ns() // 10**6), **line},
            structlog.processors.JSONRenderer(orjson.dumps),
        ],
        structlog.make_filtering_bound_logger(logging.getLevelNamesMapping()[level.upper()]),
    ).bind()
    return logger


def install(app: Flask, logger: FilteringBoundLogger) -> None:
    @app.before_request
    def begin() -> None:
        given = request.environ.get("HTTP_X_REQUEST_ID", "")
        g.request_id = given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(12)
        g.began = time.perf_counter()

    @app.after_request
    def end(response: Response) -> Response:
        noted = vars(g)
        seconds, code = time.perf_counter() - noted["began"], noted.get("code", "")
        response.headers.add("X-Request-Id", noted["request_id"])
        response.headers.add("X-Content-Type-Options", "nosniff")
        response.headers["Cache-Control"] = "no-store"

        operation = (request.endpoint or "none").rpartition(".")[2]
        count, histogram = _metrics(operation, response.status_code, code)
        count.inc()
        if "polled" not in noted:
            histogram.observe(seconds)

        # Never the path, a header or the body: they hold invite codes, tokens, cards and seeds.
        line = {"request_id": noted["request_id"], "operation": operation}
        if is_id(game_id := (request.view_args or {}).get("game_id", "")):
            line["game_id"] = game_id
        if code:
            line["code"] = code
        log = logger.debug if request.path in _PROBES else logger.info
        log("request", **line, status=response.status_code, ms=round(seconds * 1000, 1))
        return response


@cache
def _metrics(operation: str, status: int, code: str) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(operation, status, code), SECONDS.labels(operation)
