"""Replacing a player's name wherever a series holds it, for an admin or for an erasure."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from service.games.draft import Draft
from service.games.loading import NoSuchGame
from service.games.pipeline import Pipeline, retried
from service.store import rewriting, series
from service.store.errors import Conflict
from service.store.records import Row
from service.table import corrections, seats
from service.table.state import Table

GAMES_PER_COMMIT = 25


class Renaming(NamedTuple):
    player_id: str
    name: str
    unlink: bool = False  # If so, the seat's profile is taken out too.


def default_name(table: Table, player_id: str) -> str:
    """`PlayerN`, by the seat's number where that is free. Asking again gives the same."""
    taken = {player.name for player in table.players if player.id != player_id}
    first = (table.seat_of(player_id) or 0) + 1
    return next(name for number in count(first) if (name := f"Player{number}") not in taken)


def rename(
    pipeline: Pipeline, table: Table, renaming: Renaming, along: Sequence[Row] = ()
) -> Iterator[int]:
    """Do it in every game of the table's series, and give the number changed by each commit.

    `along` is stored with the first change. The table's own game is done last, so that work which
    was interrupted can be taken up again from there.
    """
    done = set[str]()

    def remaining() -> list[str]:
        game_ids = series.games_naming(pipeline.database, table.origin, renaming.player_id)
        return sorted((key for key in game_ids if key not in done), key=table.origin.id.__eq__)

    def next_batch() -> int | None:
        """The number of games that it changed, or None if there are no more."""
        if not (game_ids := remaining()):
            return None
        drafts = [*_rewritten(pipeline, game_ids[:GAMES_PER_COMMIT], renaming)]
        if remaining() != game_ids:  # A rematch has opened, and has copied the old name.
            raise Conflict
        if drafts:
            first, *others = drafts
            first.along += [record for other in others for record in (other.table, *other.along)]
            first.along += along
            pipeline.commit(first)
        done.update(game_ids[:GAMES_PER_COMMIT])
        return len(drafts)

    while (changed := retried(next_batch)) is not None:
        if changed:
            along = ()
            yield changed


def _rewritten(pipeline: Pipeline, game_ids: Sequence[str], renaming: Renaming) -> Iterator[Draft]:
    for game_id in game_ids:
        with suppress(NoSuchGame):
            # What the clock has done is committed first, so that every name is in a stored row.
            draft = pipeline.open(game_id)
            if _rewrite(pipeline, draft, renaming):
                yield draft


def _rewrite(pipeline: Pipeline, draft: Draft, renaming: Renaming) -> bool:
    """False if the game needs no change."""
    (player_id, name, unlink), table, database = renaming, draft.table, pipeline.database
    held = rewriting.stored_names(database, table, player_id)
    is_linked = unlink and rewriting.is_linked(database, table.origin.id, player_id)
    if held <= {name} and not is_linked:
        return False
    corrections.rename(table, player_id, name, draft.now)
    draft.along += rewriting.renaming(database, table, player_id, name)
    draft.along += rewriting.renaming_in_messages(
        database, table.origin.id, player_id, name, unlink=unlink
    )
    if unlink:
        if (seat := table.seat_of(player_id)) is not None:
            table.players[seat].profile_id = None
            if table.game and not table.players[seat].left:  # Then no rematch expects them.
                seats.leave(table, seat, draft.now)
        seats.decline(table, player_id, draft.now)
        draft.along += rewriting.unlinking(table.origin.id, player_id)
    return True
