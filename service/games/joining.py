"""Getting a seat and a token for it: by creating a game, by invite, or in a rematch."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from service.engine.refusal import Refusal
from service.engine.rules import MIN_PLAYERS, Rules
from service.games import tokens
from service.games.draft import Caller, Draft
from service.games.idempotency import Attempt
from service.games.pipeline import Pipeline, retried
from service.store import reading, writing
from service.table import seats, setup, social, view
from service.table.log import Json
from service.table.state import Kind, Status, Table

SOLO_CPUS = ("normal", "normal", "normal")
MAX_JOINS = 100  # Each join and each leaving is an event, and a lobby's log must stay bounded.

_NO_ROOM = ("not_found", "No room has this invite code. Check its 8 characters.")
_NO_REMATCH = ("wrong_status", "This game's rematch ended long ago, and has been deleted.")


class NewGame(NamedTuple):
    name: str | None
    cpus: Sequence[str] | None
    lobby: bool
    changes: setup.Changes
    seed: str | None


def create(pipeline: Pipeline, wish: NewGame, key: str | None) -> Json:
    rules, timing = setup.first_settings(wish.changes, is_room=wish.lobby)
    levels = wish.cpus if wish.cpus is not None else () if wish.lobby else SOLO_CPUS
    _require_possible(wish, rules, len(levels))
    attempt = Attempt("create", key, wish._asdict() | {"changes": None} | wish.changes._asdict())
    secret = key or tokens.new_secret()
    game_id = tokens.game_id_from(secret)
    token = tokens.seat_token_from(secret, attempt.route, game_id)

    def insert() -> None:
        if not attempt.is_retry(pipeline.database, game_id):
            now, kind = pipeline.database.read_clock(), Kind.ROOM if wish.lobby else Kind.SOLO
            table = Table.new(tokens.new_origin(game_id, kind, now, wish.seed), rules, timing)
            draft = Draft(table, None, now, along=[*attempt.receipts(game_id)])
            _open_table(draft, token, wish.name, [(None, level) for level in levels])
            pipeline.commit(draft)

    retried(insert)
    return _seated(pipeline, game_id, token)


def preview(pipeline: Pipeline, code: str) -> Json:
    with _if_deleted(*_NO_ROOM):
        return view.preview(pipeline.run(Caller(_invited_to(pipeline, code))).table)


def join(pipeline: Pipeline, code: str, name: str | None, key: str | None) -> Json:
    game_id, attempt = _invited_to(pipeline, code), Attempt("join", key, {"name": name})
    token = tokens.seat_token_from(key or tokens.new_secret(), attempt.route, game_id)

    def sit(draft: Draft) -> None:
        if not attempt.is_retry(pipeline.database, game_id):
            _seat_person(draft, token, name)
            draft.along += attempt.receipts(game_id)

    with _if_deleted(*_NO_ROOM):
        pipeline.run(Caller(game_id), sit)
        return _seated(pipeline, game_id, token)


def rematch(pipeline: Pipeline, caller: Caller, before_creating: Callable[[], None]) -> Json:
    """A seat at the game's one rematch, which the first to ask brings into being.

    `before_creating` is called if this caller is the first, and may refuse.
    """

    def token_for(game_id: str) -> str:
        return tokens.seat_token_from(caller.token or "", "rematch", game_id)

    def offer(draft: Draft) -> None:
        old, seat = draft.table, draft.require_seat()
        if old.rematch_id:
            return
        game_id = tokens.game_id_from(tokens.new_secret())
        social.offer_rematch(old, game_id, draft.now)
        before_creating()
        origin = tokens.new_origin(game_id, old.origin.kind, draft.now, None)
        new = Draft(Table.new(origin, old.rules, old.timing), None, draft.now)
        cpus = [(cpu.name, cpu.level) for cpu in old.players if cpu.level and not cpu.left]
        _open_table(new, token_for(game_id), old.players[seat].name, cpus)
        draft.along += [new.table, *new.along]

    offered = pipeline.run(caller, offer)
    game_id = offered.table.rematch_id or ""
    token, name = token_for(game_id), offered.table.players[offered.require_seat()].name

    def sit(draft: Draft) -> None:
        found = reading.stored_game(pipeline.database, game_id, tokens.hashed(token))
        player_id = found and found.player_id
        if not player_id:
            _seat_person(draft, token, name)
        elif draft.table.status is Status.LOBBY and draft.table.seat_of(player_id) is None:
            take_seat(draft, player_id, name, None)  # They had left, and thought again.

    with _if_deleted(*_NO_REMATCH):
        pipeline.run(Caller(game_id), sit)
        return _seated(pipeline, game_id, token)


def take_seat(draft: Draft, player_id: str, name: str | None, level: str | None) -> None:
    """Seat a person or a CPU. The limit is kept here, so that older logs beyond it still open."""
    seats.join(draft.table, player_id, name, level, draft.now)
    if draft.table.joins > MAX_JOINS:
        detail = f"Seats at this table have been taken {MAX_JOINS} times. Deal, or open a new room."
        raise Refusal("limit_reached", detail)


def _open_table(
    draft: Draft, token: str, name: str | None, cpus: Sequence[tuple[str | None, str]]
) -> None:
    _seat_person(draft, token, name)
    for cpu_name, level in cpus:
        take_seat(draft, tokens.new_player_id(), cpu_name, level)
    if not draft.table.origin.is_room:
        seats.start(draft.table, draft.now)


def _seat_person(draft: Draft, token: str, name: str | None) -> None:
    player_id = tokens.new_player_id()
    take_seat(draft, player_id, name, None)
    draft.along.append(writing.seat_token(draft.table.origin.id, tokens.hashed(token), player_id))


def _seated(pipeline: Pipeline, game_id: str, token: str) -> Json:
    return {"token": token, "game": pipeline.show(pipeline.run(Caller(game_id, token)), None)}


def _invited_to(pipeline: Pipeline, typed: str) -> str:
    code = tokens.read_invite_code(typed)
    game_id = code and reading.invited_to(pipeline.database, code)
    if not game_id:
        raise Refusal(*_NO_ROOM)
    return game_id


@contextmanager
def _if_deleted(code: str, detail: str) -> Iterator[None]:
    """The caller sent no token for the game in this block, so no token can be blamed."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "token_invalid":
            raise Refusal(code, detail) from None
        raise


def _require_possible(wish: NewGame, rules: Rules, cpus: int) -> None:
    if wish.lobby and wish.seed is not None:
        detail = "Only a solo game takes a seed: in a room it would show the host every hand."
        raise Refusal("invalid_request", detail, field="seed")
    fewest, most = 0 if wish.lobby else MIN_PLAYERS - 1, rules.max_players - 1
    if not fewest <= cpus <= most:
        decks = "one deck" if rules.decks == 1 else "two decks"
        detail = f"With {decks}, this table takes {fewest} to {most} CPUs, not {cpus}."
        raise Refusal("invalid_request", detail, field="cpus")
