"""What a seat remembers: a bounded fold of the events that it saw."""

from typing import Any, Self

from service.engine.events import Event
from service.engine.rules import Rules


class Memory:
    def __init__(self, rules: Rules, seat: int, seats: int) -> None:
        self.rules = rules
        self.seat = seat
        self.caught = [0] * seats

    def observe(self, event: Event) -> None:
        if event["type"] == "doubted" and event["lie"]:
            self.caught[event["target"]] += 1

    def dump(self) -> Any:
        return list(self.caught)

    @classmethod
    def load(cls, rules: Rules, seat: int, data: Any) -> Self:
        memory = cls(rules, seat, len(data))
        memory.caught = list(data)
        return memory
