"""The views for admins: names as text, cards like `7S 7D`, times as RFC 3339 text in UTC.

None of them groups or sorts, so any filter reaches the tables' keys and `LIMIT` answers at once.
A migration that changes a column under them must drop them first and make them again.
"""

from alembic import op

revision = "0002"
down_revision = "0001"

_JOINED_COLUMNS = ("game_id", "seq", "at_ms", "type", "seat", "target", "lie", "cpu_reason")
_DEALS = "found.type = 'dealt'"
_CLOSES_THE_WINDOW = """move.type = 'played' AND found.seq > move.seq
                AND found.type IN ('doubted', 'accepted', 'finished')"""


def upgrade() -> None:
    op.execute(f"""
        CREATE VIEW admin_games AS
        SELECT games.id AS game_id,
            snapshots.status,
            CASE WHEN games.invite_code IS NULL THEN 'solo' ELSE 'room' END AS kind,
            {_time("games.created_ms")} AS created_at,
            {_time("snapshots.finished_ms")} AS finished_at,
            snapshots.players,
            snapshots.turns,
            snapshots.winners,
            {_time("snapshots.next_due_ms")} AS next_due_at,
            games.invite_code,
            games.created_ms
        FROM games LEFT JOIN snapshots ON snapshots.game_id = games.id""")

    taker = "CASE WHEN closing.lie THEN closing.target ELSE closing.seat END"
    op.execute(f"""
        CREATE VIEW admin_turns AS
        SELECT move.game_id,
            move.turn,
            move.seat,
            {_name("move.seat")} AS player,
            CASE move.type WHEN 'played' THEN 'play' ELSE 'pass' END AS action,
            move.rank AS claimed_rank,
            coalesce(move.count, 0) AS card_count,
            move.cards,
            move.lie,
            move.auto AS stand_in,
            {_time("move.at_ms")} AS played_at,
            {_time("move.deadline_ms")} AS deadline_at,
            {_time("closing.at_ms")} AS closed_at,
            closing.seat AS doubter_seat,
            CASE WHEN closing.type = 'doubted' THEN {_name("closing.seat")} END AS doubter,
            CASE WHEN closing.type = 'doubted' THEN {_name(taker)} END AS picked_up_by,
            (SELECT pile.count FROM events AS pile
             WHERE pile.game_id = move.game_id AND pile.seq = closing.seq + 1
                AND closing.type = 'doubted') AS picked_up_count,
            move.cpu_reason,
            closing.cpu_reason AS doubter_reason
        FROM events AS move
        {_join_first("deal", "move", _DEALS)}
        {_join_first("closing", "move", _CLOSES_THE_WINDOW)}
        WHERE move.type IN ('played', 'passed')""")

    op.execute(f"""
        CREATE VIEW admin_refusals AS
        SELECT refusals.game_id,
            refusals.turn,
            refusals.seat,
            {_name("refusals.seat")} AS player,
            refusals.action,
            refusals.code,
            {_time("refusals.judged_ms")} AS judged_at,
            CASE WHEN refusals.code = 'window_closed' THEN refusals.judged_ms - (
                SELECT closing.at_ms FROM events AS closing
                WHERE closing.game_id = refusals.game_id AND closing.turn = refusals.turn
                    AND closing.type IN ('doubted', 'accepted')
                ORDER BY closing.seq LIMIT 1) END AS late_by_ms,
            refusals.request_id,
            refusals.detail
        FROM refusals
        {_join_first("deal", "refusals", _DEALS)}""")


def _is_sqlite() -> bool:
    return op.get_bind().dialect.name == "sqlite"


def _time(ms: str) -> str:
    if _is_sqlite():
        return f"strftime('%Y-%m-%dT%H:%M:%fZ', {ms} / 1000.0, 'unixepoch')"
    moment = f"TIMESTAMP 'epoch' + {ms} * INTERVAL '1 millisecond'"
    return f"""to_char({moment}, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')"""


def _name(seat: str) -> str:
    """The `dealt` events follow each other by seat, from the one joined as `deal`."""
    return f"""(
                SELECT dealt.name FROM events AS dealt
                WHERE dealt.game_id = deal.game_id AND dealt.seq = deal.seq + {seat})"""


def _join_first(alias: str, row: str, condition: str) -> str:
    """Join the first event of the row's game that meets a condition: a short walk along the key."""
    first = f"""FROM events AS found
            WHERE found.game_id = {row}.game_id AND {condition}
            ORDER BY found.seq LIMIT 1"""
    if _is_sqlite():
        return f"""LEFT JOIN events AS {alias}
            ON {alias}.game_id = {row}.game_id AND {alias}.seq = (SELECT found.seq {first})"""
    columns = ", ".join(f"found.{name}" for name in _JOINED_COLUMNS)
    return f"LEFT JOIN LATERAL (SELECT {columns} {first}) AS {alias} ON true"
