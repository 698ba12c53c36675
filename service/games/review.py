"""Looking back at a game, with nothing hidden."""

from service.games.keeper import Keeper
from service.games.visit import Caller
from service.store import reading
from service.table import replay as replays
from service.table.log import Json


def replay(keeper: Keeper, caller: Caller) -> Json:
    table = keeper.visit(caller, lambda visit: replays.require_over(visit.table)).table
    created = reading.as_created(keeper.database, caller.game_id)
    return replays.replay(created, table, keeper.log(table, 0, table.version))
