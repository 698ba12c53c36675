"""The choices that the expert weighs on its turn."""

from typing import NamedTuple

from service.cpu.choices import most_cards, tally
from service.cpu.memory import Memory
from service.cpu.plan import SHEDDINGS, Plan, plan_turn, plays_by_sets, spare_cards
from service.engine.cards import RANK_INDEX, Cards, Rank
from service.engine.sight import Sight

MOST_EXTRA = 3  # A play holds at most this many more cards than the hand has of its rank.


class Option(NamedTuple):
    cards: Cards  # A pass has none.
    rank: Rank


def options(sight: Sight, memory: Memory) -> list[Option]:
    plan = plan_turn(sight)
    if not plan.spare:
        return [Option(plan.true, plan.rank)]
    found = [Option((), sight.rank)] if sight.may_pass and not plan.true else []
    if plan.jokers and not plan.true:
        found.append(Option(plan.jokers[:1], plan.rank))
    for rank in _ranks(sight, memory, plan):
        plays = _plays(sight, plan if rank == plan.rank else plan_turn(sight, rank=rank))
        found += [Option(cards, rank) for cards in plays]
    for shedding in SHEDDINGS if plan.room else ():
        spare = spare_cards(sight, plan.rank, plan.waits, shedding)
        found.append(Option(plan.true + spare[:1], plan.rank))
    return list(dict.fromkeys(found))


def _ranks(sight: Sight, memory: Memory, plan: Plan) -> list[Rank]:
    """The claims worth weighing. Of a lead's, these are its own choice and two that stand out."""
    claims, counts = sight.legal_claims, tally(sight.hand)
    in_hand = [rank for rank in claims if counts[RANK_INDEX[rank]]]
    if not sight.is_lead:
        return in_hand or list(claims)
    if sight.rules.has_forced_rounds:  # A lead is kept for as long as the next seat can't follow.
        with_next = memory.likely_ranks(sight.seat_after(sight.seat))
        in_hand.sort(key=lambda rank: with_next[RANK_INDEX[rank]])
        return list(dict.fromkeys([plan.rank, in_hand[0], in_hand[-1]]))
    rivals = [memory.guess[seat] for seat in sight.seats_in if seat != sight.me]
    least_shared = min(in_hand, key=lambda rank: sum([row[RANK_INDEX[rank]] for row in rivals]))
    smallest = min(in_hand, key=lambda rank: counts[RANK_INDEX[rank]])
    return list(dict.fromkeys([plan.rank, least_shared, smallest]))


def _plays(sight: Sight, plan: Plan) -> list[Cards]:
    """The true cards with some spare ones, and plays that keep true cards back."""
    true, spare, rules = plan.true, plan.spare, sight.rules
    plausible = min(plan.room, rules.true_cards - len(true), MOST_EXTRA)
    plays = [true + spare[:extra] for extra in range(not true, plausible + 1)]
    if len(true) > 1:
        plays.append(true[:-1] + spare[:1])
    if true and plays_by_sets(rules):
        largest = min(len(true) + 1, len(spare), most_cards(sight), rules.true_cards)
        plays += [spare[: len(true)], spare[:largest]]
    if len(true) > 1 and rules.order.has_rounds:
        plays += [true[:1], true[:-1]]
    return plays
