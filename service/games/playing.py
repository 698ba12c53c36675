"""What people do at a table once they are at it."""

from collections.abc import Iterator

from service.engine.refusal import Refusal
from service.games.keeper import Keeper
from service.games.visit import Caller, Visit
from service.store import reading, writing
from service.table import hint as hints
from service.table import judge, social
from service.table import replay as replays
from service.table.judge import Move
from service.table.log import Entry, Json


def look(keeper: Keeper, caller: Caller) -> Json:
    return keeper.show(keeper.visit(caller), caller.after)


def move(keeper: Keeper, caller: Caller, move: Move) -> Json:
    """Play, pass, doubt or let go. After the deal, a refused move is kept for admins."""

    def make(visit: Visit) -> None:
        seat, table = visit.require_seat(), visit.table
        try:
            if judge.is_late(table, move):
                stored = reading.log_of_turn(keeper.database, caller.game_id, move.turn)
                fresh = [entry for entry in table.unstored() if entry.get("turn") == move.turn]
                judge.judge_late(table, seat, move, stored + fresh)
            else:
                judge.make(table, seat, move, visit.now)
        except Refusal as refusal:
            if table.game and refusal.code != "unavailable":  # a lobby's seats can still change
                keeper.save(visit)  # first, since losing this race means judging again
                why = (refusal.code, refusal.detail, visit.now, caller.request_id)
                refused = writing.RefusedMove(caller.game_id, move.turn, seat, move.action, *why)
                writing.note_refusal(keeper.database, refused)
            raise

    return keeper.show(keeper.visit(caller, make), caller.after)


def react(keeper: Keeper, caller: Caller, emote: str) -> Json:
    def send(visit: Visit) -> None:
        social.react(visit.table, visit.require_seat(), emote, visit.now)

    return keeper.show(keeper.visit(caller, send), caller.after)


def hint(keeper: Keeper, caller: Caller) -> Json:
    visit = keeper.visit(caller)
    seat, table = visit.require_seat(), visit.table
    if table.origin.is_room:
        raise Refusal("solo_only", "Hints are for solo games. In a room, you are on your own.")

    def whole_log() -> Iterator[Entry]:
        yield from keeper.log(table, 0, table.version)

    return hints.hint(table, seat, whole_log())


def replay(keeper: Keeper, caller: Caller) -> Json:
    """For a seat or a watcher, once the game is over."""
    table = keeper.visit(caller, lambda visit: replays.require_over(visit.table)).table
    log = keeper.log(table, 0, table.version)
    try:
        created = reading.as_created(keeper.database, caller.game_id)
    except LookupError:
        keeper.load(caller)  # refuses, if a sweep has just deleted the game
        raise
    return replays.replay(created, table, log)
