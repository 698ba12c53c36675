"""A table as one bounded JSON text, and back."""

from typing import Any

import orjson

from service.cpu.memory import Memory
from service.engine.cards import Cards
from service.engine.game import Game, Play
from service.engine.rules import Rules
from service.table.state import Origin, Player, Table, Wait
from service.table.time_limits import Timing

# Raise this whenever the text changes shape, a CPU's memory included. A snapshot in an older
# format is not decoded but rebuilt from its log.
FORMAT = 1


def encode(table: Table) -> str:
    state = {
        "origin": tuple(table.origin),
        "rules": tuple(table.rules),
        "timing": tuple(table.timing),
        "last_event_at": table.last_event_at,
        "last_active_at": table.last_active_at,
        "version": table.version,
        "status": table.status,
        "players": [
            (p.id, p.name, p.level, p.left, p.cpu_from_turn, p.missed_turns, p.reacted_at)
            for p in table.players
        ],
        "game": table.game and _encode_game(table.game),
        "wait": tuple(table.wait),
        "memories": [(seat, memory.dump()) for seat, memory in table.memories.items()],
        "turns_taken": table.turns_taken,
        "last_reveal": table.last_reveal,
        "reactions": table.reactions,
        "finished_at": table.finished_at,
        "rematch_id": table.rematch_id,
    }
    return orjson.dumps(state).decode()


def decode(text: str) -> Table:
    state = orjson.loads(text)
    rules = Rules(*state["rules"])
    started_at, deadline, let_go, auto = state["wait"]
    if reveal := state["last_reveal"]:
        reveal["cards"] = tuple(reveal["cards"])
    state.update(
        origin=Origin(*state["origin"]),
        rules=rules,
        timing=Timing(*state["timing"]),
        players=[Player(*player) for player in state["players"]],
        game=state["game"] and _decode_game(rules, state["game"]),
        wait=Wait(started_at, deadline, tuple(let_go), auto),
        memories={seat: Memory.load(rules, seat, data) for seat, data in state["memories"]},
    )
    return Table(**state, stored_version=state["version"])


def split_cards(text: str) -> Cards:
    return tuple(text.split())


def _encode_game(game: Game) -> dict[str, Any]:
    return {
        "hands": [" ".join(hand) for hand in game.hands],
        "dealer": game.dealer,
        "seat": game.seat,
        "turn": game.turn,
        "rank": game.rank,
        "pile": " ".join(game.pile),
        "play": game.play and (" ".join(game.play.cards), game.play.rank),
        "passes": game.passes,
        "out": game.out,
        "ended": game.ended,
    }


def _decode_game(rules: Rules, game: dict[str, Any]) -> Game:
    play = game["play"]
    game.update(
        hands=tuple(map(split_cards, game["hands"])),
        pile=split_cards(game["pile"]),
        play=play and Play(split_cards(play[0]), play[1]),
        out=tuple(game["out"]),
    )
    return Game(rules, **game)
