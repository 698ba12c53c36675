"""A game's kind, said outright, and the edition of the rules that a log's entries follow.

Both columns may be empty, so no row is rewritten and a replica of version 1 can go on inserting.
"""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", Column("kind", Text))
    op.add_column("events", Column("edition", Integer))
    if _is_sqlite():
        op.execute("DROP VIEW admin_games")
    # On PostgreSQL, a view that is replaced keeps its grants.
    op.execute(f"""
        CREATE {"" if _is_sqlite() else "OR REPLACE"} VIEW admin_games AS
        SELECT games.id AS game_id,
            snapshots.status,
            coalesce(games.kind, CASE WHEN games.invite_code IS NULL THEN 'solo' ELSE 'room' END)
                AS kind,
            {_time("games.created_ms")} AS created_at,
            {_time("snapshots.finished_ms")} AS finished_at,
            snapshots.players,
            snapshots.turns,
            snapshots.winners,
            {_time("snapshots.next_due_ms")} AS next_due_at,
            games.invite_code,
            games.created_ms
        FROM games LEFT JOIN snapshots ON snapshots.game_id = games.id""")


def _is_sqlite() -> bool:
    return op.get_bind().dialect.name == "sqlite"


def _time(ms: str) -> str:
    if _is_sqlite():
        return f"strftime('%Y-%m-%dT%H:%M:%fZ', {ms} / 1000.0, 'unixepoch')"
    moment = f"TIMESTAMP 'epoch' + {ms} * INTERVAL '1 millisecond'"
    return f"""to_char({moment}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')"""
