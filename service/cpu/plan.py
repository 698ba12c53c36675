"""Planning a hand. Seats and ranks both go round in order, so a seat's coming ranks are known."""

from functools import cache
from typing import NamedTuple

from service.cpu.choices import KIND_OF, WILD, held, most_cards, tally
from service.engine.cards import JOKER, RANK_INDEX, Cards, Rank
from service.engine.sight import Sight

LAPS = 13  # any number of seats meets every rank once in thirteen laps of the table


class Plan(NamedTuple):
    """A hand, split up for the present turn."""

    rank: Rank  # the best one to claim
    true: Cards  # what can be played as that rank
    spare: Cards  # the other ranks, the latest needed first
    jokers: Cards  # kept back, since a joker is a sure last card
    room: int  # how many spare cards fit into the play
    waits: tuple[int, ...]  # of each rank, counted from the next turn


class Outlook(NamedTuple):
    """The soonest way out of a hand that ends on a true play."""

    laps: int  # turns before that last play
    lies: int
    stranded: bool  # the cards run out before their rank comes


@cache
def waits_from(first: int, seats: int, adjacent: bool) -> tuple[int, ...]:
    """For each rank, the laps until a seat that faces `first` next can claim it.

    >>> waits_from(0, 4, False)[:5]
    (0, 10, 7, 4, 1)
    """
    waits = [0] * LAPS
    for lap in reversed(range(LAPS)):
        for step in (-1, 0, 1) if adjacent else (0,):
            waits[(first + lap * seats + step) % LAPS] = lap
    return tuple(waits)


def my_waits(sight: Sight, shift: int = 0) -> tuple[int, ...]:
    """This seat's waits, from its first turn after the present one."""
    order: list[int | None] = [seat for seat in range(len(sight.counts)) if seat not in sight.out]
    seats = len(order)
    steps = (order.index(sight.me) - order.index(sight.seat)) % seats or seats
    first = (RANK_INDEX[sight.rank] + steps + shift) % LAPS
    return waits_from(first, seats, sight.rules.claim == "adjacent")


def plan_turn(sight: Sight) -> Plan:
    hand, waits, most = sight.hand, my_waits(sight), most_cards(sight)
    rank = sight.rank
    if sight.rules.claim == "adjacent":
        counts = tally(hand)
        choices = [other for other in sight.rules.claimable(rank) if counts[RANK_INDEX[other]]]
        rank = max(
            choices or [rank],
            key=lambda other: 2 * counts[RANK_INDEX[other]] + waits[RANK_INDEX[other]],
        )
    kind = RANK_INDEX[rank]
    true = held(hand, rank)
    spare = [card for card in hand if KIND_OF[card] not in (kind, WILD)]
    spare.sort(key=lambda card: -waits[KIND_OF[card]])
    if sight.rules.max_cards == 1:
        # At one card a turn, the turn of the last card is known. Its rank must outlast the rest.
        last = [card for card in spare if waits[KIND_OF[card]] == (len(hand) - 2) % LAPS]
        spare.sort(key=lambda card: card in last[:1])
    jokers: Cards = (JOKER,) * hand.count(JOKER)
    if not spare:
        true, jokers = true + jokers, ()
    true = true[:most]
    return Plan(rank, true, tuple(spare), jokers, min(most - len(true), len(spare)), waits)


def by_lap(counts: list[int], waits: tuple[int, ...]) -> list[int]:
    """How many of these cards come due on each coming turn."""
    due = [0] * LAPS
    for count, wait in zip(counts, waits, strict=False):
        due[wait] += count
    return due


def outlook(due: list[int], size: int) -> Outlook:
    """The way out if plays are filled up to `size` with the cards that are needed latest.

    >>> outlook([1, 0, 2, 0, 0, 1], size=1)
    Outlook(laps=2, lies=1, stranded=False)
    """
    later = sum(due)
    shed = gaps = pads = 0
    for lap, count in enumerate(due):
        later -= count
        if count and later <= shed:
            return Outlook(lap, max(gaps, min(gaps + pads, later)), gaps >= later + count)
        if count < size:
            shed += size - count
            if count:
                pads += 1
            else:
                gaps += 1
    return Outlook(0, 0, False)


def padding_helps(plan: Plan) -> bool:
    """Whether one spare card beside a lone true one spares the hand a lie that it would need."""
    if len(plan.true) != 1 or not plan.room or len(plan.spare) < 2:
        return False
    without = outlook(by_lap(tally(plan.spare), plan.waits), 1)
    padded = outlook(by_lap(tally(plan.spare[1:]), plan.waits), 2)
    return without.lies > 0 and not padded.stranded


def fills_gap(sight: Sight, rank: Rank, laps: int) -> bool:
    """Whether this seat lacks a rank that it will face within `laps`, before it can go out."""
    kind, counts = RANK_INDEX[rank], tally(sight.hand)
    if counts[kind]:
        return False
    waits = my_waits(sight)
    return waits[kind] < min(laps, outlook(by_lap(counts, waits), 1).laps)
