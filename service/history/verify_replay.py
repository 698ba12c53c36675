"""Playing a log again from its seed, to find the first thing that could not have happened."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, cast

from service.engine.deal import commitment
from service.engine.refusal import Refusal
from service.engine.rules import Rules
from service.history import legality
from service.history.rebuild import MALFORMED, BrokenLog, rebuild
from service.history.replay import replay
from service.table.log import Entry, Json
from service.table.setup import with_defaults
from service.table.state import Origin, Table
from service.table.time_limits import Timing, read_moment, rfc3339

_NEEDED = ("id", "seed", "deal_commitment", "lobby", "created_at", "created_with", "events")
_SUMMARY = ("status", "result", "rules", "timing", "seats", "stats")


class Fault(NamedTuple):
    cause: str
    event: int | None = None

    def __str__(self) -> str:
        return f"event {self.event}: {self.cause}" if self.event else self.cause


class Verdict(NamedTuple):
    game_id: str
    events: int
    faults: list[Fault]
    in_progress: bool = False  # so its log proves nothing about how it ends


class NotAReplay(Exception):
    """The message says what is wrong with the document."""


def redo(created: Table, log: Sequence[Entry]) -> Table | Fault:
    """The table after the log, without the CPUs' memories, or else the first broken event."""

    def check(table: Table, entry: Entry) -> None:
        table.memories = {}
        legality.check(table, entry)

    try:
        legality.check_rules(created.rules._asdict())
        return rebuild(Table.new(created.origin, created.rules, created.timing), log, check)
    except Refusal as refusal:
        return Fault(refusal.detail)
    except BrokenLog as broken:
        return Fault(broken.cause, broken.seq)


def check_seed(seed: str, promised: str | None, source: str) -> list[Fault]:
    if promised in (None, commitment(seed)):
        return []
    return [Fault(f"the seed's SHA-256 is {commitment(seed)}, but {source} is {promised}")]


def differences(found: Json, due: Json, holder: str) -> list[Fault]:
    """A fault that names each key of `due` which has another value in `found`, if any has."""
    names = [_path(key, found.get(key), due[key]) for key in due if found.get(key) != due[key]]
    return [Fault(f"{holder} differs from the log in: {', '.join(names)}")] if names else []


def verify_replay(saved: Any, promised: str | None) -> Verdict:
    """Judge a parsed replay. `promised` is the commitment that a player saw at the start."""
    saved = _as_served(saved)
    created, log = _read(saved)
    seed = created.origin.seed
    faults = check_seed(seed, promised, "the commitment that you gave")
    faults = faults or check_seed(seed, saved["deal_commitment"], "the replay's commitment")
    table = redo(created, log)
    if isinstance(table, Fault):
        faults.append(table)
    elif not log or ("result" in saved and not table.is_over):
        faults.append(Fault("it is missing: the log ends before the game does", len(log) + 1))
    else:
        due = replay(created, table, log)
        with suppress(*MALFORMED):  # if so, they differ
            saved |= with_defaults(saved)
        faults += differences(saved, {name: due.get(name) for name in _SUMMARY}, "the summary")
    return Verdict(created.origin.id, len(log), faults, "result" not in saved)


def _read(saved: Any) -> tuple[Table, list[Entry]]:
    if not isinstance(saved, dict):
        raise NotAReplay("it is not a JSON object")
    if "code" in saved and "detail" in saved:
        raise NotAReplay(f"it is an error answer, which says: {saved['detail']}")
    if missing := [name for name in _NEEDED if name not in saved]:
        raise NotAReplay(f"it has no {', '.join(missing)}")
    part = "seed"
    try:
        commitment(saved["seed"])
        part = "created_at"
        created_at, invite_code = read_moment(saved["created_at"]), "" if saved["lobby"] else None
        rfc3339(created_at)
        part = "created_with"
        rules = Rules(**saved["created_with"]["rules"])
        timing = Timing(**saved["created_with"]["timing"])
        part, log = "events", []
        for number, event in enumerate(saved["events"], 1):
            part = f"event {number}"
            log.append(_entry(event))
    except MALFORMED as error:
        raise NotAReplay(f"its {part} cannot be read ({error})") from None
    origin = Origin(str(saved["id"]), created_at, saved["seed"], False, "", invite_code)
    return Table.new(origin, rules, timing), log


def _entry(event: Json) -> Entry:
    times = {name: read_moment(event[name]) for name in ("at", "deadline") if name in event}
    cards = {"cards": tuple(event["cards"])} if "cards" in event else {}
    settings = {"settings": with_defaults(event["settings"])} if "settings" in event else {}
    return cast(Entry, event | times | cards | settings)


def _as_served(value: Any) -> Any:
    """A client that saves a replay again may write null for what was left out, and 4.0 for 4."""
    if isinstance(value, dict):
        return {name: _as_served(item) for name, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_as_served(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _path(name: str, found: Any, due: Any) -> str:
    """Where two unequal values first differ, written like `seats.0.name`."""
    if isinstance(found, list) and isinstance(due, list) and len(found) == len(due):
        found, due = dict(enumerate(found)), dict(enumerate(due))
    if isinstance(found, dict) and isinstance(due, dict):
        for key in due | found:
            if found.get(key) != due.get(key):
                return _path(f"{name}.{key}", found.get(key), due.get(key))
    return name
