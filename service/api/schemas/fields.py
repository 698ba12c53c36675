"""Strict fields for requests: forgiving about how a value is written, never about what it is."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load, validate

from service.engine.cards import read_card, read_rank
from service.table.names import MAX_NAME_LENGTH

_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


class RequestSchema(Schema):
    error_messages = {"type": "Must be a JSON object."}  # noqa: RUF012

    @pre_load
    def leave_out_nulls(self, data: Any, **_: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {name: value for name, value in data.items() if value is not None}


class WholeNumber(fields.Integer):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> int:
        if type(value) is float and abs(value) > 2**53:
            raise ValidationError("This number is far too large.")
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise ValidationError("Must be a whole number, without quotes.")


class TrueOrFalse(fields.Boolean):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false, without quotes.")
        return value


class Text(fields.String):
    """One line of text in any script."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        for letter in text:
            category = unicodedata.category(letter)
            if category in ("Cc", "Cs", "Zl", "Zp") or _DIRECTION_CONTROLS.match(letter):
                what = "half of a surrogate pair" if category == "Cs" else "a control character"
                raise ValidationError(f"Holds {what}, U+{ord(letter):04X}. Leave it out.")
        return text


class Name(Text):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        trimmed = value.strip() if isinstance(value, str) else value
        name = super()._deserialize(trimmed, *args, **kwargs)
        if not 1 <= len(name) <= MAX_NAME_LENGTH:
            raise ValidationError(f"Must be 1 to {MAX_NAME_LENGTH} characters, not {len(name)}.")
        return name


class Card(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        if card := read_card(text):
            return card
        raise ValidationError(f"{text[:16]!r} is not a card. Write it like AS, 10H or JOKER.")


class Rank(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, *args, **kwargs)
        if rank := read_rank(text):
            return rank
        raise ValidationError(f"{text[:16]!r} is not a rank. They are A, 2 to 10, J, Q and K.")


def whole_number(allowed: range, description: str, **options: Any) -> WholeNumber:
    between = validate.Range(allowed[0], allowed[-1], error="Must be from {min} to {max}.")
    return WholeNumber(validate=between, metadata={"description": description}, **options)


def choice(choices: Iterable[str], description: str, **options: Any) -> fields.String:
    one_of = validate.OneOf(list(choices))
    return fields.String(validate=one_of, metadata={"description": description}, **options)


def about(description: str, **more: Any) -> dict[str, Any]:
    return {"description": description, **more}
