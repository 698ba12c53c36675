"""The OpenAPI document, made from the routes and schemas."""

from functools import cache

from flask import Flask
from flask_smorest import Api

from service.api.answers import json_answer
from service.api.routes import games, health, invites, moves, options, replays, rooms
from service.api.spec_finishing import finished

_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "The `token` from creating or joining a game, or a view's `watch_token`.",
}


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_error_handlers(self) -> None:
        """Errors are answered by `problems`."""


def install(app: Flask) -> None:
    """Register the documented routes, and /openapi.json."""
    app.config.update(API_TITLE="doubtit", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    api = _Api(app, spec_kwargs={"servers": [{"url": "/"}]})
    api.spec.components.security_scheme("token", _TOKEN)
    for resource in (games, moves, rooms, invites, replays, options, health):
        api.register_blueprint(resource.routes)
    document = cache(lambda: finished(api.spec.to_dict()))
    app.add_url_rule("/openapi.json", "openapi", lambda: json_answer(document()))
