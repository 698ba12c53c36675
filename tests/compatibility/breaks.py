"""The ways in which a newer interface breaks those who were built on an older one.

Each function yields one line for each break. Additions yield nothing.
"""

import re
from math import inf

# An answer's sets are open strings, whose descriptions list the values.
SETS = ("type", "status", "phase", "kind", "level", "action", "actions", "reason")
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def in_input(old, new, where):
    """Whatever `old` accepted, `new` must accept."""
    yield from _in_either(old, new, where, in_input)
    for name in set(new.get("required", [])) - set(old.get("required", [])):
        yield f"{where}.{name} is now required"
    if "enum" in new and not ("enum" in old and set(old["enum"]) <= set(new["enum"])):
        yield f"{where} takes fewer values"
    for key in LOWER_BOUNDS:
        if new.get(key, -inf) > old.get(key, -inf):
            yield f"{where} has a higher {key}"
    for key in UPPER_BOUNDS:
        if new.get(key, inf) < old.get(key, inf):
            yield f"{where} has a lower {key}"
    for key in ("pattern", "multipleOf", "uniqueItems", "const"):
        if key in new and new[key] != old.get(key):
            yield f"{where} has a new {key}"


def in_output(old, new, where):
    """Whatever `old` promised, `new` must give."""
    yield from _in_either(old, new, where, in_output)
    for name in set(old.get("required", [])) - set(new.get("required", [])):
        yield f"{where}.{name} may now be missing"
    if where.rpartition(".")[2] in SETS:
        yield from _unlisted(old, new, where)


def in_spec(old, new):
    old, new = _inlined(old["paths"], old), _inlined(new["paths"], new)
    for path, operations in old.items():
        for method, before in operations.items():
            if after := new.get(path, {}).get(method):
                yield from _in_operation(before, after, before["operationId"])
            else:
                yield f"{before['operationId']} is gone"


def _in_operation(old, new, where):
    if (old["operationId"], old["tags"][0]) != (new["operationId"], new["tags"][0]):
        yield f"{where} has another name in generated clients"
    if new["security"] and {} not in new["security"] and new["security"] != old["security"]:
        yield f"{where} needs another kind of token"
    yield from in_input(_request(old), _request(new), where)
    for status, before in old["responses"].items():
        if after := new["responses"].get(status):
            yield from in_output(_response(before), _response(after), f"{where}.{status}")
            yield from _unlisted(before, after, f"{where}.{status}") if status >= "400" else ()
        else:
            yield f"{where}.{status} is gone"


def _in_either(old, new, where, compare):
    for key in ("type", "format", "title"):
        if key in old and old[key] != new.get(key):
            yield f"{where} changed its {key}"
    for name, shape in old.get("properties", {}).items():
        if name in new.get("properties", {}):
            yield from compare(shape, new["properties"][name], f"{where}.{name}")
        else:
            yield f"{where}.{name} is gone"
    if "items" in old:
        yield from compare(old["items"], new.get("items", {}), f"{where}[]")


def _unlisted(old, new, where):
    before, after = (set(re.findall(r"`(\w+)`", x.get("description", ""))) for x in (old, new))
    return [f"{where} no longer lists {word}" for word in before - after]


def _request(operation):
    parts = {f"{each['in']}:{each['name']}": each for each in operation["parameters"]}
    if body := operation.get("requestBody"):
        parts["body"] = body | body["content"]["application/json"]
    return _as_one_schema(parts)


def _response(response):
    return _as_one_schema(response["headers"] | response.get("content", {}))


def _as_one_schema(parts):
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def _inlined(node, spec):
    """With each `$ref` followed. Its name stays as the title, since classes are named after it."""
    if isinstance(node, list):
        return [_inlined(each, spec) for each in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        *_, kind, name = node["$ref"].split("/")
        node = {**spec["components"][kind][name], "title": name}
    return {key: _inlined(inner, spec) for key, inner in node.items() if key != "examples"}
