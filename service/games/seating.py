"""Getting a seat and a token for it: by creating a game, by invite, or in a rematch."""

from collections.abc import Sequence
from typing import NamedTuple

from service.engine.refusal import Refusal
from service.engine.rules import MIN_PLAYERS, Rules
from service.games import identity
from service.games.idempotency import Attempt
from service.games.keeper import Keeper, retried
from service.games.visit import Caller, Visit
from service.store import reading
from service.store.writing import SeatToken
from service.table import seats, setup, social, view
from service.table.log import Json
from service.table.state import Table

SOLO_CPUS = ("normal", "normal", "normal")


class NewGame(NamedTuple):
    name: str | None
    cpus: Sequence[str] | None
    lobby: bool
    changes: setup.Changes
    seed: str | None


def create(keeper: Keeper, wish: NewGame, key: str | None) -> Json:
    rules, timing = setup.first_settings(wish.changes, is_room=wish.lobby)
    levels = wish.cpus if wish.cpus is not None else () if wish.lobby else SOLO_CPUS
    _require_possible(wish, rules, len(levels))
    attempt, secret = Attempt("create", key, wish), key or identity.new_secret()
    game_id = identity.game_id_from(secret)
    token = identity.seat_token_from(secret, attempt.route, game_id)

    def insert() -> None:
        if not attempt.is_retry(keeper.database, game_id):
            now = keeper.database.read_clock()
            origin = identity.new_origin(game_id, now, wish.seed, is_room=wish.lobby)
            visit = Visit(Table.new(origin, rules, timing), None, now, [*attempt.receipts(game_id)])
            _open_table(visit, token, wish.name, [(None, level) for level in levels])
            keeper.save(visit)

    retried(insert)
    return _seated(keeper, game_id, token)


def preview(keeper: Keeper, code: str) -> Json:
    return view.preview(keeper.visit(Caller(_invited_to(keeper, code))).table)


def join(keeper: Keeper, code: str, name: str | None, key: str | None) -> Json:
    game_id, attempt = _invited_to(keeper, code), Attempt("join", key, name)
    token = identity.seat_token_from(key or identity.new_secret(), attempt.route, game_id)

    def sit(visit: Visit) -> None:
        if not attempt.is_retry(keeper.database, game_id):
            _seat_person(visit, token, name)
            visit.along += attempt.receipts(game_id)

    keeper.visit(Caller(game_id), sit)
    return _seated(keeper, game_id, token)


def rematch(keeper: Keeper, caller: Caller) -> Json:
    """A seat at the game's one rematch, which the first to ask brings into being."""

    def token_for(game_id: str) -> str:
        return identity.seat_token_from(caller.token or "", "rematch", game_id)

    def offer(visit: Visit) -> None:
        old, seat = visit.table, visit.require_seat()
        if old.rematch_id:
            return
        game_id = identity.game_id_from(identity.new_secret())
        social.offer_rematch(old, game_id, visit.now)
        origin = identity.new_origin(game_id, visit.now, None, is_room=old.origin.is_room)
        new = Visit(Table.new(origin, old.rules, old.timing), None, visit.now)
        cpus = [(cpu.name, cpu.level) for cpu in old.players if cpu.level and not cpu.left]
        _open_table(new, token_for(game_id), old.players[seat].name, cpus)
        visit.along += [new.table, *new.along]

    offered = keeper.visit(caller, offer)
    game_id = offered.table.rematch_id or ""
    token, name = token_for(game_id), offered.table.players[offered.require_seat()].name

    def sit(visit: Visit) -> None:
        found = reading.load(keeper.database, game_id, identity.hashed(token))
        player_id = found and found[1]
        if not player_id:
            _seat_person(visit, token, name)
        elif visit.table.status == "lobby" and visit.table.seat_of(player_id) is None:
            seats.join(visit.table, player_id, name, None, visit.now)  # left, and thought again

    keeper.visit(Caller(game_id), sit)
    return _seated(keeper, game_id, token)


def _open_table(
    visit: Visit, token: str, name: str | None, cpus: Sequence[tuple[str | None, str]]
) -> None:
    _seat_person(visit, token, name)
    for cpu_name, level in cpus:
        seats.join(visit.table, identity.new_player_id(), cpu_name, level, visit.now)
    if not visit.table.origin.is_room:
        seats.start(visit.table, visit.now)


def _seat_person(visit: Visit, token: str, name: str | None) -> None:
    player_id = identity.new_player_id()
    seats.join(visit.table, player_id, name, None, visit.now)
    visit.along.append(SeatToken(visit.table.origin.id, identity.hashed(token), player_id))


def _seated(keeper: Keeper, game_id: str, token: str) -> Json:
    return {"token": token, "game": keeper.show(keeper.visit(Caller(game_id, token)), None)}


def _invited_to(keeper: Keeper, typed: str) -> str:
    code = identity.read_invite_code(typed)
    game_id = code and reading.invited_to(keeper.database, code)
    if not game_id:
        raise Refusal("not_found", "No room has this invite code. Check its 8 characters.")
    return game_id


def _require_possible(wish: NewGame, rules: Rules, cpus: int) -> None:
    if wish.lobby and wish.seed is not None:
        detail = "Only a solo game takes a seed: in a room it would show the host every hand."
        raise Refusal("invalid_request", detail, field="seed")
    fewest, most = 0 if wish.lobby else MIN_PLAYERS - 1, rules.max_players - 1
    if not fewest <= cpus <= most:
        decks = "one deck" if rules.decks == 1 else "two decks"
        detail = f"With {decks}, this table takes {fewest} to {most} CPUs, not {cpus}."
        raise Refusal("invalid_request", detail, field="cpus")
