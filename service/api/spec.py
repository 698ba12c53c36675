"""The OpenAPI document, made from the routes and schemas."""

from flask import Flask
from flask_smorest import Api

from service.api.answers import json_answer
from service.api.routes import games, health, invites, moves, options, replays, rooms

INTRODUCTION = """\
Play I Doubt It (Cheat, BS) against CPUs or friends. Create a game, keep the token that comes back,
and send it as `Authorization: Bearer TOKEN` with every other request.
"""


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_error_handlers(self) -> None:
        """Errors are answered by `problems`."""


def install(app: Flask) -> None:
    """Register the documented routes, and /openapi.json."""
    app.config.update(API_TITLE="doubtit", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    api = _Api(app, spec_kwargs={"info": {"description": INTRODUCTION}, "servers": [{"url": "/"}]})
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for resource in (games, moves, rooms, invites, replays, options, health):
        api.register_blueprint(resource.routes)
    app.add_url_rule("/openapi.json", "openapi", lambda: json_answer(api.spec.to_dict()))
