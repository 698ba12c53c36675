"""Turning a use case's result into an HTTP answer."""

import orjson
from flask import Response, request

from service.api.wiring import wiring
from service.table.log import Json


def json_answer(body: Json, status: int = 200, content_type: str = "application/json") -> Response:
    """Bodies are built from allowed fields, so they skip marshmallow's costly dump.

    The tests check every answer that they get against the spec instead.
    """
    return Response(orjson.dumps(body), status, content_type=content_type)


def view_answer(view: Json) -> Response:
    return json_answer(_with_invite_url(view))


def seat_answer(seat: Json) -> Response:
    return json_answer({**seat, "game": _with_invite_url(seat["game"])}, 201)


def _with_invite_url(view: Json) -> Json:
    if "invite_code" in view:
        base = wiring().settings.invite_url_base or f"{request.root_url}#join="
        view["invite_url"] = base + view["invite_code"]
    return view
