"""The expert's choice for a person's seat, with a reason to learn from."""

from random import Random
from typing import NamedTuple

from service.cpu.levels import LEVELS
from service.cpu.memory import Memory
from service.engine.cards import Cards, Rank
from service.engine.sight import Sight


class Advice(NamedTuple):
    action: str  # play, pass, doubt or let_go
    cards: Cards
    rank: Rank | None
    reason: str


def advise(sight: Sight, memory: Memory | None, rng: Random, *, may_doubt: bool) -> Advice:
    expert = LEVELS["expert"]
    if may_doubt:
        reason = expert.doubt(sight, memory, rng)
        return Advice("doubt" if reason else "let_go", (), None, reason or "It may well be true.")
    cards, rank, reason = expert.take_turn(sight, memory, rng)
    return Advice("play", cards, rank, reason) if cards else Advice("pass", (), None, reason)
