"""Reading games. Nothing here writes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, cast

import orjson
from sqlalchemy import Executable, bindparam, literal_column, select

from service.store import snapshot
from service.store.database import Database, Rows
from service.store.errors import DamagedGame, Unavailable
from service.store.schema import events, games, old_invites, receipts, seat_tokens, snapshots
from service.table import setup
from service.table.editions import TooNew
from service.table.log import Entry
from service.table.moments import Moment
from service.table.state import Kind, Origin, Revision, Table

_ENTRY_FIELDS = [str(column.key) for column in events.c if column.key != "game_id"]
_LOG = (
    select(*(events.c[field] for field in _ENTRY_FIELDS))
    .where(events.c.game_id == bindparam("game_id"))
    .order_by(events.c.seq)
)
_LOG_RANGE = _LOG.where(events.c.seq > bindparam("after"), events.c.seq <= bindparam("through"))
# This searches from the log's end, so a recent turn is quick to find however long the game is.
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
_REVISIONS = select(snapshots.c.game_id, snapshots.c.version, snapshots.c.stamp)
_CHANGED_SINCE = _REVISIONS.where(snapshots.c.changed_ms >= bindparam("moment"))
_REVISIONS_OF = _REVISIONS.where(snapshots.c.game_id.in_(bindparam("game_ids", expanding=True)))
_CREATION = select(games).where(games.c.id == bindparam("game_id"))
_INVITED_TO = (
    select(games.c.id)
    .where(games.c.invite_code == bindparam("code"))
    .union_all(select(old_invites.c.game_id).where(old_invites.c.code == bindparam("code")))
)
_RECEIPT = select(receipts.c.body_hash).where(
    receipts.c.game_id == bindparam("game_id"), receipts.c.key_hash == bindparam("key_hash")
)


class StoredGame(NamedTuple):
    table: Table | None  # It is None if the snapshot has an older format, and must be rebuilt.
    revision: Revision
    player_id: str | None  # This is the player whose token was given, if it is a seat's.


def stored_game(database: Database, game_id: str, token_hash: str = "") -> StoredGame | None:
    """One read finds the game and the token's player, and sets the clock."""
    statement = _game_with_player(database.dialect.NOW_MS)
    rows = database.read(statement, game_id=game_id, token_hash=token_hash)
    if not rows:
        return None
    state, version, stamp, stored_format, player_id, now = rows[0]
    database.set_clock(now)
    revision = Revision(version, stamp)
    if stored_format < snapshot.FORMAT:
        return StoredGame(None, revision, player_id)
    with unless_too_new(game_id):
        if stored_format > snapshot.FORMAT:
            raise TooNew(f"snapshot format {stored_format}")
        try:
            table = snapshot.decode(state)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise DamagedGame(game_id) from None
    if table.version != version:
        raise DamagedGame(game_id)
    table.stored = revision
    return StoredGame(table, revision, player_id)


def as_created(database: Database, game_id: str) -> Table | None:
    """The table before its first event."""
    for row in database.read(_CREATION, game_id=game_id):
        kind = Kind(row.kind or ("solo" if row.invite_code is None else "room"))
        origin = Origin(
            game_id,
            kind,
            row.created_ms,
            row.seed,
            row.seeded,
            row.watch_token,
            row.invite_code,
            row.first_game_id,
            row.number or 1,
            row.expected and snapshot.read_guests(orjson.loads(row.expected)),
        )
        with unless_too_new(game_id):
            return Table.new(origin, *setup.read_settings(orjson.loads(row.settings)))
    return None


def log(database: Database, game_id: str, after: int, through: int) -> list[Entry]:
    rows = database.read(_LOG_RANGE, game_id=game_id, after=after, through=through)
    return _entries(game_id, rows)


def log_of_turn(database: Database, game_id: str, turn: int) -> list[Entry]:
    return _entries(game_id, database.read(_LOG_OF_TURN, game_id=game_id, turn=turn))


def invited_to(database: Database, code: str) -> str | None:
    """The id of the game that an invite code belongs to, or did until it was replaced."""
    return next((row[0] for row in database.read(_INVITED_TO, code=code)), None)


def token_holder(database: Database, game_id: str, token_hash: str) -> str | None:
    """The id of the player whose seat token this is."""
    holder = select(seat_tokens.c.player_id).filter_by(game_id=game_id, token_hash=token_hash)
    return next((row[0] for row in database.read(holder)), None)


def receipt(database: Database, game_id: str, key_hash: str) -> str | None:
    """The hash of the body that first came with this key."""
    rows = database.read(_RECEIPT, game_id=game_id, key_hash=key_hash)
    return next((row[0] for row in rows), None)


def ever_joined(database: Database, game_id: str, player_id: str) -> bool:
    joined = select(events.c.seq).filter_by(game_id=game_id, player_id=player_id).limit(1)
    return bool(database.read(joined))


def check_readable(database: Database) -> None:
    database.read(select(games.c.id).limit(1))


def changed_since(database: Database, moment: Moment) -> dict[str, Revision]:
    """The games that were written at or after a moment, by id."""
    return _by_game(database.read(_CHANGED_SINCE, moment=moment))


def revisions(database: Database, game_ids: Sequence[str]) -> dict[str, Revision]:
    """Those of these games that exist, by id."""
    return _by_game(database.read(_REVISIONS_OF, game_ids=game_ids))


@contextmanager
def unless_too_new(game_id: str) -> Iterator[None]:
    """During an upgrade another replica can serve such a game, so its client is told to retry."""
    try:
        yield
    except TooNew as sign:
        raise Unavailable(f"game {game_id} has {sign}, from a newer release") from None


@cache
def _game_with_player(now_ms: str) -> Executable:
    player_id = select(seat_tokens.c.player_id).where(
        seat_tokens.c.game_id == snapshots.c.game_id,
        seat_tokens.c.token_hash == bindparam("token_hash"),
    )
    stored = snapshots.c["state", "version", "stamp", "format"]
    return select(*stored, player_id.scalar_subquery(), literal_column(now_ms)).where(
        snapshots.c.game_id == bindparam("game_id")
    )


def _by_game(rows: Rows) -> dict[str, Revision]:
    return {game_id: Revision(version, stamp) for game_id, version, stamp in rows}


def _entries(game_id: str, rows: Rows) -> list[Entry]:
    entries = []
    for row in rows:
        entry = {k: v for k, v in zip(_ENTRY_FIELDS, row, strict=True) if v is not None}
        if "cards" in entry:
            entry["cards"] = snapshot.split_cards(entry["cards"])
        if "settings" in entry:
            with unless_too_new(game_id):
                entry["settings"] = setup.with_defaults(orjson.loads(entry["settings"]))
        entries.append(cast(Entry, entry))
    return entries
