"""Counting the people who played: distinct profiles, and the seats that have none."""

from collections import Counter, defaultdict
from datetime import date, timedelta

from service.table.log import Json

PERIODS = ("day", "week")


class People:
    """A seat counts on the day of its deal, in UTC. A week is named after its Monday."""

    def __init__(self, by: str | None) -> None:
        self._by = by
        self._profiles = defaultdict[str, set[str]](set)
        self._without_profile = Counter[str]()

    def count(self, seat: Json) -> None:
        period = self._period(seat["dealt_at"])
        profiles = self._profiles[period]
        if seat["profile_id"]:
            profiles.add(seat["profile_id"])
        else:
            self._without_profile[period] += 1

    def figures(self) -> Json:
        everyone = set[str]().union(*self._profiles.values())
        total = _figures(everyone, self._without_profile.total())
        if self._by is None:
            return total
        periods = [
            {self._by: period, **_figures(profiles, self._without_profile[period])}
            for period, profiles in sorted(self._profiles.items())
        ]
        return {**total, "periods": periods}

    def _period(self, dealt_at: str | None) -> str:
        if self._by is None or dealt_at is None:
            return ""
        day = date.fromisoformat(dealt_at[:10])
        return str(day - timedelta(day.weekday()) if self._by == "week" else day)


def _figures(profiles: set[str], without_profile: int) -> Json:
    return {"profiles": len(profiles), "seats_without_profile": without_profile}
