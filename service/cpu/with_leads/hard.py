"""Hard under an order with leads: it sheds its largest set, and lies where few could prove it."""

from math import fsum
from random import Random

from service.cpu.choices import Turn, may_pass
from service.cpu.evidence import LIKELY_LIE, lie_chance
from service.cpu.memory import Memory
from service.cpu.plan import plan_turn
from service.engine.cards import RANK_INDEX, Rank
from service.engine.sight import Sight

# It pads, or bluffs where it could pass, while the risk of suspicion is under these.
PAD_RISK, BLUFF_RISK = 0.3, 0.5
# It doubts when a lie is this likely, plus a little for each card in the pile.
SURE_ENOUGH, PER_CARD = 0.55, 0.005


def take_turn(sight: Sight, memory: Memory, rng: Random) -> Turn:
    plan = plan_turn(sight)
    rank, true, spare = plan.rank, plan.true, plan.spare
    has_room = sight.claimed_in_round + len(true) < sight.rules.true_cards
    if sight.rules.order.has_rounds and len(true) > 1 and spare and has_room:
        return Turn(true[:-1] + spare[:1], rank, "Kept a true card for later in the round.")
    if true:
        can_pad = plan.room and len(spare) > 1
        if can_pad and _risk(sight, memory, rank, len(true) + 1) < PAD_RISK:
            return Turn(true + spare[:1], rank, "Slipped in a card from its smallest set.")
        return Turn(true, rank, "Held the rank.")
    if len(plan.jokers) > 1:
        return Turn(plan.jokers[:1], rank, "Had none, but a joker to spare.")
    risks = {claim: _risk(sight, memory, claim, 1) for claim in sight.legal_claims}
    safest = min(risks, key=risks.__getitem__)
    if may_pass(sight) and (len(spare) == 1 or risks[safest] > BLUFF_RISK):
        return Turn((), rank, "Had none, and passed rather than risk the pile.")
    return Turn(spare[:1], safest, "Had none, so bluffed with a card from its smallest set.")


def doubt(sight: Sight, memory: Memory, rng: Random) -> str | None:
    needed = SURE_ENOUGH + PER_CARD * sight.pile_count + rng.uniform(-0.1, 0.1)
    return LIKELY_LIE if lie_chance(sight, memory) > needed else None


def _risk(sight: Sight, memory: Memory, rank: Rank, size: int) -> float:
    """How many rivals are expected to hold every card that a claim leaves over, or more."""
    left_over = max(0, sight.rules.true_cards - sight.claimed_in_round - size)
    rivals = [seat for seat in sight.seats_in if seat != memory.seat]
    return fsum([fsum(memory.holding(seat, RANK_INDEX[rank])[left_over:]) for seat in rivals])
