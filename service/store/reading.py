"""Reading games. Nothing here writes."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

import orjson
from sqlalchemy import Row, TextClause, bindparam, select, text

from service.engine.rules import Rules
from service.history.rebuild import rebuild
from service.store import snapshot
from service.store.database import Database
from service.store.errors import Unavailable
from service.store.schema import events, games, receipts
from service.table.log import Entry
from service.table.setup import with_defaults
from service.table.state import Origin, Table
from service.table.time_limits import Moment, Timing

_ENTRY_FIELDS = [column.key for column in events.c if column.key != "game_id"]
_LOG = (
    select(*(events.c[field] for field in _ENTRY_FIELDS))
    .where(events.c.game_id == bindparam("game_id"))
    .order_by(events.c.seq)
)
_LOG_RANGE = _LOG.where(events.c.seq > bindparam("after"), events.c.seq <= bindparam("through"))
# Searched from the log's end, so the cost is how long ago the turn was, not how long the game is.
_TURN_START = (
    select((_start := events.alias()).c.seq)
    .where(_start.c.game_id == bindparam("game_id"), _start.c.turn == bindparam("turn"))
    .where(_start.c.type == "turn_started")
    .order_by(_start.c.seq.desc())
    .limit(1)
)
_LOG_OF_TURN = _LOG.where(
    events.c.seq >= _TURN_START.scalar_subquery(), events.c.turn == bindparam("turn")
)
_CHANGED_SINCE = text("SELECT game_id, version FROM snapshots WHERE changed_ms >= :moment")
_CREATION = select(games).where(games.c.id == bindparam("game_id"))
_INVITED_TO = select(games.c.id).where(games.c.invite_code == bindparam("code"))
_RECEIPT = select(receipts.c.body_hash).where(
    receipts.c.game_id == bindparam("game_id"), receipts.c.key_hash == bindparam("key_hash")
)


class DamagedGame(Exception):
    """One game's stored form makes no sense. The message holds none of it."""

    def __init__(self, game_id: str) -> None:
        super().__init__(f"game {game_id} is damaged; see `doubtit games verify {game_id}`")


def load(database: Database, game_id: str, token_hash: str = "") -> tuple[Table, str | None] | None:
    """A game and the id of the token's player in it, in one read that also sets the clock."""
    rows = database.read(_load(database.dialect.NOW_MS), game_id=game_id, token_hash=token_hash)
    if not rows:
        return None
    state, version, stored_format, player_id, now = rows[0]
    database.set_clock(now)
    if stored_format > snapshot.FORMAT:
        raise Unavailable(f"game {game_id} was saved by a newer release")
    if stored_format < snapshot.FORMAT:
        return rebuilt(database, game_id, version), player_id
    try:
        table = snapshot.decode(state)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise DamagedGame(game_id) from None
    if table.version != version:
        raise DamagedGame(game_id)
    return table, player_id


def rebuilt(database: Database, game_id: str, version: int) -> Table:
    """The game at `version`, from its creation record and log alone."""
    table = rebuild(as_created(database, game_id), log(database, game_id, 0, version))
    table.log, table.stored_version = [], table.version
    return table


def as_created(database: Database, game_id: str) -> Table:
    """The table before its first event."""
    row = database.read(_CREATION, game_id=game_id)[0]._mapping
    origin = Origin(
        game_id,
        row["created_ms"],
        row["seed"],
        row["seeded"],
        row["watch_token"],
        row["invite_code"],
    )
    settings = orjson.loads(row["settings"])
    return Table.new(origin, Rules(**settings["rules"]), Timing(**settings["timing"]))


def log(database: Database, game_id: str, after: int, through: int) -> list[Entry]:
    return _entries(database.read(_LOG_RANGE, game_id=game_id, after=after, through=through))


def log_of_turn(database: Database, game_id: str, turn: int) -> list[Entry]:
    return _entries(database.read(_LOG_OF_TURN, game_id=game_id, turn=turn))


def invited_to(database: Database, code: str) -> str | None:
    """The id of the game that an invite code belongs to."""
    return next((row[0] for row in database.read(_INVITED_TO, code=code)), None)


def receipt(database: Database, game_id: str, key_hash: str) -> str | None:
    """The hash of the body that first came with this key."""
    rows = database.read(_RECEIPT, game_id=game_id, key_hash=key_hash)
    return next((row[0] for row in rows), None)


def ever_joined(database: Database, game_id: str, player_id: str) -> bool:
    joined = select(events.c.seq).filter_by(game_id=game_id, player_id=player_id).limit(1)
    return bool(database.read(joined))


def check_readable(database: Database) -> None:
    database.read(select(games.c.id).limit(1))


def changed_since(database: Database, moment: Moment) -> Sequence[tuple[str, int]]:
    """The id and version of each game that was written at or after a moment."""
    return [(row[0], row[1]) for row in database.read(_CHANGED_SINCE, moment=moment)]


@cache
def _load(now_ms: str) -> TextClause:
    return text(f"""
        SELECT state, version, format,
            (SELECT player_id FROM seat_tokens
             WHERE seat_tokens.game_id = snapshots.game_id AND token_hash = :token_hash),
            {now_ms}
        FROM snapshots WHERE game_id = :game_id
    """)


def _entries(rows: Sequence[Row[*tuple[Any, ...]]]) -> list[Entry]:
    entries = []
    for row in rows:
        entry = {k: v for k, v in zip(_ENTRY_FIELDS, row, strict=True) if v is not None}
        if "cards" in entry:
            entry["cards"] = snapshot.split_cards(entry["cards"])
        if "settings" in entry:
            entry["settings"] = with_defaults(orjson.loads(entry["settings"]))
        entries.append(cast(Entry, entry))
    return entries
