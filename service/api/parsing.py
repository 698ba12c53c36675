"""Reading requests as people really send them: nothing ignored, nothing coerced."""

import json
from collections.abc import Iterator
from typing import Any, NoReturn

import gevent
from flask import Request
from marshmallow import ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import ClientDisconnected

from service.api.problems import InvalidFields
from service.api.wiring import wiring
from service.engine.refusal import Refusal

MAX_BODY_BYTES = 64 * 1024
MAX_FAULTS = 20
_READ_AS_JSON = ("", "application/json", "text/plain", "application/x-www-form-urlencoded")


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: Any) -> Any:
        body = _read_body(req)
        if not body.strip():
            return {}
        if req.mimetype not in _READ_AS_JSON and not req.mimetype.endswith("+json"):
            detail = f"Send the body as application/json, not {req.mimetype}."
            raise Refusal("unsupported_media_type", detail)
        return _decode(body)

    def load_querystring(self, req: Request, schema: Any) -> Any:
        return req.args.to_dict()

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        (by_field,) = error.messages_dict.values()  # webargs wraps them in their location
        raise InvalidFields(list(_faults(by_field, ""))[:MAX_FAULTS])


def _read_body(req: Request) -> bytes:
    too_large = Refusal("too_large", f"A body may hold at most {MAX_BODY_BYTES // 1024} KiB.")
    promised = req.content_length or 0
    if promised > MAX_BODY_BYTES:
        raise too_large
    seconds = wiring().settings.upload_timeout_seconds
    too_slow = Refusal("upload_timeout", f"Send the whole body within {seconds} seconds.")
    cut_short = Refusal("malformed_json", "The body broke off before its end. Send it again.")
    try:
        with gevent.Timeout(seconds, too_slow):
            body = req.stream.read(MAX_BODY_BYTES + 1)
    except (OSError, ClientDisconnected):
        raise cut_short from None
    if len(body) > MAX_BODY_BYTES:
        raise too_large
    if len(body) < promised:
        raise cut_short
    return body


def _decode(body: bytes) -> Any:
    try:
        value = _DECODER.decode(body.decode(json.detect_encoding(body)))
    except RecursionError:
        cause = "it is nested too deeply"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not UTF-8"
    except ValueError as error:
        cause = str(error)
    else:
        return {} if value is None else value
    raise Refusal("malformed_json", f'The body is not JSON, like {{"name": "Ana"}}: {cause}.')


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise InvalidFields([(_printable(name), "Given twice. Send each field once.")])
        fields[name] = value
    return fields


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_constant=_no_constant,
    # Python refuses to convert thousands of digits. As a float, the field's own check names it.
    parse_int=lambda digits: int(digits) if len(digits) < 20 else float(digits),
)


def _faults(messages: Any, path: str) -> Iterator[tuple[str, str]]:
    if not isinstance(messages, dict):
        yield from ((path or "body", message) for message in messages)
        return
    for key, inner in messages.items():
        step = "" if key == "_schema" else _printable(str(key))
        yield from _faults(inner, f"{path}.{step}" if path and step else path or step)


def _printable(name: str) -> str:
    return name[:64].encode(errors="backslashreplace").decode()
