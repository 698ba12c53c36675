"""Looking into a room, and joining it, by its invite code."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Response

from service.api.answers import json_answer, seat_answer
from service.api.auth import ANYONE
from service.api.blueprint import Routes
from service.api.limits import JOINS, WRONG_INVITES
from service.api.schemas.requests import Idempotency, NewPlayer
from service.api.schemas.series import LatestGame
from service.api.schemas.view import Admission, Invite
from service.api.wiring import pipeline, wiring
from service.engine.refusal import Refusal
from service.games import invites
from service.table.log import Json

routes = Routes("invites", __name__, url_prefix="/v1", description="Join a friend's room.")


@routes.operation(
    "GET", "/invites/<code>", auth=ANYONE, answer=(200, Invite, "The room."), refuses=["not_found"]
)
def preview_invite(code: str) -> Response:
    """Look into a room

    Shows who is there and how they play. The code is read in any case, with any spaces or hyphens.
    """
    with _guessing_limited(code):
        return json_answer(invites.preview(pipeline(), code))


@routes.operation(
    "POST",
    "/invites/<code>/join",
    auth=ANYONE,
    body=NewPlayer,
    headers=Idempotency,
    answer=(201, Admission, "Your token and the room."),
    refuses=["not_found", "wrong_status", "table_full", "limit_reached", "idempotency_mismatch"],
)
def join_room(body: Json, headers: Json, code: str) -> Response:
    """Join a room

    Takes the next seat. An invite admits people until the deal.
    """
    with _guessing_limited(code):
        return seat_answer(invites.join(pipeline(), code, body.get("name"), headers.get("key")))


@routes.operation(
    "GET",
    "/invites/<code>/latest",
    auth=ANYONE,
    answer=(200, LatestGame, "The newest game of the room's series."),
    refuses=["not_found"],
)
def follow_invite(code: str) -> Response:
    """Find a group that has moved on

    For a friend who comes late: the game that the room's people are at now, with a token to watch
    it. If it is a lobby, you also get its code, unless a person has been removed or a code replaced
    since your invite. A day after the last game has ended, this is `not_found`.
    """
    with _guessing_limited(code):
        return json_answer(invites.latest(pipeline(), code))


@contextmanager
def _guessing_limited(code: str) -> Iterator[None]:
    """Codes are short, so an address that keeps missing is not told when it hits."""
    limiter = wiring().limiter
    limiter.require_unspent(WRONG_INVITES)
    limiter.count(JOINS)
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "not_found":
            limiter.count(WRONG_INVITES, once_for=code)  # Repeating a stale code is not guessing.
        raise
