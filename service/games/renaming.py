"""Replacing a player's name wherever a series holds it, for an admin or for an erasure."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

from service.games.draft import Draft
from service.games.loading import NoSuchGame
from service.games.pipeline import Pipeline, retried
from service.store import rewriting, series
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
    game_ids = series.games_naming(pipeline.database, table.origin, renaming.player_id)
    game_ids.sort(key=lambda game_id: game_id == table.origin.id)
    for start in range(0, len(game_ids), GAMES_PER_COMMIT):
        batch = game_ids[start : start + GAMES_PER_COMMIT]
        if changed := retried(partial(_rename_together, pipeline, batch, renaming, along)):
            along = ()
            yield changed


def _rename_together(
    pipeline: Pipeline, game_ids: Sequence[str], renaming: Renaming, along: Sequence[Row]
) -> int:
    drafts = []
    for game_id in game_ids:
        with suppress(NoSuchGame):
            # What the clock has done is committed first, so that every name is in a stored row.
            draft = pipeline.open(game_id)
            if _rewrite(pipeline, draft, renaming):
                drafts.append(draft)
    if drafts:
        first, *others = drafts
        first.along += [record for other in others for record in (other.table, *other.along)]
        first.along += along
        pipeline.commit(first)
    return len(drafts)


def _rewrite(pipeline: Pipeline, draft: Draft, renaming: Renaming) -> bool:
    """False if the game needs no change."""
    (player_id, name, unlink), table, database = renaming, draft.table, pipeline.database
    held = rewriting.logged_names(database, table.origin.id, player_id)
    held |= {guest.name for guest in table.origin.expected or () if guest.id == player_id}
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
        seats.decline(table, player_id, draft.now)
        draft.along += rewriting.unlinking(table.origin.id, player_id)
    return True
