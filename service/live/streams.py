"""Streams: requests that get a view at once, and another whenever their game has news."""

import time
from collections.abc import Generator

from service.games.access import sparing_profiles
from service.games.draft import Caller
from service.live.holds import Holds, InTurn, WhileHeld
from service.table.log import Json

STREAM_SECONDS = 600
SILENCE_SECONDS = 15


def views(
    holds: Holds, caller: Caller, in_turn: InTurn, while_held: WhileHeld
) -> Generator[Json | None]:
    """Each view has the events since the last one. None marks a long silence.

    A view is made only when the last has been taken, so a slow reader gets fewer of them.
    """
    began = time.monotonic()
    draft = in_turn(lambda: holds.pipeline.run(caller))
    revision = draft.table.stored
    game, waiter = holds.hold(draft, began)
    try:
        with while_held(waiter.dismiss), sparing_profiles(holds.pipeline.database, caller.token):
            view = holds.show_draft(draft, caller.after)
            del draft  # The streams on a game share one copy of it.
            cursor, has_more = view["cursor"], view["cursor"] < view["version"]
            yield view
            sent_at, ends_at = time.monotonic(), began + STREAM_SECONDS
            while not waiter.is_dismissed and (now := time.monotonic()) < ends_at:
                if has_more or game.revision != revision:
                    revision, sent_at = game.revision, now
                    view = holds.show(game, caller.since(cursor))
                    cursor, has_more = view["cursor"], view["cursor"] < view["version"]
                    yield view
                elif now >= sent_at + SILENCE_SECONDS:
                    if game.as_known_to(caller) is None:
                        holds.check_again(game, caller)
                    sent_at = now
                    yield None
                else:
                    holds.wait(game, waiter, min(sent_at + SILENCE_SECONDS, ends_at) - now)
    finally:
        holds.release(game, waiter)
