"""The expert under an order with leads: it makes the choice that leaves it likeliest to win."""

from math import exp
from random import Random

from service.cpu.choices import Turn, held, open_claim
from service.cpu.evidence import LIKELY_LIE, WORTH_A_DOUBT, lie_chance
from service.cpu.memory import Memory
from service.cpu.plan import plan_turn
from service.cpu.with_leads.prospects import Prospects
from service.cpu.with_leads.race import Race
from service.engine.cards import JOKER, RANK_INDEX, Cards, Rank, is_lie
from service.engine.sight import Sight

WAVER = 0.01  # Each chance is blurred by up to this share, so that close choices stay mixed.


def take_turn(sight: Sight, memory: Memory, rng: Random) -> Turn:
    plan = plan_turn(sight)
    if not plan.spare:
        return Turn(plan.true, plan.rank, "Held the rank.")
    _, cards, rank = max(Prospects(sight, memory), key=lambda each: each.chance * _waver(rng))
    return Turn(cards, rank, _reason(sight, cards, rank))


def doubt(sight: Sight, memory: Memory, rng: Random) -> str | None:
    race, lie = Race(sight, memory), lie_chance(sight, memory)
    me, player = memory.seat, sight.seat
    if_right = race.chance_after_doubt(player, me, None)
    if_wrong = race.chance_after_doubt(me, player, RANK_INDEX[open_claim(sight).rank])
    trust = race.values.trust + race.values.record * _record(memory)
    right = lie / (lie + (1 - lie) * exp(trust))
    if right * if_right + (1 - right) * if_wrong <= race.chance() * _waver(rng):
        return None
    return LIKELY_LIE if lie >= 0.5 else WORTH_A_DOUBT


def _record(memory: Memory) -> float:
    """From -1 to 1, how true the rivals' doubted plays have been. The player's own count double."""
    rivals = [habits for seat, habits in enumerate(memory.habits) if seat != memory.seat]
    rivals.append(memory.habits[memory.claim[0]])
    cleared, caught = sum([h.cleared for h in rivals]), sum([h.caught for h in rivals])
    return (cleared - caught) / (cleared + caught + 2)


def _waver(rng: Random) -> float:
    return rng.uniform(1 - WAVER, 1 + WAVER)


def _reason(sight: Sight, cards: Cards, rank: Rank) -> str:
    if not cards:
        return "Had none, and a pass was worth more than a bluff."
    if not is_lie(cards, rank):
        return (
            "Had none, and spent a joker rather than lie." if JOKER in cards else "Held the rank."
        )
    if held(cards, rank):
        return "Padded a true play with what it could best spare."
    if held(sight.hand, rank):
        return "Kept the true cards for later, and played others in their place."
    return "Had none, so bluffed with what it could best spare."
