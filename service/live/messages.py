"""What the operator's webhook is told. A message holds only what a watcher could see."""

import secrets
from collections.abc import Iterator, Sequence
from functools import partial

import orjson

from service.games.draft import Caller, Draft
from service.games.loading import NoSuchGame
from service.games.pipeline import Pipeline
from service.store import outbox
from service.store.records import Row
from service.table import schedule, view
from service.table.log import Entry, Json
from service.table.moments import SECOND, Moment, rfc3339
from service.table.state import Table


def store_with_commits(pipeline: Pipeline, min_wait_seconds: int) -> None:
    pipeline.row_makers.append(partial(_messages, min_wait_seconds))


def is_still_true(pipeline: Pipeline, body: str) -> bool:
    """False for a message about a wait that has ended."""
    message = orjson.loads(body)
    if message["type"] != "game.waiting":
        return True
    data = message["data"]
    try:
        table = pipeline.run(Caller(data["game_id"])).table
    except NoSuchGame:
        return False
    wait = _wait(table)
    return wait is not None and all(wait[name] == data[name] for name in ("turn", "phase"))


def _messages(min_wait_seconds: int, draft: Draft, entries: Sequence[Entry]) -> Iterator[Row]:
    table = draft.table
    if not table.origin.is_room:
        return
    happened = {entry["type"]: entry["at"] for entry in entries}
    if "reported" in happened:
        report = {"player_id": entries[0]["player_id"], "reason": entries[0]["reason"]}
        yield _message(draft, "player.reported", happened["reported"], report)
    if "dealt" in happened:
        yield _message(draft, "game.started", happened["dealt"], {})
    if "finished" in happened and table.game:
        yield _message(draft, "game.finished", happened["finished"], {})
    elif "turn_started" in happened or "played" in happened:
        started_at, deadline = table.wait.started_at, table.wait.deadline
        is_long = deadline and deadline - started_at >= min_wait_seconds * SECOND
        # While a game is being caught up, most of its waits are already over.
        if is_long and not schedule.is_due(table, draft.now) and (wait := _wait(table)):
            yield _message(draft, "game.waiting", started_at, wait)


def _wait(table: Table) -> Json | None:
    if table.is_over or not (table.game and table.wait.deadline and table.waiting_for()):
        return None
    return {
        "turn": table.game.turn,
        "phase": "challenge" if table.game.play else "play",
        "waiting_for": table.waiting_for(),
        "deadline": rfc3339(table.wait.deadline),
    }


def _message(draft: Draft, kind: str, at: Moment, more: Json) -> Row:
    table, outline = draft.table, view.outline(draft.table)
    data = {
        "game_id": table.origin.id,
        "version": table.version,
        "kind": table.origin.kind,
        "status": outline["status"],
        "seats": outline["seats"],
        **more,
    }
    body = orjson.dumps({"type": kind, "timestamp": rfc3339(at), "data": data}).decode()
    return outbox.new_message(f"msg_{secrets.token_hex(16)}", table.origin.id, body, draft.now)
