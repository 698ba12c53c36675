"""Giving someone a seat and a token for it, however they came to the table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from service.engine.refusal import Refusal
from service.games import tokens
from service.games.draft import Caller, Draft
from service.games.pipeline import Pipeline
from service.store import writing
from service.table import names, seats
from service.table.log import Json
from service.table.state import Player

MAX_JOINS = 100  # Each join and each leaving is an event, and a lobby's log must stay bounded.


def take_seat(draft: Draft, player_id: str, name: str | None, level: str | None = None) -> None:
    """Seat a person or a CPU. These checks are kept here, so that older logs still open."""
    if level is None:
        seats.require_not_kept(draft.table, player_id, draft.now)
    seats.join(draft.table, player_id, names.drawn(name), level, draft.now)
    if draft.table.joins > MAX_JOINS:
        detail = f"Seats at this table have been taken {MAX_JOINS} times. Deal, or open a new room."
        raise Refusal("limit_reached", detail)


def give_token(draft: Draft, player_id: str, token: str) -> None:
    draft.along.append(writing.seat_token(draft.table.origin.id, tokens.hashed(token), player_id))


def open_table(
    draft: Draft, token: str, player_id: str, name: str | None, cpus: Sequence[Player]
) -> None:
    """Seat a new game's first person and its CPUs, and deal if it is a solo game."""
    take_seat(draft, player_id, name)
    give_token(draft, player_id, token)
    for cpu in cpus:
        take_seat(draft, cpu.id, cpu.name, cpu.level)
    if not draft.table.origin.is_room:
        seats.start(draft.table, draft.now)


def admission(pipeline: Pipeline, game_id: str, token: str) -> Json:
    return {"token": token, "game": pipeline.show(pipeline.run(Caller(game_id, token)), None)}


@contextmanager
def if_deleted(code: str, detail: str) -> Iterator[None]:
    """The caller sent no token for the game in this block, so no token can be blamed."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "token_invalid":
            raise Refusal(code, detail) from None
        raise
