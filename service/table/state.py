"""The secret state of a table: all that a snapshot holds."""

from dataclasses import dataclass, field
from typing import NamedTuple, cast

from service.cpu.memory import Memory
from service.engine.game import Game
from service.engine.refusal import Refusal
from service.engine.rules import Rules
from service.table.log import Details, Entry
from service.table.time_limits import Moment, Timing


class Origin(NamedTuple):
    """What is fixed when a game is created."""

    id: str
    created_at: Moment
    seed: str
    seeded: bool  # the creator chose the seed
    watch_token: str
    invite_code: str | None  # rooms only

    @property
    def is_room(self) -> bool:
        return self.invite_code is not None


@dataclass(slots=True)
class Player:
    id: str
    name: str
    level: str | None = None  # set for a CPU, also one that took over from a leaver
    left: bool = False
    cpu_from_turn: int = 0  # a leaver's CPU has no say on earlier plays
    missed_turns: int = 0  # in a row
    reacted_at: Moment = 0

    @property
    def is_person(self) -> bool:
        return self.level is None and not self.left


class Wait(NamedTuple):
    """The present phase of a turn: the wait for a play, or for the answers to one."""

    started_at: Moment = 0
    deadline: Moment | None = None
    let_go: tuple[int, ...] = ()
    auto: bool = False  # a stand-in made the play under challenge


@dataclass(slots=True)
class Table:
    origin: Origin
    rules: Rules
    timing: Timing
    last_event_at: Moment
    last_active_at: Moment  # the last change that a person made
    version: int = 0
    status: str = "lobby"
    players: list[Player] = field(default_factory=list)  # by seat
    game: Game | None = None  # from the deal on
    wait: Wait = field(default_factory=Wait)
    memories: dict[int, Memory] = field(default_factory=dict)  # by seat
    turns_taken: int = 0  # plays and passes
    last_reveal: Entry | None = None
    reactions: int = 0
    finished_at: Moment | None = None
    rematch_id: str | None = None
    # Not part of a snapshot: the entries made since it was loaded, and how far they are stored.
    log: list[Entry] = field(default_factory=list, compare=False)
    stored_version: int = field(default=0, compare=False)

    @classmethod
    def new(cls, origin: Origin, rules: Rules, timing: Timing) -> "Table":
        return cls(origin, rules, timing, origin.created_at, origin.created_at)

    @property
    def is_over(self) -> bool:
        return self.finished_at is not None

    @property
    def dealt(self) -> Game:
        if self.game is None:
            raise Refusal("wrong_status", "The cards have not been dealt.")
        return self.game

    @property
    def host(self) -> Player | None:
        """The earliest-joined person who is still here."""
        return next((player for player in self.players if player.is_person), None)

    def seat_of(self, player_id: str | None) -> int | None:
        for seat, player in enumerate(self.players):
            if player.id == player_id:
                return seat
        return None

    def waiting_for(self) -> list[int]:
        """The people who have yet to act in this phase."""
        game = self.dealt
        seats = game.doubters() if game.play else [game.seat]
        return [s for s in seats if self.players[s].is_person and s not in self.wait.let_go]

    def require_status(self, status: str, doing: str) -> None:
        if self.status != status:
            state = "still in its lobby" if self.status == "lobby" else self.status
            raise Refusal("wrong_status", f"You can't {doing}: the game is {state}.")

    def record(self, details: Details, at: Moment, *, by_person: bool = False) -> Entry:
        self.version += 1
        self.last_event_at = at
        if by_person:
            self.last_active_at = at
        entry = cast(Entry, {"seq": self.version, "at": at, **details})
        self.log.append(entry)
        return entry

    def unstored(self) -> list[Entry]:
        return self.log[len(self.log) - (self.version - self.stored_version) :]
