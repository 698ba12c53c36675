"""What people do at a table once they are at it."""

from collections.abc import Iterator

from service.engine.refusal import Refusal
from service.games.draft import Caller, Draft
from service.games.pipeline import Pipeline
from service.history import replay as replays
from service.store import reading, writing
from service.table import hint as hints
from service.table import person_moves, social
from service.table.log import Entry, Json
from service.table.person_moves import Move


def look(pipeline: Pipeline, caller: Caller) -> Json:
    return pipeline.show(pipeline.run(caller), caller.after)


def move(pipeline: Pipeline, caller: Caller, move: Move) -> Json:
    """Play, pass, doubt or let go. After the deal, a refused move is kept for admins."""

    def make(draft: Draft) -> None:
        seat, table = draft.require_seat(), draft.table
        try:
            if person_moves.is_late(table, move):
                stored = reading.log_of_turn(pipeline.database, caller.game_id, move.turn)
                fresh = [entry for entry in table.unstored() if entry.get("turn") == move.turn]
                person_moves.judge_late(table, seat, move, stored + fresh)
            else:
                person_moves.make(table, seat, move, draft.now)
        except Refusal as refusal:
            if table.game and refusal.code != "unavailable":  # a lobby's seats can still change
                pipeline.save(draft)  # first, since losing this race means judging again
                why = (refusal.code, refusal.detail, draft.now, caller.request_id)
                refused = writing.RefusedMove(caller.game_id, move.turn, seat, move.action, *why)
                writing.note_refusal(pipeline.database, refused)
            raise

    return pipeline.show(pipeline.run(caller, make), caller.after)


def react(pipeline: Pipeline, caller: Caller, emote: str) -> Json:
    def send(draft: Draft) -> None:
        social.react(draft.table, draft.require_seat(), emote, draft.now)

    return pipeline.show(pipeline.run(caller, send), caller.after)


def hint(pipeline: Pipeline, caller: Caller) -> Json:
    draft = pipeline.run(caller)
    seat, table = draft.require_seat(), draft.table
    if table.origin.is_room:
        raise Refusal("solo_only", "Hints are for solo games. In a room, you are on your own.")

    def whole_log() -> Iterator[Entry]:
        yield from pipeline.log(table, 0, table.version)

    return hints.hint(table, seat, whole_log())


def replay(pipeline: Pipeline, caller: Caller) -> Json:
    """For a seat or a watcher, once the game is over."""
    table = pipeline.run(caller, lambda draft: replays.require_over(draft.table)).table
    log = pipeline.log(table, 0, table.version)
    try:
        created = reading.as_created(pipeline.database, caller.game_id)
    except LookupError:
        pipeline.load(caller)  # refuses, if a sweep has just deleted the game
        raise
    return replays.replay(created, table, log)
