"""How good a hand is, as a group of named inputs for the expert's networks."""

from math import fsum

from service.cpu.choices import WILD
from service.cpu.plan import LAPS, by_lap, distances, outlook, plays_by_sets, waits_from
from service.engine.sight import Sight

Group = dict[str, float]


class HandReader:
    """Reads the hands that a seat may come to hold, as counts by kind."""

    def __init__(self, sight: Sight, turns_ahead: int, with_rivals: list[float]) -> None:
        """The seat plays in `turns_ahead` turns, and its rivals hold so many of each rank."""
        self._rules, self._with_rivals = sight.rules, with_rivals
        self._distances = distances(sight)
        seats = len(sight.counts) - len(sight.out)
        self.waits = waits_from(sight.rules.order, sight.rank, turns_ahead, seats)

    def read(self, counts: list[int]) -> Group:
        sets, cards = counts[:WILD], sum(counts)
        ranks = WILD - sets.count(0)
        group = {
            "cards": scaled(cards, 13),
            "few_cards": scarcity(cards),
            "ranks": ranks / 6,
            "few_ranks": scarcity(ranks),
            "jokers": counts[WILD],
        }
        if not self._rules.order.has_leads:
            self._add_forecast(group, by_lap(counts, self.waits, self._rules.max_cards))
        if plays_by_sets(self._rules):
            self._add_sets(group, sets)
        return group

    def _add_forecast(self, group: Group, due: list[int]) -> None:
        """Which coming turns can be played truly, and the ways out with and without padding."""
        coming = due[:LAPS]
        run = coming.index(0) if 0 in coming else LAPS
        plain, padded = outlook(due, 1), outlook(due, 2)
        group["has_1"], group["has_2"], group["has_3"] = due[0] > 0, due[1] > 0, due[2] > 0
        group["due_1"], group["due_2"] = scaled(due[0], 3), scaled(due[1], 3)
        group["run"] = run / 4
        group["little_after_run"] = scarcity(sum(due[run:])) / 2
        group["laps"], group["few_laps"] = plain.laps / 6, scarcity(plain.laps) / 2
        group["lies"], group["no_lies"] = plain.lies / 3, plain.lies == 0
        group["stranded"] = plain.stranded
        group["gaps"] = coming[: plain.laps].count(0) / 3
        group["padded_laps"], group["padded_lies"] = padded.laps / 6, padded.lies / 3
        group["padded_stranded"] = padded.stranded

    def _add_sets(self, group: Group, sets: list[int]) -> None:
        kinds = [kind for kind, count in enumerate(sets) if count]
        ahead = [self._distances[kind] for kind in kinds]
        group["one_set"] = len(kinds) <= 1
        group["largest_set"] = max(sets) / 3
        group["singles"] = sets.count(1) / 4
        group["full_sets"] = sets.count(4 * self._rules.decks) / 2
        group["shared"] = fsum([min(2.0, self._with_rivals[kind]) for kind in kinds]) / 8
        group["unshared"] = sum([self._with_rivals[kind] < 0.5 for kind in kinds]) / 3
        group["reach"] = len({(kind + step) % WILD for kind in kinds for step in (-1, 0, 1)}) / 7
        group["farthest"], group["distance"] = max(ahead, default=0) / 8, sum(ahead) / 40


def scaled(count: float, unit: int) -> float:
    return min(count / unit, 3.0)


def scarcity(count: int) -> float:
    """Tells 1 from 2 sharply, and 11 from 12 hardly at all."""
    return 2 / (1 + count)
