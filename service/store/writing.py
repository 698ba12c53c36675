"""Writing games: a snapshot with its new events, all or nothing, if nobody else wrote first."""

import secrets
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import orjson
from sqlalchemy import Executable, Insert, false, insert, select, text, update
from sqlalchemy import Table as SqlTable

from service.store import snapshot
from service.store.database import Database
from service.store.errors import Conflict
from service.store.schema import (
    events,
    games,
    old_invites,
    receipts,
    removals,
    seat_tokens,
    seats,
    snapshots,
)
from service.table import setup
from service.table.log import Entry, Json
from service.table.moments import Moment
from service.table.state import Revision, Table

MAX_REFUSALS_PER_SEAT = 50
# A write that assumed the time fails if the database's clock is further than this from it.
CLOCK_TOLERANCE_MS = 250


class Row(NamedTuple):
    """A new row that is committed together with a game's change."""

    table: SqlTable
    values: Json


class RefusedMove(NamedTuple):
    game_id: str
    turn: int
    seat: int
    action: str
    code: str
    detail: str
    judged_ms: Moment
    request_id: str


class Write(NamedTuple):
    """A statement that must change a row. If it changes none, the whole commit has lost a race."""

    statement: Executable
    values: Json | list[Json]


# These can go along with a game's change. A table is a whole new game, such as its rematch.
Record = Row | Write | Table

_EVENT_COLUMNS = [column for column in events.c if column.name != "game_id"]
_INTO_EVENTS = f"INSERT INTO events (game_id, {', '.join(c.name for c in _EVENT_COLUMNS)})"
# Entries travel as one JSON text, so a statement is the same however many there are.
_SQLITE_EVENTS = text(f"""
    {_INTO_EVENTS}
    SELECT :game_id, {", ".join(f"json_extract(value, '$.{c.key}')" for c in _EVENT_COLUMNS)}
    FROM json_each(:entries)""")
_SEAT_COLUMNS = [column.name for column in seats.c]
_PUT_SEATS = text(f"""
    INSERT INTO dealt_seats ({", ".join(_SEAT_COLUMNS)})
    VALUES ({", ".join(f":{name}" for name in _SEAT_COLUMNS)})
    ON CONFLICT (game_id, player_id)
    DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _SEAT_COLUMNS[2:])}""")
_CHANGING_SEATS = ("dealt", "left", "finished")
_INSERT_REFUSAL = text(f"""
    INSERT INTO refusals ({", ".join(RefusedMove._fields)})
    SELECT {", ".join(f":{name}" for name in RefusedMove._fields)}
    WHERE (SELECT count(*) FROM refusals WHERE game_id = :game_id AND seat = :same_seat)
        < {MAX_REFUSALS_PER_SEAT}""")


def seat_token(game_id: str, token_hash: str, player_id: str) -> Row:
    return Row(seat_tokens, {"game_id": game_id, "token_hash": token_hash, "player_id": player_id})


def receipt(game_id: str, key_hash: str, body_hash: str) -> Row:
    return Row(receipts, {"game_id": game_id, "key_hash": key_hash, "body_hash": body_hash})


def removal(game_id: str, player_id: str) -> Row:
    return Row(removals, {"game_id": game_id, "player_id": player_id})


def new_invite(game_id: str, old_code: str | None, code: str) -> list[Record]:
    change = update(games).where(games.c.id == game_id).values(invite_code=code)
    return [Row(old_invites, {"code": old_code, "game_id": game_id}), Write(change, {})]


def save(
    database: Database, table: Table, *along: Record, assumed_time: Moment | None = None
) -> None:
    """Commit a table with the records that go along, or raise Conflict.

    Each table's next step must have been decided. `assumed_time` is what the writer took the
    database's time to be, if it has not read it.
    """
    stamp, writes = secrets.randbits(63), list[Write]()
    for record in (table, *along):
        if isinstance(record, Table):
            writes += _table_writes(database, record, stamp, assumed_time)
        elif isinstance(record, Row):
            writes.append(Write(_insert(record.table), record.values))
        else:
            writes.append(record)
    is_one_statement = len(writes) == 1 and not database.is_sqlite
    with database.connect() if is_one_statement else database.transaction() as connection:
        for statement, values in writes:
            if not connection.execute(statement, values).rowcount:
                raise Conflict
    for record in (table, *along):
        if isinstance(record, Table):
            record.stored, record.is_rebuilt = Revision(record.version, stamp), False


