"""Records as JSON objects that outlive the code: by name, and without their defaults.

A later release reads an earlier one's records, because what is missing gets its default. An earlier
release reads a later one's too, unless a field that it does not know is really in use.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from inspect import signature
from typing import Any, TypeVar

from service.table.editions import TooNew
from service.table.log import Json

T = TypeVar("T")


def dump(record: Any) -> Json:
    """A named tuple's or a dataclass's fields, but for those that have their default."""
    kind: Any = type(record)
    values = record if isinstance(record, tuple) else vars(record).values()
    defaults = zip(_defaults(kind).items(), values, strict=True)
    return {name: value for (name, default), value in defaults if value != default}


def load(kind: Callable[..., T], stored: Json) -> T:
    try:
        return kind(**stored)
    except TypeError:
        if unknown := stored.keys() - signature(kind).parameters.keys():
            raise TooNew(f"the field {min(unknown)}") from None
        raise


@cache
def _defaults(kind: Any) -> Mapping[str, Any]:
    """Every field in order, with MISSING for those that have no default."""
    if is_dataclass(kind):
        return {field.name: field.default for field in fields(kind)}
    return {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}
