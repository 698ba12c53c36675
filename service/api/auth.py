"""Who may call a route. Each route names one of the kinds at the end of this file."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from flask import Response, request

from service.api.limits import WRONG_TOKENS
from service.api.wiring import notes, wiring
from service.engine.refusal import Refusal
from service.games.draft import Caller

Route = Callable[..., Response]

_FOUND_BEFORE_THE_GAME_IS_READ = {"invalid_request", "malformed_json", "unsupported_media_type"}


class Auth(NamedTuple):
    guard: Callable[[Route], Route]
    security: list[dict[str, list[str]]]  # This is how the spec says it.
    refuses: tuple[str, ...]


def bearer_token() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        detail = "Send your token in a header: `Authorization: Bearer TOKEN`."
        raise Refusal("token_required", detail)
    return str(token.strip())


def _with_game_token(route: Route) -> Route:
    """Give a route its `caller`, in place of the path's `game_id`.

    The use case checks the token in the same read that loads the game. A bad body stops a request
    before that read, and then the token is checked here, because a wrong token matters more.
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
                wired.limiter.count(WRONG_TOKENS)
            raise

    return with_caller


ANYONE = Auth(lambda route: route, [], ())
GAME_TOKEN = Auth(_with_game_token, [{"token": []}], ("token_required", "token_invalid"))
