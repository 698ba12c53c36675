"""The entries of a game's log, and the one filter through which a viewer reads them."""

from typing import Any, Required, cast

from service.engine import events
from service.engine.events import Event
from service.table.time_limits import Moment, rfc3339

Json = dict[str, Any]


class Details(Event, total=False):
    """An engine event with what the table adds to it, or one of the table's own."""

    auto: bool
    deadline: Moment
    player_id: str
    name: str
    emote: str
    # Private until the replay.
    cpu_reason: str
    level: str
    settings: dict[str, Json]
    rematch_id: str


class Entry(Details, total=False):
    seq: Required[int]
    at: Required[Moment]


_PUBLIC_FIELDS = {
    "turn_started": ("deadline",),
    "played": ("auto", "deadline"),
    "passed": ("auto",),
    "let_go": ("turn", "seat"),
    "joined": ("player_id", "name"),
    "host_changed": ("player_id", "name"),
    "left": ("player_id", "name", "seat"),
    "reacted": ("player_id", "emote"),
}


def shown_to(entry: Entry, seat: int | None) -> Json:
    """The entry as a seat, or with None a watcher, may read it while the game runs."""
    kind, fields = entry["type"], cast(Json, entry)
    shown: Json = {"seq": entry["seq"], "at": entry["at"], "type": kind}
    if kind in events.PUBLIC_FIELDS:
        shown.update(events.seen_by(entry, seat))
    for name in _PUBLIC_FIELDS.get(kind, ()):
        if name in fields:
            shown[name] = fields[name]
    return _with_readable_times(shown)


def shown_in_full(entry: Entry) -> Json:
    """The entry with nothing hidden, for a game that is over."""
    return _with_readable_times(dict(entry))


def _with_readable_times(shown: Json) -> Json:
    shown["at"] = rfc3339(shown["at"])
    if "deadline" in shown:
        shown["deadline"] = rfc3339(shown["deadline"])
    return shown
