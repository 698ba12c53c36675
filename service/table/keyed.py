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
    is_tuple, defaults = isinstance(record, tuple), _defaults(kind)
    values = zip(kind._fields, record, strict=True) if is_tuple else vars(record).items()
    return {name: value for name, value in values if value != defaults.get(name, MISSING)}


def load(kind: Callable[..., T], stored: Json) -> T:
    try:
        return kind(**stored)
    except TypeError:
        if unknown := stored.keys() - signature(kind).parameters.keys():
            raise TooNew(f"the field {min(unknown)}") from None
        raise


@cache
def _defaults(kind: Any) -> Mapping[str, Any]:
    if is_dataclass(kind):
        return {field.name: field.default for field in fields(kind)}
    return dict(kind._field_defaults)
