"""A flask-smorest blueprint that speaks this API's conventions."""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import groupby
from typing import Any, cast

from flask import Response, request
from flask_smorest import Blueprint
from marshmallow import Schema

from service.api.auth import authenticated
from service.api.parsing import parse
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

        given = {"json": body, "query": query, "headers": headers}
        parts = {location: part() for location, part in given.items() if part}

        def declare(function: Route) -> Route:
            documented = self.response(status, schema, description=description)(function)
            for location, part in reversed(parts.items()):
                required = location != "json" or any(f.required for f in part.fields.values())
                documented = self.arguments(part, location=location, required=required)(documented)

            # flask-smorest's wrappers only lend their documentation. Run, they would pass over a
            # body without a JSON label, and add a layer of calls for each part.
            @wraps(documented)
            def parsed(*caller: Any, **path: Any) -> Response:
                req = request._get_current_object()  # type: ignore[attr-defined]
                if takes_body and not body:
                    parse(req, _NO_FIELDS, "json")
                values = [parse(req, part, location) for location, part in parts.items()]
                return function(*caller, *values, **path)

            route: Route = parsed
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


def _problem_responses(codes: set[str]) -> dict[int, Json]:
    responses = {}
    ordered = [code for code in KINDS if code in codes]
    for status, group in groupby(ordered, key=lambda code: KINDS[code].status):
        responses[status] = {
            "description": "\n".join(f"- `{code}`: {KINDS[code].title}." for code in group),
            "content": {MEDIA_TYPE: {"schema": Problem}},
        }
    return responses
