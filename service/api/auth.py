"""Bearer tokens."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Response, request

from service.api.middleware import notes
from service.api.wiring import wiring
from service.engine.refusal import Refusal
from service.games.draft import Caller

_FOUND_BEFORE_THE_GAME_IS_READ = {"invalid_request", "malformed_json", "unsupported_media_type"}


def bearer_token() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        detail = "Send your token in a header: `Authorization: Bearer TOKEN`."
        raise Refusal("token_required", detail)
    return str(token.strip())


def authenticated(route: Callable[..., Response]) -> Callable[..., Response]:
    """Give a route its `caller`.

    The use case checks the token in the same read that loads the game. A bad body stops a request
    before that, so then the token is checked here: a wrong token outranks a wrong body.
    """

    @wraps(route)
    def with_caller(game_id: str, **path: Any) -> Response:
        wired, token = wiring(), bearer_token()
        wired.limiter.count_token(token)
        caller = Caller(game_id, token, request_id=notes().request_id)
        try:
            try:
                return route(caller, **path)
            except Refusal as refusal:
                if refusal.code in _FOUND_BEFORE_THE_GAME_IS_READ and refusal.version is None:
                    wired.pipeline.load(caller)
                raise
        except Refusal as refusal:
            if refusal.code == "token_invalid":
                wired.limiter.count_address("failures")
            raise

    return with_caller
