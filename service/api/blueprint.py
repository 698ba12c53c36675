"""A flask-smorest blueprint that speaks this API's conventions."""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import groupby
from typing import Any, cast

from flask import Response
from flask_smorest import Blueprint
from marshmallow import Schema

from service.api.auth import authenticated
from service.api.parsing import Parser
from service.api.problems import KINDS, MEDIA_TYPE
from service.api.schemas.answers import Problem
from service.api.schemas.fields import RequestSchema
from service.table.log import Json

Route = Callable[..., Response]
Decorator = Callable[[Route], Route]

_ANY_ROUTE = ("internal_error",)
_WITH_GAMES = ("rate_limited", "unavailable")
_WITH_TOKEN = ("token_required", "token_invalid")
_WITH_BODY = ("malformed_json", "upload_timeout", "too_large", "unsupported_media_type")
_NO_FIELDS = RequestSchema()


class Routes(Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def operation(
        self,
        method: str,
        path: str,
        *,
        answer: tuple[int, type[Schema] | None, str],
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        headers: type[Schema] | None = None,
        refuses: Iterable[str] = (),
    ) -> Decorator:
        """Declare a route, which is named in the spec after its function.

        Under `/games/<game_id>` it needs a token, and is called with the `Caller` first. Then come
        the parsed `body`, `query` and `headers`, those that it has. `refuses` lists its own
        problem codes; the common ones are added here.
        """
        needs_token, takes_body = "<game_id>" in path, method in ("POST", "PATCH")
        codes = {*refuses, *_ANY_ROUTE}
        codes.update(_WITH_GAMES if "/games" in path or "/invites" in path else ())
        codes.update(_WITH_TOKEN if needs_token else ())
        codes.update(_WITH_BODY if takes_body else ())
        codes.update(["invalid_request"] if takes_body or query else ())
        status, schema, description = answer

        def declare(function: Route) -> Route:
            route = self.response(status, schema, description=description)(function)
            if headers:
                route = self.arguments(headers, location="headers")(route)
            if query:
                route = self.arguments(query, location="query")(route)
            if body:
                required = any(field.required for field in body().fields.values())
                route = self.arguments(body, required=required)(route)
            elif takes_body:
                route = self._without_fields(route)
            if needs_token:
                route = authenticated(route)
            first, *rest = function.__name__.split("_")
            route = self.doc(
                operationId=first + "".join(word.title() for word in rest),
                security=[{"token": []}] if needs_token else [],
                responses=_problem_responses(codes),
            )(route)
            return cast(Route, self.route(path, methods=[method])(route))

        return declare

    def _without_fields(self, route: Route) -> Route:
        @wraps(route)
        def checked(*args: Any, **kwargs: Any) -> Response:
            self.ARGUMENTS_PARSER.parse(_NO_FIELDS, location="json")
            return route(*args, **kwargs)

        return checked


def _problem_responses(codes: set[str]) -> dict[int, Json]:
    responses = {}
    ordered = [code for code in KINDS if code in codes]
    for status, group in groupby(ordered, key=lambda code: KINDS[code].status):
        responses[status] = {
            "description": "\n".join(f"- `{code}`: {KINDS[code].title}." for code in group),
            "content": {MEDIA_TYPE: {"schema": Problem}},
        }
    return responses
