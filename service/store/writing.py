"""Writing games: a snapshot with its new events, all or nothing, if nobody else wrote first."""

from collections.abc import Iterator
from typing import NamedTuple

import orjson
from sqlalchemy import Executable, false, insert, select, text, update

from service.store import postgresql, snapshot, sqlite
from service.store.database import Database
from service.store.errors import Conflict
from service.store.schema import events, games, receipts, seat_tokens, snapshots
from service.table import schedule
from service.table.log import Entry, Json
from service.table.state import Table
from service.table.time_limits import Moment

MAX_REFUSALS_PER_SEAT = 50


class SeatToken(NamedTuple):
    game_id: str
    token_hash: str
    player_id: str


class Receipt(NamedTuple):
    game_id: str
    key_hash: str
    body_hash: str


class RefusedMove(NamedTuple):
    game_id: str
    turn: int
    seat: int
    action: str
    code: str
    detail: str
    judged_ms: Moment
    request_id: str


Record = Table | SeatToken | Receipt

_SNAPSHOT_COLUMNS = [c.name for c in snapshots.c if c.name not in ("game_id", "changed_ms")]
_EVENT_COLUMNS = [column for column in events.c if column.name != "game_id"]
_INTO_EVENTS = f"INSERT INTO events (game_id, {', '.join(c.name for c in _EVENT_COLUMNS)})"


def _insert_snapshot(now_ms: str) -> str:
    return f"""
        INSERT INTO snapshots (game_id, changed_ms, {", ".join(_SNAPSHOT_COLUMNS)})
        VALUES (:game_id, {now_ms}, {", ".join(f":{name}" for name in _SNAPSHOT_COLUMNS)})"""


def _update_snapshot(now_ms: str) -> str:
    return f"""
        UPDATE snapshots
        SET changed_ms = {now_ms}, {", ".join(f"{name} = :{name}" for name in _SNAPSHOT_COLUMNS)}
        WHERE game_id = :game_id AND version = :stored_version"""


def _with_events(write_snapshot: str) -> str:
    """PostgreSQL takes both in one statement, which needs no transaction around it."""
    return f"""
        WITH written AS ({write_snapshot} RETURNING game_id)
        {_INTO_EVENTS} SELECT written.game_id, entry.*
        FROM written, json_to_recordset(CAST(:entries AS json))
            AS entry({", ".join(f'"{c.key}" {c.type}' for c in _EVENT_COLUMNS)})"""


# Entries travel as one JSON text, so a statement is the same however many there are.
_SQLITE_EVENTS = text(f"""
    {_INTO_EVENTS}
    SELECT :game_id, {", ".join(f"json_extract(value, '$.{c.key}')" for c in _EVENT_COLUMNS)}
    FROM json_each(:entries)""")
_SQLITE_INSERT = text(_insert_snapshot(sqlite.NOW_MS))
_SQLITE_UPDATE = text(_update_snapshot(sqlite.NOW_MS))
_POSTGRESQL_INSERT = text(_with_events(_insert_snapshot(postgresql.NOW_MS)))
_POSTGRESQL_UPDATE = text(_with_events(_update_snapshot(postgresql.NOW_MS)))
_INSERT_GAME, _INSERT_TOKEN, _INSERT_RECEIPT = (
    insert(table).execution_options(preserve_rowcount=True)
    for table in (games, seat_tokens, receipts)
)
_INSERT_REFUSAL = text(f"""
    INSERT INTO refusals ({", ".join(RefusedMove._fields)})
    SELECT {", ".join(f":{name}" for name in RefusedMove._fields)}
    WHERE (SELECT count(*) FROM refusals WHERE game_id = :game_id AND seat = :same_seat)
        < {MAX_REFUSALS_PER_SEAT}""")


def save(database: Database, table: Table, *along: Record) -> None:
    """Commit a table's new events with the records that go along, or raise Conflict."""
    records = (table, *along)
    writes = [write for record in records for write in _writes(record, database.is_sqlite)]
    with database.transaction() if len(writes) > 1 else database.connect() as connection:
        for statement, values in writes:
            if not connection.execute(statement, values).rowcount:
                raise Conflict
    for record in records:
        if isinstance(record, Table):
            record.stored_version = record.version


def check_writable(database: Database) -> None:
    """Raise Unavailable unless a move could be written now. No game changes."""
    with database.transaction() as connection:
        connection.execute(update(snapshots).values(version=0).where(false()))
        connection.execute(
            insert(events).from_select(list(events.c), select(events).where(false()))
        )
        if database.is_sqlite:
            # Only a page that is really written finds out that the disk is full.
            connection.exec_driver_sql("PRAGMA user_version = 0")


def note_refusal(database: Database, refused: RefusedMove) -> None:
    with database.transaction() as connection:
        connection.execute(_INSERT_REFUSAL, {**refused._asdict(), "same_seat": refused.seat})


def _writes(record: Record, is_sqlite: bool) -> Iterator[tuple[Executable, Json]]:
    if not isinstance(record, Table):
        yield _INSERT_TOKEN if isinstance(record, SeatToken) else _INSERT_RECEIPT, record._asdict()
        return
    values = _snapshot_row(record)
    values["entries"] = orjson.dumps([_event_row(entry) for entry in record.unstored()]).decode()
    if record.stored_version:
        yield _SQLITE_UPDATE if is_sqlite else _POSTGRESQL_UPDATE, values
    else:
        yield _INSERT_GAME, _creation_record(record)
        yield _SQLITE_INSERT if is_sqlite else _POSTGRESQL_INSERT, values
    if is_sqlite:
        yield _SQLITE_EVENTS, values


def _creation_record(table: Table) -> Json:
    origin = table.origin
    settings = {"rules": table.rules._asdict(), "timing": table.timing._asdict()}
    return {
        "id": origin.id,
        "created_ms": origin.created_at,
        "seed": origin.seed,
        "seeded": origin.seeded,
        "watch_token": origin.watch_token,
        "invite_code": origin.invite_code,
        "settings": orjson.dumps(settings).decode(),
    }


def _snapshot_row(table: Table) -> Json:
    game, names = table.game, [player.name for player in table.players]
    winners = game.winners() if game and table.is_over else []
    return {
        "game_id": table.origin.id,
        "stored_version": table.stored_version,
        "version": table.version,
        "format": snapshot.FORMAT,
        "state": snapshot.encode(table),
        "status": table.status,
        "next_due_ms": schedule.next_due_at(table),
        "finished_ms": table.finished_at,
        "turns": table.turns_taken,
        "players": ", ".join(names),
        "winners": ", ".join(names[seat] for seat in winners) or None,
    }


def _event_row(entry: Entry) -> Entry | Json:
    return {**entry, "cards": " ".join(entry["cards"])} if "cards" in entry else entry
