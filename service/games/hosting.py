"""Running a table: its settings, its CPUs, the deal, and leaving."""

from service.engine.refusal import Refusal
from service.games import identity, playing
from service.games.idempotency import Attempt
from service.games.keeper import Keeper
from service.games.visit import Caller, Visit
from service.store import reading
from service.table import seats, setup
from service.table.log import Json


def change_settings(keeper: Keeper, caller: Caller, changes: setup.Changes) -> Json:
    def change(visit: Visit) -> None:
        visit.require_host()
        setup.change(visit.table, changes, visit.now)

    return keeper.show(keeper.visit(caller, change), caller.after)


def add_cpu(keeper: Keeper, caller: Caller, level: str, key: str | None) -> Json:
    attempt = Attempt("cpus", key, level)

    def add(visit: Visit) -> None:
        visit.require_host()
        if not attempt.is_retry(keeper.database, caller.game_id):
            seats.join(visit.table, identity.new_player_id(), None, level, visit.now)
            visit.along += attempt.receipts(caller.game_id)

    keeper.visit(caller, add)
    return playing.look(keeper, caller)  # a retry may have read the game before the first one wrote


def start(keeper: Keeper, caller: Caller) -> Json:
    def deal(visit: Visit) -> None:
        visit.require_host()
        seats.start(visit.table, visit.now)

    return keeper.show(keeper.visit(caller, deal), caller.after)


def remove(keeper: Keeper, caller: Caller, player_id: str) -> None:
    """Leave, or as host remove someone. A repeat changes nothing."""

    def unseat(visit: Visit) -> None:
        table, is_self = visit.table, player_id == visit.player_id
        if not is_self:
            visit.require_host()
        seat = table.seat_of(player_id)
        if seat is None:
            known = identity.is_id(player_id)
            if not (known and reading.ever_joined(keeper.database, caller.game_id, player_id)):
                raise Refusal("not_found", "No player of this game has this id.")
        elif not table.players[seat].left:
            if not is_self:
                seats.require_removable(table, seat)
            seats.leave(table, seat, visit.now)

    keeper.visit(caller, unseat)
