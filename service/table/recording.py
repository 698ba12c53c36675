"""The one path of every move, whoever makes it: through the engine and into the log."""

from collections.abc import Sequence
from typing import cast

from service.cpu.levels import LEVELS
from service.cpu.memory import Memory
from service.engine import moves
from service.engine.cards import Card, Rank
from service.engine.deal import deal as deal_cards
from service.engine.events import seen_by
from service.engine.moves import Outcome
from service.table.log import Details
from service.table.state import Table, Wait
from service.table.time_limits import Moment


def deal(table: Table, at: Moment) -> None:
    seats = len(table.players)
    table.status = "playing"
    table.memories = {
        seat: Memory(table.rules, seat, seats)
        for seat, player in enumerate(table.players)
        if player.level and LEVELS[player.level].remembers
    }
    table.last_active_at = at
    _advance(table, deal_cards(table.origin.seed, table.rules, seats), at)


def take_turn(
    table: Table,
    seat: int,
    cards: Sequence[Card],
    rank: Rank | None,
    at: Moment,
    cpu_reason: str | None = None,
) -> None:
    """Play, or with no cards pass. A `cpu_reason` in a person's seat means a stand-in."""
    game, player = table.dealt, table.players[seat]
    outcome = moves.play(game, seat, cards, rank) if cards else moves.pass_turn(game, seat)
    auto = player.is_person and cpu_reason is not None
    player.missed_turns = player.missed_turns + 1 if auto else 0
    table.turns_taken += 1
    cast(Details, outcome[1][0])["auto"] = auto
    _move(table, outcome, at, cpu_reason)


def doubt(table: Table, seat: int, at: Moment, cpu_reason: str | None = None) -> None:
    _move(table, moves.doubt(table.dealt, seat), at, cpu_reason)


def let_go(table: Table, seat: int, at: Moment) -> None:
    game = table.dealt
    moves.require_doubter(game, seat)
    table.wait = table.wait._replace(let_go=(*table.wait.let_go, seat))
    table.record({"type": "let_go", "turn": game.turn, "seat": seat}, at, by_person=True)


def accept(table: Table, at: Moment) -> None:
    _advance(table, moves.accept(table.dealt), at)


def abandon(table: Table, at: Moment) -> None:
    if table.game:
        _advance(table, moves.finish(table.game, "abandoned"), at)
    else:
        _close(table, "abandoned", at)
        table.record({"type": "finished", "reason": "abandoned"}, at)


def restart_wait(table: Table, at: Moment) -> None:
    table.wait = table.wait._replace(started_at=at, deadline=_deadline(table, at))


def _move(table: Table, outcome: Outcome, at: Moment, cpu_reason: str | None) -> None:
    if cpu_reason is None:
        table.last_active_at = at
    else:
        cast(Details, outcome[1][0])["cpu_reason"] = cpu_reason
    _advance(table, outcome, at)


def _advance(table: Table, outcome: Outcome, at: Moment) -> None:
    table.game, events = outcome
    for event in events:
        entry = table.record(cast(Details, event), at)
        match entry["type"]:
            case "turn_started" | "played":
                table.wait = Wait(at, _deadline(table, at), auto=entry.get("auto", False))
                if table.wait.deadline:
                    entry["deadline"] = table.wait.deadline
            case "dealt":  # the log then says by itself who sat where
                entry["name"] = table.players[entry["seat"]].name
            case "doubted":
                table.last_reveal = entry
            case "finished":
                _close(table, entry["reason"], at)
        for seat, memory in table.memories.items():
            memory.observe(seen_by(event, seat))


def _deadline(table: Table, start: Moment) -> Moment | None:
    game = table.dealt
    if game.play:
        return table.timing.window_deadline(start)
    return table.timing.turn_deadline(start) if table.players[game.seat].is_person else None


def _close(table: Table, reason: str, at: Moment) -> None:
    table.status = "abandoned" if reason == "abandoned" else "finished"
    table.finished_at = at
    table.wait = Wait()
    table.memories = {}
