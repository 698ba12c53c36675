"""Webhook messages, and an index that finds the rooms with a step due.

A snapshot with no kind counts as a room until it is next written, so no row is rewritten here.
"""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text, text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("snapshots", Column("kind", Text))
    is_a_running_room = text("next_due_ms IS NOT NULL AND coalesce(kind, '') <> 'solo'")
    op.create_index(
        "ix_snapshots_due_rooms",
        "snapshots",
        ["next_due_ms"],
        sqlite_where=is_a_running_room,
        postgresql_where=is_a_running_room,
    )
    op.create_table(
        "webhook_messages",
        Column("id", Text, primary_key=True),
        Column("game_id", Text, nullable=False, index=True),
        Column("body", Text, nullable=False),
        Column("stored_ms", BigInteger, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("due_ms", BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "webhook_in_use",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("min_wait_seconds", BigInteger, nullable=False),
    )
