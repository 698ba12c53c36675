"""Who sits at the table: joining, leaving, and the deal that makes the seats final."""

from itertools import count

from service.engine.events import Event
from service.engine.refusal import Refusal
from service.engine.rules import MIN_PLAYERS
from service.table import recording
from service.table.moments import Moment
from service.table.schedule import STAND_IN
from service.table.state import Player, Status, Table

MAX_NAME_LENGTH = 32


def join(table: Table, player_id: str, name: str | None, level: str | None, at: Moment) -> None:
    """Seat a person, or with a `level` a CPU."""
    table.require_status(Status.LOBBY, "take a seat")
    if len(table.players) >= table.rules.max_players:
        hint = " The host can make room with two decks." if table.rules.decks == 1 else ""
        raise Refusal("table_full", f"All {table.rules.max_players} seats are taken.{hint}")
    player = Player(player_id, name or _default_name(table, level), level)
    table.players.append(player)
    table.joins += 1
    joined: Event = {"type": "joined", "player_id": player.id, "name": player.name}
    if level:
        joined["level"] = level
    table.record(joined, at, by_person=True)


def require_removable(table: Table, seat: int) -> None:
    """After the deal, the host may remove only someone who missed their last turn."""
    player = table.players[seat]
    if table.game and not player.missed_turns:
        detail = f"{player.name} did not miss their last turn, so only they can give up the seat."
        raise Refusal("player_active", detail)


def leave(table: Table, seat: int, at: Moment) -> None:
    player, was_host = table.players[seat], table.host
    left: Event = {"type": "left", "player_id": player.id, "name": player.name}
    if table.game is None:
        del table.players[seat]
    else:
        left["seat"] = seat
        player.left = True
    if table.status is Status.PLAYING:
        _hand_to_cpu(table, seat, at)
    table.record(left, at, by_person=True)
    if (host := table.host) and host is not was_host:
        table.record({"type": "host_changed", "player_id": host.id, "name": host.name}, at)


def can_start(table: Table) -> bool:
    return table.status is Status.LOBBY and len(table.players) >= MIN_PLAYERS


def start(table: Table, at: Moment) -> None:
    """Deal. A repeat changes nothing."""
    if table.game:
        return
    table.require_status(Status.LOBBY, "deal")
    if not can_start(table):
        detail = (
            f"A game needs {MIN_PLAYERS} players and this one has {len(table.players)}. "
            "Invite someone or seat a CPU."
        )
        raise Refusal("too_few_players", detail)
    recording.deal(table, at)


def _hand_to_cpu(table: Table, seat: int, at: Moment) -> None:
    game, player = table.dealt, table.players[seat]
    player.level = STAND_IN
    player.cpu_from_turn = game.turn + 1 if game.play else game.turn
    if game.seat == seat and not game.play:
        recording.restart_wait(table, at)


def _default_name(table: Table, level: str | None) -> str:
    stem = "CPU" if level else "Player"
    alike = sum(bool(player.level) == bool(level) for player in table.players)
    taken = {player.name for player in table.players}
    return next(name for n in count(alike + 1) if (name := f"{stem}{n}") not in taken)
