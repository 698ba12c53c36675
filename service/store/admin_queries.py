"""What admins read. Many games come a page at a time, so memory and transactions stay small."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Boolean,
    ColumnClause,
    ColumnElement,
    Executable,
    TableClause,
    Text,
    bindparam,
    column,
    exists,
    func,
    or_,
    select,
    table,
)

from service.store.database import Database
from service.store.schema import events, games, snapshots
from service.table.log import Json
from service.table.moments import Moment

GAMES_PER_PAGE = 100

COLUMNS = {
    "games": "game_id status kind created_at finished_at players turns winners next_due_at "
    "invite_code created_ms",
    "turns": "game_id turn seat player action claimed_rank card_count cards lie stand_in played_at "
    "deadline_at closed_at doubter_seat doubter picked_up_by picked_up_count cpu_reason "
    "doubter_reason",
    "refusals": "game_id turn seat player action code judged_at late_by_ms request_id detail",
}


def _column(name: str) -> ColumnClause[Any]:
    return column(name, Boolean if name in ("lie", "stand_in") else None)  # SQLite gives 0 and 1


VIEWS: dict[str, TableClause] = {
    name: table(f"admin_{name}", *map(_column, names.split())) for name, names in COLUMNS.items()
}
_ROWS_OF_GAMES = {
    name: select(VIEWS[name])
    .where(VIEWS[name].c.game_id.in_(bindparam("game_ids", expanding=True)))
    .order_by(order)
    for name, order in {"games": "game_id", "turns": "turn", "refusals": "judged_at"}.items()
}


class Selection(NamedTuple):
    """Which games. A part that is left out allows any."""

    statuses: Sequence[str] = ()
    since: Moment | None = None  # This and `before` are times of creation.
    before: Moment | None = None
    player: str | None = None  # It is part of a name, in any case.


def page(
    database: Database, selection: Selection, size: int, after: Json | None, *, newest_first: bool
) -> list[Json]:
    """Rows of `admin_games`, following the row `after`."""
    view = VIEWS["games"].c
    query = select(*view).where(*_conditions(selection)).limit(size)
    if newest_first:
        query = query.order_by(view.created_ms.desc(), view.game_id.desc())
    else:
        query = query.order_by(view.created_ms, view.game_id)
    if after:
        moment, game_id = after["created_ms"], after["game_id"]
        if newest_first:
            beyond = or_(view.created_ms < moment, view.game_id < game_id)
            query = query.where(view.created_ms <= moment, beyond)
        else:
            beyond = or_(view.created_ms > moment, view.game_id > game_id)
            query = query.where(view.created_ms >= moment, beyond)
    return _read(database, query)


def pages(database: Database, selection: Selection) -> Iterator[list[Json]]:
    """Every selected row of `admin_games`, oldest first."""
    last = None
    while found := page(database, selection, GAMES_PER_PAGE, last, newest_first=False):
        yield found
        last = found[-1]


def rows(database: Database, view_name: str, *game_ids: str) -> list[Json]:
    """These games' rows of a view, game by game."""
    found = _read(database, _ROWS_OF_GAMES[view_name], game_ids=game_ids)
    return sorted(found, key=lambda row: game_ids.index(row["game_id"]))


def snapshot_row(database: Database, game_id: str) -> Json | None:
    found = _read(database, select(snapshots).where(snapshots.c.game_id == game_id))
    return found[0] if found else None


def snapshots_without_a_game(database: Database) -> list[str]:
    """None, unless rows were deleted by hand."""
    has_game = exists().where(games.c.id == snapshots.c.game_id)
    return [row[0] for row in database.read(select(snapshots.c.game_id).where(~has_game))]


def seating(database: Database, game_id: str) -> list[Json]:
    """The events that say who sat where."""
    log = events.c
    query = select(log.type, log.seat, log.player_id, log.name, log.level, log.cards, log.at)
    query = query.where(log.game_id == game_id, log.type.in_(("joined", "left", "dealt")))
    return _read(database, query.order_by(log.seq))


def dealt_at(database: Database, game_ids: Sequence[str]) -> dict[str, Moment]:
    log = events.c
    deals = select(log.game_id, log.at).filter_by(type="dealt", seat=0)
    return {row[0]: row[1] for row in database.read(deals.where(log.game_id.in_(game_ids)))}


def move_counts(database: Database, game_ids: Sequence[str]) -> list[Json]:
    """For each game and seat, its plays and its doubts, split by whether the play was a lie."""
    log = events.c
    kinds = (log.game_id, log.type, log.seat, log.target, log.lie)
    query = select(*kinds, func.count().label("times")).group_by(*kinds)
    return _read(
        database, query.where(log.game_id.in_(game_ids), log.type.in_(("played", "doubted")))
    )


def _conditions(selection: Selection) -> Iterator[ColumnElement[bool]]:
    view = VIEWS["games"].c
    if selection.statuses:
        yield view.status.in_(selection.statuses)
    if selection.since is not None:
        yield view.created_ms >= selection.since
    if selection.before is not None:
        yield view.created_ms < selection.before
    if selection.player:
        yield view.players.cast(Text).icontains(selection.player, autoescape=True)


def _read(database: Database, query: Executable, **values: object) -> list[Json]:
    found = database.read(query, **values)
    names = [str(name) for name in found[0]._fields] if found else []
    return [dict(zip(names, row, strict=True)) for row in found]
