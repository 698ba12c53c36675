"""The stored webhook messages, which any number of senders share."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from service.store.database import Database
from service.store.records import Row
from service.store.schema import webhook, webhook_messages
from service.store.writing import Record
from service.table.moments import Moment

_MESSAGE = webhook_messages.c
_DUE = (
    select(*_MESSAGE["id", "body", "stored_ms", "attempts"])
    .where(_MESSAGE.due_ms <= bindparam("now"))
    .order_by(_MESSAGE.due_ms)
    .limit(bindparam("limit"))
)
_AS_IT_WAS_READ = (_MESSAGE.id == bindparam("key")) & (_MESSAGE.attempts == bindparam("tried"))
_PUT_OFF = update(webhook_messages).where(_AS_IT_WAS_READ).values(due_ms=bindparam("until"))
_CLAIM = _PUT_OFF.values(attempts=_MESSAGE.attempts + 1)
_DELETE = delete(webhook_messages).where(_MESSAGE.id == bindparam("key"))


class Message(NamedTuple):
    id: str
    body: str
    stored_at: Moment
    attempts: int


class Backlog(NamedTuple):
    messages: int
    oldest: Moment | None


def new_message(message_id: str, game_id: str, body: str, now: Moment) -> Row:
    values = {"body": body, "stored_ms": now, "attempts": 0, "due_ms": now}
    return Row(webhook_messages, {"id": message_id, "game_id": game_id, **values})


def is_message(record: Record) -> bool:
    return isinstance(record, Row) and record.table is webhook_messages


def claim(database: Database, now: Moment, until: Moment, limit: int) -> list[Message]:
    """Take due messages for one attempt each. Unless that is settled, they fall due at `until`."""
    due = [Message(*row) for row in database.read(_DUE, now=now, limit=limit)]
    if not due:
        return []
    with database.transaction() as connection:
        return [
            message._replace(attempts=message.attempts + 1)
            for message in sorted(due)  # All senders lock rows in one order, and so never deadlock.
            if connection.execute(_CLAIM, _named(message, until)).rowcount
        ]


def settle(database: Database, retries: Mapping[Message, Moment | None]) -> None:
    """Put each message off until its next attempt, or with None delete it."""
    with database.transaction() as connection:
        for message, until in sorted(retries.items(), key=lambda item: item[0]):
            if until is None:
                connection.execute(_DELETE, {"key": message.id})
            else:
                connection.execute(_PUT_OFF, _named(message, until))


def backlog(database: Database) -> Backlog:
    return Backlog(*database.read(select(func.count(), func.min(_MESSAGE.stored_ms)))[0])


def min_wait_seconds(database: Database) -> int | None:
    """The service's setting, or None while it has no webhook."""
    return next((row[0] for row in database.read(select(webhook.c.min_wait_seconds))), None)


def set_min_wait_seconds(database: Database, seconds: int | None) -> None:
    """Say that the service has a webhook, or with None that it has none. It can raise Conflict."""
    if min_wait_seconds(database) != seconds:
        with database.transaction() as connection:
            connection.execute(delete(webhook))
            if seconds is not None:
                connection.execute(insert(webhook).values(id=1, min_wait_seconds=seconds))


def _named(message: Message, until: Moment) -> dict[str, object]:
    return {"key": message.id, "tried": message.attempts, "until": until}
