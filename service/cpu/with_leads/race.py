"""How the race to go out stands, as one seat reckons it.

A hand's burden is roughly the number of plays that it still needs. A lighter hand has a faster
pace, and a seat's chance to win is its share of the paces of all the seats that are still in.
"""

from collections.abc import Sequence
from math import fsum

from service.cpu.choices import WILD, tally
from service.cpu.habits import ONE
from service.cpu.memory import Memory
from service.cpu.with_leads.values import values_for
from service.engine.sight import Sight

_SURELY = 3  # A hand that is expected to hold this many of a rank is taken to hold that rank.


class Race:
    """Hands are counts by rank, and for a rival expected counts. Jokers are no burden."""

    def __init__(self, sight: Sight, memory: Memory) -> None:
        self.sight, self.me, self.values = sight, memory.seat, values_for(sight)
        self.hand = tally(sight.hand)[:WILD]
        guesses = [[n / ONE for n in row[:WILD]] for row in memory.guess]
        in_order = sorted(sight.seats_in, key=sight.turns_until)
        self.next_seat = in_order[0]
        self.rivals = {seat: guesses[seat] for seat in in_order if seat != self.me}
        self.with_rivals = [fsum(column) for column in zip(*self.rivals.values(), strict=True)]
        self.burdens = {
            seat: self._guessed_burden(hand, sight.counts[seat])
            for seat, hand in self.rivals.items()
        }
        self.burdens[self.me] = self.burden(WILD - self.hand.count(0), sum(self.hand))
        self._pile = [n + m for n, m in zip(guesses[self.me], memory.buried, strict=False)]

    def burden(self, ranks: float, cards: int) -> float:
        return ranks + self.values.per_card * cards + self.values.last_card * (cards == 1)

    def burden_with_pile(self, seat: int, true_kind: int | None = None) -> float:
        """A seat's burden after a pickup. `true_kind` is the claim's, if it proved true."""
        hand = self.rivals.get(seat) or [_SURELY * bool(n) for n in self.hand]
        cards = [n + m for n, m in zip(hand, self._pile, strict=True)]
        if true_kind is not None:
            cards[true_kind] = _SURELY
        size = self.sight.pile_count
        burden = self._guessed_burden(cards, self.sight.counts[seat] + size)
        return burden + self.values.per_pile_card * size

    def pace(self, burden: float) -> float:
        return float(max(0.1, burden + self.values.offset) ** -self.values.power)

    def one_set_chance(self, seat: int) -> float:
        """The chance that a hand is a single set, which goes out as soon as it may be claimed."""
        count = self.sight.counts[seat]
        if seat == self.me:
            return float(WILD - self.hand.count(0) <= 1)
        if count <= 1:
            return 1.0
        return min(1.0, max(self.rivals[seat]) / count + 0.3) ** count if count <= 4 else 0.0

    def chance(self) -> float:
        """My chance to win as things stand."""
        return self._share(self.burdens)

    def chance_after_doubt(self, taker: int, right_seat: int, true_kind: int | None) -> float:
        burdens = self.burdens | {taker: self.burden_with_pile(taker, true_kind)}
        leader = self.sight.rules.order.seat_after_doubt(self.next_seat, right_seat)
        burdens[leader] -= self.values.lead
        goes_out = 0.0 if leader == taker else self.one_set_chance(leader)
        return goes_out * (leader == self.me) + (1 - goes_out) * self._share(burdens)

    def _share(self, burdens: dict[int, float]) -> float:
        return self.pace(burdens[self.me]) / fsum(map(self.pace, burdens.values()))

    def _guessed_burden(self, hand: Sequence[float], cards: int) -> float:
        ranks = fsum([1 - (1 - n / _SURELY) ** _SURELY if n < _SURELY else 1 for n in hand])
        return self.burden(max(1, min(ranks, cards)), cards)
