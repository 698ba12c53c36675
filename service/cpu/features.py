"""A seat's knowledge as the numbers that the expert's networks weigh, each roughly 0 to 3.

The weights were learned on these numbers in this order, so a change here needs the same change
in trainer/features.hpp, and new training.
"""

from math import fsum

from service.cpu.choices import WILD, open_claim, tally
from service.cpu.evidence import lie_chance, room_by_memory
from service.cpu.memory import Memory
from service.cpu.plan import LAPS, Plan, by_lap, my_waits, outlook
from service.engine.cards import JOKER, RANK_INDEX
from service.engine.sight import Sight

MOST_EXTRA = 3  # A play holds at most this many spare cards.


def turn_features(sight: Sight, memory: Memory, plan: Plan) -> list[float]:
    rules, kind, have = sight.rules, RANK_INDEX[plan.rank], len(plan.true)
    rivals = _rivals(sight, memory.seat)
    doubters = rivals[:1] if rules.doubters == "next_player" else rivals
    holdings = [memory.holding(seat, kind) for seat in doubters]
    features = [
        *_table(sight, memory, rivals),
        *_hand(by_lap(tally(plan.spare), plan.waits)),
        *(have == 0, have == 1, have == 2, _scaled(have, 4)),
        *(memory.unseen[kind] / 4, memory.buried[kind] / 2),
        max(memory.expected(seat, kind) for seat in doubters) / 2,
    ]
    for extra in range(1, MOST_EXTRA + 1):
        proof = max(0, rules.true_cards - have - extra + 1)
        exposed = fsum([fsum(chances[proof:]) for chances in holdings])
        features += min(exposed, 1), len(plan.spare) == extra
        features += _way_out(by_lap(tally(plan.spare[extra:]), plan.waits))
    if rules.passing != "same_rank":
        return [*features, 0, 0]
    passed = outlook(by_lap(tally(sight.hand), my_waits(sight, shift=-1)), 2)
    return [*features, passed.laps / 6, passed.lies / 3]


def doubt_features(sight: Sight, memory: Memory) -> list[float]:
    rank, size = open_claim(sight)
    seat, kind, left = sight.seat, RANK_INDEX[rank], sight.counts[sight.seat]
    hand, waits = tally(sight.hand), my_waits(sight)
    rivals, habits = _rivals(sight, memory.seat), memory.habits[seat]
    lie, slack = lie_chance(sight, memory), room_by_memory(sight, memory) - size
    with_pile = [mine + buried for mine, buried in zip(hand, memory.buried, strict=True)]
    with_pile[kind] += size
    return [
        *_table(sight, memory, rivals),
        *_hand(by_lap(hand, waits)),
        # The claim
        *(2 * lie, 2 * lie**3, size == 1, size == 2, _scaled(size, 4)),
        *(slack == 0, slack == 1, _scaled(slack, 4)),
        *(memory.expected(seat, kind) / 2, memory.sure[seat][kind] / 2, memory.buried[kind] / 2),
        # Its player
        *(_scaled(left, 8), _scarcity(left), seat == rivals[-1], seat == rivals[0]),
        *(_scaled(memory.laid[seat], 6), 2 * habits.padding),
        *(_scaled(habits.caught, 2), _scaled(habits.cleared, 2)),
        2 * habits.big_plays / (habits.plays + 1),
        *(_scaled(habits.doubts, 4), _scaled(habits.wrong_doubts, 2)),
        *(_readiness(sight, memory, seat, lap) for lap in range(3)),
        # What a wrong doubt would do to my hand
        *(hand[kind] == 0, _scaled(hand[kind], 3), waits[kind] / 6),
        0 if hand[kind] else _scarcity(waits[kind]),
        *_way_out(by_lap(with_pile, waits)),
    ]


def _table(sight: Sight, memory: Memory, rivals: list[int]) -> list[float]:
    rules, counts, seats = sight.rules, sight.counts, len(rivals) + 1
    leader, has_choice = min(rivals, key=counts.__getitem__), len(sight.legal_claims) > 1
    return [
        *(4 / seats - 1, seats == 2, rules.decks - 1),
        *(rules.passing == "same_rank", rules.passing == "next_rank", has_choice),
        *(rules.doubters == "next_player", rules.after_caught_lie == "same_rank"),
        *(rules.max_cards == 1, rules.max_cards == 2),
        *(max(0, 1 - (rules.max_turns - sight.turn) / (4 * seats)), min(sight.turn / 40, 1.5)),
        *(_scaled(sight.pile_count, 10), _scarcity(sight.pile_count)),
        _scaled(sum(memory.buried), 6),
        *(_scaled(len(sight.hand), 13), _scarcity(len(sight.hand))),
        *(sight.hand.count(JOKER), memory.unseen[WILD] / 2),
        *(_scaled(counts[leader], 8), _scarcity(counts[leader])),
        _scaled(sum(counts) - len(sight.hand), 13 * len(rivals)),
        *(_readiness(sight, memory, leader, 0), 2 * memory.habits[leader].padding),
        *_temper(memory, rivals),
    ]


def _temper(memory: Memory, rivals: list[int]) -> tuple[float, ...]:
    """How readily, and how well, this table doubts."""
    plays = big = big_doubted = doubted = 0
    for habits in memory.habits:
        plays += habits.plays
        big += habits.big_plays
        big_doubted += habits.big_doubted
        doubted += habits.cleared + habits.caught
    doubts = [memory.habits[seat].doubts for seat in rivals]
    wrong = sum([memory.habits[seat].wrong_doubts for seat in rivals])
    own = memory.habits[memory.seat]
    return (
        2 * sum(doubts) / (plays + 2),
        4 * wrong / (plays + 2),
        0 if wrong else min(plays / 12, 1.5),
        2 * max(doubts) / (plays + 2),
        2 * big_doubted / (big + 1),
        2 * (doubted - big_doubted) / (plays - big + 1),
        2 * own.caught / (own.plays + 2),
        2 * own.cleared / (own.plays + 2),
    )


def _hand(due: list[int]) -> list[float]:
    """Which coming turns I can play truly, and how many cards lie beyond that run."""
    run = due.index(0) if 0 in due else LAPS
    features: list[float] = []
    for count in due[:4]:
        features += count > 0, _scaled(count, 3)
    return [*features, run / 4, _scarcity(sum(due[run:])) / 2, due.count(0) / LAPS, *_way_out(due)]


def _way_out(due: list[int]) -> tuple[float, ...]:
    plain, padded = outlook(due, 1), outlook(due, 2)
    return plain.laps / 6, plain.lies / 3, plain.stranded, padded.laps / 6, padded.lies / 3


def _readiness(sight: Sight, memory: Memory, seat: int, lap: int) -> float:
    """How many cards a rival is expected to hold for one of its coming turns."""
    turns = sight.turns_until(seat) + lap * len(sight.seats_in)
    coming = sight.rules.order.forecast(sight.rank, turns + 1) or (sight.rank,)
    return min(memory.expected(seat, RANK_INDEX[coming[-1]]), 2)


def _rivals(sight: Sight, me: int) -> list[int]:
    """The other seats that are still in, from my left round to my right."""
    around = (*range(me + 1, len(sight.counts)), *range(me))
    return [seat for seat in around if seat not in sight.out]


def _scaled(count: int, unit: int) -> float:
    return count / unit if count < 3 * unit else 3


def _scarcity(count: int) -> float:
    """Tells 1 from 2 sharply, and 11 from 12 hardly at all."""
    return 2 / (1 + count)
