"""All that one seat can see of a game at one moment. CPUs and views are made from this."""

from typing import NamedTuple

from service.engine.cards import Cards, Rank, rank_after
from service.engine.rules import Rules


class Claim(NamedTuple):
    rank: Rank
    size: int


class Sight(NamedTuple):
    rules: Rules
    me: int | None  # None for a watcher
    hand: Cards
    played: Cards  # my own play, while it is under challenge
    counts: tuple[int, ...]  # cards in each seat's hand
    pile_count: int  # includes the play under challenge
    turn: int
    seat: int  # whose turn it is
    rank: Rank  # the required rank
    claim: Claim | None  # set while a window is open
    out: tuple[int, ...]  # in order of going out

    def upcoming(self, turns: int) -> list[tuple[int, Rank]]:
        """Seat and rank of the turns after this one, supposing no pass, caught lie or exit."""
        seats = [seat for seat in range(len(self.counts)) if seat not in self.out]
        here = seats.index(self.seat)
        return [
            (seats[(here + step) % len(seats)], rank_after(self.rank, step))
            for step in range(1, turns + 1)
        ]

    def next_ranks(self, seat: int, turns: int) -> list[Rank]:
        """The ranks that a seat will face, this turn's included while it is still to be played."""
        if seat in self.out:
            return []
        seats = [seat for seat in range(len(self.counts)) if seat not in self.out]
        first = (seats.index(seat) - seats.index(self.seat)) % len(seats)
        if first == 0 and self.claim:
            first = len(seats)
        return [rank_after(self.rank, first + lap * len(seats)) for lap in range(turns)]
