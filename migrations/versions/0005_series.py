"""Series of games, their seats and removals, and invite codes that can be replaced.

The new columns may be empty, so no row is rewritten and a replica of version 1 can go on inserting.
A stored game gets its seats when it is next opened.
"""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("games", Column("first_game_id", Text))
    op.add_column("games", Column("number", Integer))
    op.add_column("games", Column("expected", Text))
    is_rematch = text("first_game_id IS NOT NULL")
    op.create_index(
        "ix_games_series",
        "games",
        ["first_game_id", "number"],
        sqlite_where=is_rematch,
        postgresql_where=is_rematch,
    )
    op.create_table(
        "old_invites",
        Column("code", Text, primary_key=True),
        Column("game_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "dealt_seats",
        Column("game_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("level", Text),
        Column("has_left", Boolean, nullable=False),
        Column("place", Integer),
        Column("gave_up", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "removed_players",
        Column("game_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        sqlite_with_rowid=False,
    )
