"""One request's stay at one table: who is asking, and what they are allowed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from service.engine.refusal import Refusal
from service.store.writing import Record
from service.table.state import Table
from service.table.time_limits import Moment


class Caller(NamedTuple):
    game_id: str
    token: str | None = None  # None when the service itself asks, as for an invite or a sweep
    after: int | None = None  # the caller has the events up to this one
    request_id: str = ""

    def since(self, after: int | None) -> "Caller":
        return Caller(self.game_id, self.token, after, self.request_id)


@dataclass(slots=True)
class Draft:
    table: Table
    player_id: str | None  # None for the watch token
    now: Moment
    along: list[Record] = field(default_factory=list)  # to be saved with the table's new events

    @property
    def seat(self) -> int | None:
        """None for a watcher, which is also what a leaver becomes."""
        seat = self.table.seat_of(self.player_id)
        return None if seat is None or self.table.players[seat].left else seat

    def require_seat(self) -> int:
        seat = self.seat
        if seat is None:
            raise Refusal("seat_required", "This token only watches. Use the token of a seat.")
        return seat

    def require_host(self) -> None:
        if self.table.players[self.require_seat()] is not self.table.host:
            raise Refusal("host_only", "Only the host may do this.")
