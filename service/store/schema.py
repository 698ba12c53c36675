"""Today's tables. Migrations make them; a test keeps the two alike.

Every table is keyed by game first, so it can be partitioned. There are no foreign keys: a game's
rows are written and deleted together, and the checks would tax every move. A `_ms` column is a
moment in milliseconds since 1970, UTC.
"""

from sqlalchemy import BigInteger, Boolean, Column, Integer, MetaData, Table, Text

metadata = MetaData()

# The creation record, which never changes. With the log, it rebuilds the snapshot.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_ms", BigInteger, nullable=False, index=True),
    Column("seed", Text, nullable=False),
    Column("seeded", Boolean, nullable=False),  # the creator chose the seed
    Column("watch_token", Text, nullable=False),  # read-only, and shown in every view
    Column("invite_code", Text, unique=True, index=True),  # rooms only
    Column("settings", Text, nullable=False),  # JSON: the rules and timing at creation
)

# Each game as of its last event: the one row that a request reads.
snapshots = Table(
    "snapshots",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("version", Integer, nullable=False),  # the last event's seq; writers race on it
    Column("changed_ms", BigInteger, nullable=False, index=True),  # wakes other replicas' polls
    Column("format", Integer, nullable=False),  # of `state`
    Column("state", Text, nullable=False),  # JSON
    # The rest repeats parts of `state` in plain columns, for admins and the sweep.
    Column("status", Text, nullable=False),
    Column("next_due_ms", BigInteger),  # when the clock next acts; empty once over
    Column("finished_ms", BigInteger),
    Column("turns", Integer, nullable=False),  # plays and passes so far
    Column("players", Text, nullable=False),  # names by seat
    Column("winners", Text),
)

# The append-only log, with nothing hidden. Keys are the fields of a table.log.Entry.
events = Table(
    "events",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at_ms", BigInteger, key="at", nullable=False),
    Column("type", Text, nullable=False),
    Column("turn", Integer),
    Column("seat", Integer),
    Column("rank", Text),
    Column("count", Integer),
    Column("cards", Text),  # like '7S 7D'
    Column("lie", Boolean),
    Column("auto", Boolean),  # a stand-in took a person's turn
    Column("deadline_ms", BigInteger, key="deadline"),
    Column("target", Integer),  # the seat that was doubted
    Column("place", Integer),
    Column("reason", Text),  # why the game ended
    Column("cpu_reason", Text),
    Column("player_id", Text),
    Column("name", Text),
    Column("level", Text),
    Column("emote", Text),
    Column("settings", Text),  # JSON: the rules and timing after a change
    Column("rematch_id", Text),
    sqlite_with_rowid=False,
)

seat_tokens = Table(
    "seat_tokens",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("token_hash", Text, primary_key=True),  # SHA-256; the token itself is never stored
    Column("player_id", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Requests that came with an Idempotency-Key, kept as long as their game.
receipts = Table(
    "receipts",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("key_hash", Text, primary_key=True),  # of the key and its route
    Column("body_hash", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Moves by seated players that were refused, capped for each seat.
refusals = Table(
    "refusals",
    metadata,
    Column("game_id", Text, nullable=False, index=True),
    Column("turn", Integer, nullable=False),  # the turn that the move named
    Column("seat", Integer, nullable=False),
    Column("action", Text, nullable=False),
    Column("code", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("judged_ms", BigInteger, nullable=False),
    Column("request_id", Text, nullable=False),
)

# The columns that tie a row to a game. Deleting a game deletes these rows and no others.
GAME_KEYS = (
    games.c.id,
    snapshots.c.game_id,
    events.c.game_id,
    seat_tokens.c.game_id,
    receipts.c.game_id,
    refusals.c.game_id,
)