def check_writable(database: Database) -> None:
    """Raise Unavailable unless a move could be written now. No game changes."""
    with database.transaction() as connection:
        connection.execute(update(snapshots).values(version=0).where(false()))
        connection.execute(
            insert(events).from_select(list(events.c), select(events).where(false()))
        )
        if database.is_sqlite:
            # Only a page that is really written finds out that the disk is full.
            unchanged = connection.exec_driver_sql("PRAGMA user_version").scalar()
            connection.exec_driver_sql(f"PRAGMA user_version = {unchanged}")


def note_refusal(database: Database, refused: RefusedMove) -> None:
    with database.transaction() as connection:
        connection.execute(_INSERT_REFUSAL, {**refused._asdict(), "same_seat": refused.seat})


def _table_writes(
    database: Database, table: Table, stamp: int, assumed_time: Moment | None
) -> Iterator[Write]:
    is_new, entries = not table.stored.version, table.unstored()
    if table.next_step is None and not table.is_over:
        raise ValueError("A table is stored with its next step.")
    columns: Json = {
        "version": table.version,
        "stamp": stamp,
        "state": snapshot.encode(table),
        "next_due_ms": table.next_step and table.next_step.at,
        "turns": table.turns_taken,
    }
    # Most writes only add the events of turns, which change none of the other columns.
    if table.is_rebuilt or not entries or any("turn" not in entry for entry in entries):
        columns |= {
            "format": snapshot.FORMAT,
            "kind": table.origin.kind.value,
            **snapshot.summary(table),
        }
    values = {
        **columns,
        "game_id": table.origin.id,
        "stored_version": table.stored.version,
        "stored_stamp": table.stored.stamp,
        "assumed_time": assumed_time,
        "entries": orjson.dumps(list(map(_event_row, entries))).decode(),
    }
    if is_new:
        yield Write(_insert(games), _creation_record(table))
    with_events = bool(entries) and not database.is_sqlite
    statement = _snapshot_write(tuple(columns), database.dialect.NOW_MS, is_new, with_events)
    yield Write(statement, values)
    if entries and database.is_sqlite:
        yield Write(_SQLITE_EVENTS, values)
    if table.game and (table.is_rebuilt or any(e["type"] in _CHANGING_SEATS for e in entries)):
        yield Write(_PUT_SEATS, snapshot.seat_rows(table))


@cache
def _insert(table: SqlTable) -> Insert:
    return insert(table).execution_options(preserve_rowcount=True)


@cache
def _snapshot_write(
    columns: tuple[str, ...], now_ms: str, is_new: bool, with_events: bool
) -> Executable:
    """PostgreSQL takes the events in the same statement, which then needs no transaction."""
    if is_new:
        write = f"""
            INSERT INTO snapshots (game_id, changed_ms, {", ".join(columns)})
            VALUES (:game_id, {now_ms}, {", ".join(f":{name}" for name in columns)})"""
    else:
        write = f"""
            UPDATE snapshots
            SET changed_ms = {now_ms}, {", ".join(f"{c} = :{c}" for c in columns)}
            WHERE game_id = :game_id AND version = :stored_version
                AND stamp = CAST(:stored_stamp AS BIGINT)
                AND coalesce(abs({now_ms} - CAST(:assumed_time AS BIGINT)), 0)
                    <= {CLOCK_TOLERANCE_MS}"""
    if not with_events:
        return text(write)
    return text(f"""
        WITH written AS ({write} RETURNING game_id)
        {_INTO_EVENTS} SELECT written.game_id, entry.*
        FROM written, json_to_recordset(CAST(:entries AS json))
            AS entry({", ".join(f'"{c.key}" {c.type}' for c in _EVENT_COLUMNS)})""")


def _creation_record(table: Table) -> Json:
    origin, expected = table.origin, table.origin.expected
    settings = setup.without_defaults(setup.in_full(table.rules, table.timing))
    return {
        "id": origin.id,
        "kind": origin.kind.value,
        "created_ms": origin.created_at,
        "seed": origin.seed,
        "seeded": origin.seeded,
        "watch_token": origin.watch_token,
        "invite_code": origin.invite_code,
        "settings": orjson.dumps(settings).decode(),
        "first_game_id": origin.first_game_id,
        "number": origin.number if origin.first_game_id else None,
        "expected": None if expected is None else orjson.dumps(expected, default=tuple).decode(),
    }


def _event_row(entry: Entry) -> Entry | Json:
    if "cards" in entry:
        return {**entry, "cards": " ".join(entry["cards"])}
    if "settings" in entry:
        return {**entry, "settings": setup.without_defaults(entry["settings"])}
    return entry
