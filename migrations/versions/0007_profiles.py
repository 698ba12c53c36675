"""Profiles with their tokens, seats and ratings, matches, reports, and tokens that can be stopped.

The new columns may be empty or have a default, so a replica of version 1 can go on inserting.
"""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text, text

revision = "0007"
down_revision = "0006"

_FIGURES = ("games", "wins", "plays", "lies", "lies_caught", "doubts", "right_doubts")


def upgrade() -> None:
    op.add_column("games", Column("starts_ms", BigInteger))
    op.add_column("snapshots", Column("revocations", Integer, nullable=False, server_default="0"))
    op.add_column("events", Column("profile_id", Text))
    op.add_column("removed_players", Column("profile_id", Text))
    op.add_column("removed_players", Column("invite_code", Text))
    op.add_column("seat_tokens", Column("profile_id", Text))
    op.add_column("seat_tokens", Column("epoch", Integer))
    op.add_column("seat_tokens", Column("is_stopped", Boolean))
    op.create_table(
        "player_profiles",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("epoch", Integer, nullable=False),
        Column("name", Text),
        Column("created_ms", BigInteger, nullable=False),
        Column("used_ms", BigInteger, nullable=False),
        Column("is_banned", Boolean, nullable=False),
        Column("is_erasing", Boolean, nullable=False),
        Column("link_code_hash", Text, unique=True, index=True),
        Column("link_expires_ms", BigInteger),
        Column("match_id", Text),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("rated_games", Integer, nullable=False),
        *(Column(name, Integer, nullable=False) for name in _FIGURES),
    )
    for name, games in (("rated", "> 0"), ("established", ">= 10")):
        only = text(f"rated_games {games} AND NOT is_banned")
        op.create_index(
            f"ix_profiles_{name}",
            "player_profiles",
            ["mu", "id"],
            sqlite_where=only,
            postgresql_where=only,
        )
    op.create_table(
        "profile_tokens",
        Column("token_hash", Text, primary_key=True),
        Column("profile_id", Text, index=True),
        Column("epoch", Integer),
        Column("body_hash", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "profile_seats",
        Column("game_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("profile_id", Text, nullable=False),
        Column("created_ms", BigInteger, nullable=False),
        Column("status", Text, nullable=False),
        Column("rated_place", Integer),
        Column("rated_version", Integer),
        Column("rating_change", Integer),
        sqlite_with_rowid=False,
    )
    by_age = ["created_ms", "game_id"]
    is_seated = text("status NOT IN ('left', 'expected')")
    op.create_index(
        "ix_profile_seats_newest",
        "profile_seats",
        ["profile_id", *by_age],
        sqlite_where=is_seated,
        postgresql_where=is_seated,
    )
    op.create_index("ix_profile_seats_status", "profile_seats", ["profile_id", "status", *by_age])
    op.create_table(
        "open_matches",
        Column("rule_set", Text, primary_key=True),
        Column("game_id", Text, nullable=False),
    )
    op.create_table(
        "player_reports",
        Column("game_id", Text, primary_key=True),
        Column("reporter_id", Text, primary_key=True),
        Column("player_id", Text, primary_key=True, index=True),
        Column("reporter", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("profile_id", Text, index=True),
        Column("reason", Text, nullable=False),
        Column("reported_ms", BigInteger, nullable=False, index=True),
    )
