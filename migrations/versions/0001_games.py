"""Games, their snapshots and logs, seat tokens, idempotency receipts and refused moves."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("created_ms", BigInteger, nullable=False, index=True),
        Column("seed", Text, nullable=False),
        Column("seeded", Boolean, nullable=False),
        Column("watch_token", Text, nullable=False),
        Column("invite_code", Text, unique=True, index=True),
        Column("settings", Text, nullable=False),
    )
    op.create_table(
        "snapshots",
        Column("game_id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("changed_ms", BigInteger, nullable=False, index=True),
        Column("format", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("next_due_ms", BigInteger),
        Column("finished_ms", BigInteger),
        Column("turns", Integer, nullable=False),
        Column("players", Text, nullable=False),
        Column("winners", Text),
    )
    op.create_table(
        "events",
        Column("game_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("at_ms", BigInteger, nullable=False),
        Column("type", Text, nullable=False),
        Column("turn", Integer),
        Column("seat", Integer),
        Column("rank", Text),
        Column("count", Integer),
        Column("cards", Text),
        Column("lie", Boolean),
        Column("auto", Boolean),
        Column("deadline_ms", BigInteger),
        Column("target", Integer),
        Column("place", Integer),
        Column("reason", Text),
        Column("cpu_reason", Text),
        Column("player_id", Text),
        Column("name", Text),
        Column("level", Text),
        Column("emote", Text),
        Column("settings", Text),
        Column("rematch_id", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seat_tokens",
        Column("game_id", Text, primary_key=True),
        Column("token_hash", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipts",
        Column("game_id", Text, primary_key=True),
        Column("key_hash", Text, primary_key=True),
        Column("body_hash", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "refusals",
        Column("game_id", Text, nullable=False, index=True),
        Column("turn", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("action", Text, nullable=False),
        Column("code", Text, nullable=False),
        Column("detail", Text, nullable=False),
        Column("judged_ms", BigInteger, nullable=False),
        Column("request_id", Text, nullable=False),
    )
