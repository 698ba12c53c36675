"""The record of admins' changes, five more views, and the seats of the games already stored.

No view is remade, so every grant stays. Like the first three, these neither group nor sort.
"""

import json
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Text, text

revision = "0008"
down_revision = "0007"

_OLD_SNAPSHOTS = text("""
    SELECT game_id, state FROM snapshots WHERE format = 1 AND game_id > :after
    ORDER BY game_id LIMIT 500""")
_ADD_SEAT = text("""
    INSERT INTO dealt_seats (game_id, player_id, seat, name, level, has_left, place, gave_up)
    VALUES (:game_id, :player_id, :seat, :name, :level, :has_left, :place, :gave_up)
    ON CONFLICT DO NOTHING""")


def upgrade() -> None:
    op.create_table(
        "admin_log",
        Column("done_ms", BigInteger, nullable=False, index=True),
        Column("action", Text, nullable=False),
        Column("game_id", Text, index=True),
        Column("profile_id", Text, index=True),
        Column("reason", Text),
    )
    dealt_ms = """(
        SELECT at_ms FROM events WHERE events.game_id = seats.game_id AND events.type = 'dealt'
        ORDER BY events.seq LIMIT 1)"""
    op.execute(f"""
        CREATE VIEW admin_seats AS
        SELECT seats.game_id,
            seats.seat,
            seats.player_id,
            linked.profile_id,
            seats.name AS player,
            CASE WHEN seats.level IS NULL THEN 'human' ELSE 'cpu' END AS kind,
            seats.level,
            seats.place,
            seats.has_left,
            {_time(dealt_ms)} AS dealt_at,
            linked.rating_change
        FROM dealt_seats AS seats
        LEFT JOIN profile_seats AS linked
            ON linked.game_id = seats.game_id AND linked.player_id = seats.player_id""")
    op.execute(f"""
        CREATE VIEW admin_profiles AS
        SELECT id AS profile_id,
            coalesce(name, 'Player') AS name,
            {_time("created_ms")} AS created_at,
            CAST(round(1500 + 40 * (mu - 25)) AS INTEGER) AS rating,
            rated_games,
            is_banned AS banned,
            {_time("used_ms")} AS used_at,
            games,
            wins
        FROM player_profiles""")
    op.execute(f"""
        CREATE VIEW admin_reports AS
        SELECT game_id, reporter, player, player_id, profile_id, reason,
            {_time("reported_ms")} AS reported_at,
            reporter_id,
            reported_ms
        FROM player_reports""")
    op.execute(f"""
        CREATE VIEW admin_actions AS
        SELECT {_time("done_ms")} AS done_at, action, game_id, profile_id, reason, done_ms
        FROM admin_log""")
    op.execute("""
        CREATE VIEW admin_discards AS
        SELECT game_id, turn, count AS card_count, cards FROM events WHERE type = 'discarded'""")

    connection, after = op.get_bind(), ""
    while page := connection.execute(_OLD_SNAPSHOTS, {"after": after}).all():
        if seats := [seat for game_id, state in page for seat in _readable_seats(game_id, state)]:
            connection.execute(_ADD_SEAT, seats)
        after = page[-1][0]


def _readable_seats(game_id: str, state: str) -> list[dict[str, Any]]:
    """A damaged snapshot must not stop the upgrade. Its seats come when it is rebuilt."""
    try:
        return list(_seats(game_id, json.loads(state)))
    except (ValueError, LookupError, TypeError, AttributeError):
        return []


def _seats(game_id: str, state: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """From a snapshot in format 1."""
    if not (game := state["game"]):
        return
    places = {seat: place for place, seat in enumerate(game["out"], 1)} if game["ended"] else {}
    if game["ended"] not in (None, "abandoned"):
        held = {s: len(hand.split()) for s, hand in enumerate(game["hands"]) if s not in places}
        for seat, cards in held.items():
            places[seat] = len(game["out"]) + 1 + sum(other < cards for other in held.values())
    for seat, (player_id, name, level, has_left, *_) in enumerate(state["players"]):
        yield {
            "game_id": game_id,
            "player_id": str(player_id),
            "seat": seat,
            "name": str(name),
            "level": None if has_left else level and str(level),
            "has_left": bool(has_left),
            "place": places.get(seat),
            "gave_up": bool(has_left and level),
        }


def _time(ms: str) -> str:
    if op.get_bind().dialect.name == "sqlite":
        return f"strftime('%Y-%m-%dT%H:%M:%fZ', {ms} / 1000.0, 'unixepoch')"
    moment = f"TIMESTAMP 'epoch' + {ms} * INTERVAL '1 millisecond'"
    return f"""to_char({moment}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')"""
