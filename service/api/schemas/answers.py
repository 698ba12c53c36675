"""What the service answers. Sets are documented strings, so that a new value breaks no client."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from service.api.schemas.fields import about
from service.api.schemas.settings import RULE_DESCRIPTIONS, TIMING_DESCRIPTIONS
from service.engine.rules import ALLOWED_VALUES

Field = fields.Field[Any]


class AnswerSchema(Schema):
    class Meta:
        unknown = EXCLUDE  # or the spec would forbid the fields of later releases


def text(description: str, *, always: bool = True) -> Field:
    return fields.String(required=always, metadata=about(description))


def number(description: str, *, always: bool = True) -> Field:
    return fields.Integer(required=always, metadata=about(description))


def flag(description: str, *, always: bool = True) -> Field:
    return fields.Boolean(required=always, metadata=about(description))


def moment(description: str, *, always: bool = True) -> Field:
    return fields.DateTime(required=always, metadata=about(description))


def one(schema: type[Schema], description: str, *, always: bool = True) -> Field:
    return fields.Nested(schema, required=always, metadata=about(description))


def many(item: type[Schema] | type[Field], description: str, *, always: bool = True) -> Field:
    inner = fields.Nested(item) if issubclass(item, Schema) else item()
    return fields.List(inner, required=always, metadata=about(description))


Rules = AnswerSchema.from_dict(
    {
        name: (number if isinstance(allowed, range) else text)(RULE_DESCRIPTIONS[name])
        for name, allowed in ALLOWED_VALUES.items()
    },
    name="Rules",
)
Timing = AnswerSchema.from_dict(
    {name: number(description) for name, description in TIMING_DESCRIPTIONS.items()}, name="Timing"
)


class FieldError(AnswerSchema):
    field = text("The field at fault, written like `rules.jokers` or `cards.0`.")
    message = text("What is wrong with it.")


class Problem(AnswerSchema):
    status = number("The HTTP status.")
    title = text("The kind of problem, in words.")
    detail = text("The cause, and what to do about it.")
    code = text("The kind of problem, for programs. Each route lists its codes.")
    version = number("On a 409, the game's version when it was refused.", always=False)
    errors = many(FieldError, "On a 422, the fields at fault.", always=False)


class Health(AnswerSchema):
    status = text("`ok`.")


class Hint(AnswerSchema):
    action = text("`play`, `pass`, `doubt`, `let_go`, or `wait` when there is nothing to decide.")
    cards = many(fields.String, "For a play, the cards to put down.", always=False)
    rank = text("For a play, the rank to claim.", always=False)
    reason = text("Why, in words for a beginner.")
