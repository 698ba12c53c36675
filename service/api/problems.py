"""Errors as RFC 9457 problems, each with a stable code."""

import traceback
from collections.abc import Sequence
from typing import NamedTuple

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from service.api.answers import json_answer
from service.api.middleware import common_headers, new_request_id, notes
from service.api.wiring import wiring
from service.engine.refusal import Refusal
from service.store.errors import Unavailable
from service.store.reading import DamagedGame
from service.table.log import Json

MEDIA_TYPE = "application/problem+json"


class Kind(NamedTuple):
    status: int
    title: str


KINDS = {
    "malformed_json": Kind(400, "The body is not JSON"),
    "malformed_request": Kind(400, "The request is not valid HTTP"),
    "token_required": Kind(401, "A token is required"),
    "token_invalid": Kind(401, "The token does not open this game"),
    "host_only": Kind(403, "Only the host may do this"),
    "seat_required": Kind(403, "A watcher cannot do this"),
    "solo_only": Kind(403, "Only solo games have this"),
    "not_found": Kind(404, "Not found"),
    "method_not_allowed": Kind(405, "Method not allowed"),
    "upload_timeout": Kind(408, "The body did not arrive in time"),
    "window_closed": Kind(409, "The window has closed"),
    "window_open": Kind(409, "A window is open"),
    "wrong_turn": Kind(409, "That is not the present turn"),
    "wrong_status": Kind(409, "The game's status does not allow this"),
    "not_your_turn": Kind(409, "It is not your turn"),
    "passing_disabled": Kind(409, "The rules allow no passing"),
    "no_claim": Kind(409, "Nothing has been played yet"),
    "cannot_doubt": Kind(409, "You have no say on this play"),
    "table_full": Kind(409, "The table is full"),
    "too_few_players": Kind(409, "Too few players to deal"),
    "player_active": Kind(409, "That player is still playing"),
    "too_large": Kind(413, "The body is too large"),
    "unsupported_media_type": Kind(415, "The body is not labelled as JSON"),
    "invalid_request": Kind(422, "The request is invalid"),
    "too_many_cards": Kind(422, "Too many cards"),
    "cards_not_in_hand": Kind(422, "You don't hold those cards"),
    "rank_not_allowed": Kind(422, "You can't claim that rank"),
    "idempotency_mismatch": Kind(422, "The key was used for another request"),
    "rate_limited": Kind(429, "Too many requests"),
    "internal_error": Kind(500, "Internal error"),
    "unavailable": Kind(503, "Temporarily unavailable"),
}


class InvalidFields(Refusal):
    """A request with one or more fields at fault, as (field, message)."""

    def __init__(self, faults: list[tuple[str, str]]) -> None:
        super().__init__("invalid_request", " ".join(f"{name}: {why}" for name, why in faults))
        self.faults = faults


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _not_routed)
    app.register_error_handler(Exception, _crashed)


def problem(refusal: Refusal) -> Json:
    status, title = KINDS[refusal.code]
    body: Json = {"status": status, "title": title, "detail": refusal.detail, "code": refusal.code}
    if status == 409 and refusal.version is not None:
        body["version"] = refusal.version
    if status == 422:
        faults = getattr(refusal, "faults", [(refusal.field, refusal.detail)])
        body["errors"] = [{"field": field, "message": message} for field, message in faults]
    return body


def raw_answer(detail: str, origins: Sequence[str]) -> bytes:
    """A whole HTTP answer, for a request too broken to reach the application."""
    body = orjson.dumps(problem(Refusal("malformed_request", detail)))
    headers = [
        ("Content-Type", MEDIA_TYPE),
        ("Content-Length", len(body)),
        ("Connection", "close"),
        *common_headers(new_request_id(), {"REQUEST_METHOD": ""}, origins),
    ]
    head = "".join(f"{name}: {value}\r\n" for name, value in headers)
    return f"HTTP/1.1 400 Bad Request\r\n{head}\r\n".encode() + body


def _refused(refusal: Refusal) -> Response:
    notes().code = refusal.code
    body = problem(refusal)
    response = json_answer(body, body["status"], MEDIA_TYPE)
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    if body["status"] == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, Unavailable):
        wiring().logger.error("unavailable", request_id=notes().request_id, cause=refusal.cause)
    return response


def _not_routed(error: HTTPException) -> Response:
    if isinstance(error, NotFound):
        return _refused(Refusal("not_found", "There is no such route. /docs lists them."))
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"This route takes {allowed}, not {request.method}."
        response = _refused(Refusal("method_not_allowed", detail))
        response.headers["Allow"] = allowed
        return response
    return _refused(Refusal("malformed_request", error.description or error.name))


def _crashed(error: Exception) -> Response:
    # An exception's own message can quote a hand or a seed, so only its place is logged.
    wiring().logger.error(
        "crashed",
        request_id=notes().request_id,
        error=str(error) if isinstance(error, DamagedGame) else type(error).__name__,
        traceback=traceback.format_tb(error.__traceback__),
    )
    detail = "The service failed. If it keeps failing, give its operator the X-Request-Id."
    return _refused(Refusal("internal_error", detail))
