"""The expert's choice for a person's seat, with a reason to learn from."""

from random import Random
from typing import NamedTuple

from service.cpu import expert
from service.cpu.choices import KIND_OF, Turn, held, is_going_out, open_claim, room_by_hand, zeal
from service.cpu.evidence import is_proven_lie, lie_chance, required, room_by_memory
from service.cpu.memory import Memory
from service.cpu.plan import LAPS, fills_gap, plan_turn
from service.engine.cards import JOKER, RANK_OF, Cards, Rank
from service.engine.sight import Sight

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_FEW_CARDS = 4
_SMALL_PILE = 5


class Advice(NamedTuple):
    action: str  # It is play, pass, doubt or let_go.
    cards: Cards
    rank: Rank | None
    reason: str


def advise(sight: Sight, memory: Memory | None, rng: Random, *, may_doubt: bool) -> Advice:
    """What the expert would do in this seat: about the open claim, or else on its turn."""
    memory = required(memory)
    if may_doubt:
        # CPUs doubt less in a long game, so that it ends. A person is never told to ignore a proof.
        if expert.doubt(sight, memory, rng) or is_proven_lie(sight, memory) or is_going_out(sight):
            return Advice("doubt", (), None, _why_doubt(sight, memory))
        return Advice("let_go", (), None, _why_let_go(sight, memory))
    turn = expert.take_turn(sight, memory, rng)
    if turn.cards:
        return Advice("play", turn.cards, turn.rank, _why_play(sight, turn))
    reason = f"You hold {_counted(0, turn.rank)}. A pass keeps your cards and risks no pile."
    return Advice("pass", (), None, reason)


def _why_play(sight: Sight, turn: Turn) -> str:
    plan = plan_turn(sight)
    extra = [card for card in turn.cards if card in plan.spare]
    if not extra:
        if len(turn.cards) == len(sight.hand):
            return "Your last cards are true, so no doubt can stop you from going out."
        if JOKER in turn.cards:
            return "A joker is true as any rank, so whoever doubts you takes the pile."
        have = _counted(len(held(sight.hand, turn.rank)), turn.rank)
        return f"You hold {have}. Tell the truth: whoever doubts you takes the pile."
    have = _counted(len(plan.true), turn.rank)
    if len(turn.cards) == len(sight.hand):
        return f"You hold {have}, so you can go out only on a bluff. Expect a doubt."
    ranks = " or ".join(dict.fromkeys(_plural(RANK_OF[card]) for card in extra))
    wait = min(plan.waits[KIND_OF[card]] for card in extra) + 1
    when = "your next turn" if wait == 1 else f"{wait} turns of yours from now"
    lead = f"You hold {have}. Slip in" if plan.true else f"You hold {have}, so bluff with"
    if not sight.upcoming(1):
        return f"{lead} what you can best spare."
    return f"{lead} what you need last: you won't face {ranks} until {when}."


def _why_doubt(sight: Sight, memory: Memory) -> str:
    rank, size = open_claim(sight)
    claim = _counted(size, rank)
    if size > sight.rules.true_cards:
        return f"This game does not have {claim}, so the claim is impossible."
    if size > room_by_hand(sight, rank):
        mine = [_counted(len(held(sight.hand, rank)), rank)] if held(sight.hand, rank) else []
        mine += [_counted(sight.hand.count(JOKER), "joker")] if JOKER in sight.hand else []
        return f"You hold {' and '.join(mine)}, so {claim} is impossible."
    if is_proven_lie(sight, memory):
        room = room_by_memory(sight, memory)
        most = f"at most {_counted(room, rank)}" if room else _counted(0, rank)
        return f"Count what you hold, played and saw picked up: that leaves this player {most}."
    if is_going_out(sight):
        return "These are the player's last cards. If nobody doubts, they go out."
    chance = lie_chance(sight, memory)
    odds = f"A lie is {_likelihood(chance)}"
    if chance >= 0.5:
        return f"{odds}: from the cards that you have seen, this player hardly had {claim}."
    if sight.counts[sight.seat] <= _FEW_CARDS:
        return f"{odds}, but this player is nearly out, and a caught lie would stop them."
    if fills_gap(sight, rank, LAPS):
        return f"{odds}, but if you are wrong you pick up {_plural(rank)}, which you will need."
    if sight.pile_count <= _SMALL_PILE:
        return f"{odds}, but the pile is small, so being wrong costs little."
    return f"{odds}, but a caught lie costs them {_counted(sight.pile_count, 'card')}."


def _why_let_go(sight: Sight, memory: Memory) -> str:
    chance = lie_chance(sight, memory)
    odds, pile = f"A lie is {_likelihood(chance)}", _counted(sight.pile_count, "card")
    if chance < 0.5:
        return f"{odds}, and a wrong doubt costs you {pile}."
    if zeal(sight) < 1:
        return f"{odds}, but this game has run long, and shedding cards is what will end it."
    return f"{odds}, but you can't prove it, and picking up {pile} would set you back."


def _likelihood(chance: float) -> str:
    """To the nearest 10%, since it is an estimate, and never certain either way."""
    if chance < 0.05:
        return "very unlikely"
    return f"about {min(9, round(chance * 10)) * 10 or 10}% likely"


def _plural(name: str) -> str:
    return f"{_NAMES.get(name, name)}s"


def _counted(count: int, name: str) -> str:
    """
    >>> _counted(3, "9"), _counted(1, "A"), _counted(0, "K"), _counted(12, "card")
    ('three 9s', 'one ace', 'no kings', '12 cards')
    """
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {_NAMES.get(name, name) if count == 1 else _plural(name)}"
