"""Life around the table: CPUs, the deal, leaving and reactions."""

from flask import Response

from service.api.answers import view_answer
from service.api.auth import GAME_TOKEN
from service.api.blueprint import Routes
from service.api.schemas.requests import Cursor, Idempotency, NewCpu, Reaction
from service.api.schemas.view import Game
from service.api.wiring import pipeline
from service.games import hosting, playing
from service.games.draft import Caller
from service.table.log import Json

routes = Routes("rooms", __name__, url_prefix="/v1", description="Run a table of friends.")

_HOST = ["host_only", "seat_required"]


@routes.operation(
    "POST",
    "/games/<game_id>/cpus",
    auth=GAME_TOKEN,
    body=NewCpu,
    query=Cursor,
    headers=Idempotency,
    answer=(200, Game, "The lobby with the CPU seated."),
    refuses=[*_HOST, "wrong_status", "table_full", "limit_reached", "idempotency_mismatch"],
)
def add_cpu(caller: Caller, body: Json, query: Json, headers: Json) -> Response:
    """Seat a CPU

    For the host, in the lobby.
    """
    caller, level = caller.since(query.get("after")), body.get("level", "normal")
    return view_answer(hosting.add_cpu(pipeline(), caller, level, headers.get("key")))


@routes.operation(
    "POST",
    "/games/<game_id>/start",
    auth=GAME_TOKEN,
    query=Cursor,
    answer=(200, Game, "The game, dealt."),
    refuses=[*_HOST, "wrong_status", "too_few_players"],
)
def start_game(caller: Caller, query: Json) -> Response:
    """Deal

    For the host. Seats become final and the invite stops admitting. A repeat changes nothing.
    """
    return view_answer(hosting.start(pipeline(), caller.since(query.get("after"))))


@routes.operation(
    "DELETE",
    "/games/<game_id>/players/<player_id>",
    auth=GAME_TOKEN,
    answer=(204, None, "The player is gone."),
    refuses=[*_HOST, "not_found", "player_active"],
)
def remove_player(caller: Caller, player_id: str) -> Response:
    """Leave, or remove a player

    A leaver's token becomes a watcher's, and after the deal a normal CPU takes the seat. The host
    may remove anyone from the lobby, and later only someone who missed their last turn.
    """
    hosting.remove(pipeline(), caller, player_id)
    response = Response(status=204)
    del response.headers["Content-Type"]
    return response


@routes.operation(
    "POST",
    "/games/<game_id>/reactions",
    auth=GAME_TOKEN,
    body=Reaction,
    query=Cursor,
    answer=(200, Game, "The game, with your reaction as an event."),
    refuses=["seat_required"],
)
def react(caller: Caller, body: Json, query: Json) -> Response:
    """Send a reaction

    A seat may react once every 2 seconds, and a game holds 500 reactions.
    """
    return view_answer(playing.react(pipeline(), caller.since(query.get("after")), body["emote"]))
