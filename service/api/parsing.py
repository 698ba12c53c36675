"""Reading requests as people really send them: nothing ignored, nothing coerced."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from typing import Any, NoReturn
from urllib.parse import parse_qsl

import gevent
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import RAISE, Schema, ValidationError
from werkzeug.exceptions import ClientDisconnected

from service.api.problems import InvalidFields
from service.api.wiring import wiring
from service.engine.refusal import Refusal
from service.table.log import Json

MAX_BODY_BYTES = 64 * 1024
MAX_FAULTS = 20
_BROKE_OFF = "The body broke off before its end. Send it again."
_READ_AS_JSON = ("", "application/json", "text/plain", "application/x-www-form-urlencoded")


def parse(req: Request, schema: Schema, location: str) -> Json:
    """One part of the request, `json`, `query` or `headers`, as the schema reads it."""
    if location == "json":
        given = _read_json(req)
    elif location == "query":
        given = _read_query(req, schema)
    else:
        names = (field.data_key or name for name, field in schema.fields.items())
        given = {name: req.headers[name] for name in names if name in req.headers}
    try:
        parsed: Json = schema.load(given, unknown=RAISE)
    except ValidationError as error:
        raise InvalidFields(list(_faults(error.messages, ""))[:MAX_FAULTS]) from None
    return parsed


def _read_query(req: Request, schema: Schema) -> Json:
    """Proxies and cache-busters add to a query, so other names are passed over."""
    pairs = parse_qsl(req.environ.get("QUERY_STRING", ""), keep_blank_values=True)
    return _object([(name, value) for name, value in pairs if name in schema.fields])


def _read_json(req: Request) -> Any:
    body = _read_body(req)
    if not body.removeprefix(BOM_UTF8).strip():
        return {}
    media_type = req.environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    if media_type not in _READ_AS_JSON and not media_type.endswith("+json"):
        detail = f"Send the body as application/json, not {media_type}."
        raise Refusal("unsupported_media_type", detail)
    return _decode(body)


def _read_body(req: Request) -> bytes:
    promised, body = req.content_length or 0, b""
    if promised <= MAX_BODY_BYTES:
        seconds = wiring().settings.upload_timeout_seconds
        try:
            with gevent.Timeout(seconds):
                body = req.stream.read(MAX_BODY_BYTES + 1)
        except gevent.Timeout:
            detail = f"Send the whole body within {seconds} seconds."
            raise Refusal("upload_timeout", detail) from None
        except (OSError, ClientDisconnected, ParseException):
            raise Refusal("malformed_json", _BROKE_OFF) from None
    if max(promised, len(body)) > MAX_BODY_BYTES:
        raise Refusal("too_large", f"A body may hold at most {MAX_BODY_BYTES // 1024} KiB.")
    if len(body) < promised:
        raise Refusal("malformed_json", _BROKE_OFF)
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
