"""The secret state of a game, and what can be read from it."""

from typing import NamedTuple

from service.engine.cards import Cards, Rank
from service.engine.rules import Rules
from service.engine.sight import Claim, Sight


class Play(NamedTuple):
    cards: Cards
    rank: Rank  # This is the rank that was claimed.


class Game(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]
    dealer: int
    seat: int  # It is this seat's turn.
    turn: int = 1
    rank: Rank = "A"  # This is the turn's default claim, which is always legal.
    pile: Cards = ()  # It includes the play under challenge.
    play: Play | None = None  # It is set while a window is open.
    passes: int = 0  # These are the passes in a row on this rank.
    out: tuple[int, ...] = ()  # These seats are in their order of going out.
    ended: str | None = None  # It says why: went_out, turn_limit or abandoned.
    is_lead: bool = False  # A lead may claim any rank. It stays set through the turn's window.
    discards: Cards = ()  # These have left the game unseen.

    def next_seat(self) -> int:
        """The first seat after the present one that is still in."""
        seat = (self.seat + 1) % len(self.hands)
        while seat in self.out:
            seat = (seat + 1) % len(self.hands)
        return seat

    def doubters(self) -> list[int]:
        """The seats that may doubt the play under challenge."""
        if self.play is None:
            return []
        if self.rules.doubters == "next_player":
            return [self.next_seat()]
        return [seat for seat, hand in enumerate(self.hands) if hand and seat != self.seat]

    def places(self) -> dict[int, int]:
        """The place of each seat that has one. Equal hands share a place: 1, 2, 2, 4."""
        places = {seat: place for place, seat in enumerate(self.out, 1)}
        if self.ended in (None, "abandoned"):
            return places
        left = {seat: len(hand) for seat, hand in enumerate(self.hands) if seat not in places}
        for seat, count in left.items():
            places[seat] = len(self.out) + 1 + sum(other < count for other in left.values())
        return places

    def winners(self) -> list[int]:
        return sorted(seat for seat, place in self.places().items() if place == 1)

    def sight(self, me: int | None) -> Sight:
        """What one seat, or with None a watcher, can see."""
        play = self.play
        return Sight(
            self.rules,
            me,
            () if me is None else self.hands[me],
            play.cards if play and me == self.seat else (),
            tuple(map(len, self.hands)),
            len(self.pile),
            self.turn,
            self.seat,
            self.rank,
            Claim(play.rank, len(play.cards)) if play else None,
            self.out,
            self.is_lead,
            len(self.discards),
        )
