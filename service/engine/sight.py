"""All that one seat can see of a game at one moment. CPUs and views are made from this."""

from functools import lru_cache
from typing import NamedTuple

from service.engine.cards import RANKS, Cards, Rank
from service.engine.rules import Rules


class Claim(NamedTuple):
    rank: Rank
    size: int


class Sight(NamedTuple):
    rules: Rules
    me: int | None  # It is None for a watcher.
    hand: Cards
    played: Cards  # This is my own play, while it is under challenge.
    counts: tuple[int, ...]  # These are the sizes of the hands, by seat.
    pile_count: int  # It includes the play under challenge.
    turn: int
    seat: int  # It is this seat's turn.
    rank: Rank  # This is the turn's default claim, which is always legal.
    claim: Claim | None  # It is set while a window is open.
    out: tuple[int, ...]  # These seats are in their order of going out.
    is_lead: bool = False  # A lead may claim any rank. It stays set through the turn's window.
    discard_count: int = 0

    @property
    def legal_claims(self) -> tuple[Rank, ...]:
        return RANKS if self.is_lead else self.rules.order.claims(self.rank)

    @property
    def may_pass(self) -> bool:
        """Whether the rules let the seat whose turn it is pass, rather than play."""
        return self.rules.passing != "none" and not self.is_lead

    @property
    def claimed_in_round(self) -> int:
        """How many cards have been claimed as this round's rank, or 0 if there are no rounds."""
        return self.pile_count if self.rules.order.has_rounds else 0

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat in range(len(self.counts)) if seat not in self.out]

    def turns_until(self, seat: int | None) -> int:
        """How many turns after the present one a seat's next turn comes, at least 1."""
        return _coming_seats(len(self.counts), self.out, self.seat).index(seat) + 1

    def seat_after(self, seat: int) -> int:
        """The first seat to another's left that is still in."""
        return _coming_seats(len(self.counts), self.out, seat)[0]

    def upcoming(self, turns: int) -> list[tuple[int, Rank]]:
        """The seat and rank of the turns after this one, if nobody passes, is caught or goes out.

        Like `next_ranks`, it is empty if the order of ranks allows no forecast.
        """
        seats, ranks = self.seats_in, self.rules.order.forecast(self.rank, turns + 1)
        here = seats.index(self.seat)
        return [(seats[(here + step) % len(seats)], ranks[step]) for step in range(1, len(ranks))]

    def next_ranks(self, seat: int, turns: int) -> list[Rank]:
        """The ranks that a seat will face, with this turn's while it is still to be played."""
        if seat in self.out:
            return []
        lap = len(self.seats_in)
        first = 0 if seat == self.seat and not self.claim else self.turns_until(seat)
        return list(self.rules.order.forecast(self.rank, first + lap * turns)[first::lap])


@lru_cache(maxsize=1024)
def _coming_seats(seats: int, out: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """The seats that are still in, from one seat's left round to itself."""
    return tuple(other for other in (*range(seat + 1, seats), *range(seat + 1)) if other not in out)
