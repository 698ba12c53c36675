"""What each choice on a turn would do to a seat's chance to win."""

from collections.abc import Iterator
from math import exp, fsum
from typing import NamedTuple

from service.cpu.choices import KIND_OF, WILD, held, may_pass, most_cards
from service.cpu.memory import Memory
from service.cpu.with_leads.race import Race
from service.engine.cards import JOKER, RANK_INDEX, Cards, Rank, is_lie
from service.engine.sight import Sight

LEADS_WEIGHED = 3  # A lead weighs only so many ranks: those of which the rivals hold the fewest.
MOST_EXTRA = 2  # A play holds at most this many more cards than the hand has of its rank.


class Prospect(NamedTuple):
    chance: float
    cards: Cards  # A pass has none.
    rank: Rank


class Prospects:
    def __init__(self, sight: Sight, memory: Memory) -> None:
        self.sight, self.memory = sight, memory
        self.race = race = Race(sight, memory)
        self.values, self.has_rounds = race.values, sight.rules.order.has_rounds
        rivals = list(race.rivals)
        doubters = rivals[:1] if sight.rules.doubters == "next_player" else rivals
        self.wariness = {seat: self._wariness(seat) for seat in doubters}
        # Any of these seats may be the one that claims on my rank, or leads after my lie.
        self.followers = rivals if self.has_rounds else rivals[:1]
        self.threats = {seat: race.one_set_chance(seat) for seat in self.followers}
        self.paces = {seat: race.pace(race.burdens[seat]) for seat in rivals}
        self.field = fsum(self.paces.values())

        # These are the burdens of holding each rank, and my cards with the best one to shed first.
        shared = [min(3, count) / 3 for count in race.with_rivals]
        self.weights = [1 + self.values.unshared * (0.6 - share) for share in shared]
        self.loose = sorted(
            (card for card in sight.hand if card != JOKER),
            key=lambda card: -self.weights[KIND_OF[card]] / race.hand[KIND_OF[card]],
        )

        caught = race.pace(race.burden_with_pile(race.me))
        survives = 1 - fsum(self.threats.values()) / len(self.threats)
        self.if_caught = survives * caught / (caught + self.field)
        slowed = [self.paces[s] - race.pace(race.burden_with_pile(s) + 1) for s in doubters]
        self.field_if_cleared = self.field - fsum(slowed) / len(slowed)

    def __iter__(self) -> Iterator[Prospect]:
        sight, race = self.sight, self.race
        ranks = list(sight.legal_claims)
        in_hand = [rank for rank in ranks if race.hand[RANK_INDEX[rank]]]
        if sight.is_lead:
            in_hand.sort(key=lambda rank: race.with_rivals[RANK_INDEX[rank]])
            ranks = in_hand[:LEADS_WEIGHED]
        for rank in ranks:
            yield from self._plays_as(rank)
        if not in_hand and may_pass(sight):
            field, survives = self._after_claim(sight.rank)
            pace = race.pace(race.burdens[race.me])
            yield Prospect(survives * pace / (pace + field), (), sight.rank)

    def _plays_as(self, rank: Rank) -> Iterator[Prospect]:
        race, values, kind = self.race, self.values, RANK_INDEX[rank]
        field, survives = self._after_claim(rank)
        plays = self._plays(rank)
        calm = self._calm(kind, {len(cards) for cards in plays})
        for cards in plays:
            left, burden = self._without(cards)
            pace = race.pace(burden - self._round_ahead(kind, left[kind]))
            if is_lie(cards, rank):
                if_doubted = self.if_caught
            elif self.has_rounds and left.count(0) >= WILD - 1:
                if_doubted = 1.0  # I would lead my last set.
            else:
                cleared = race.pace(burden - values.lead * self.has_rounds)
                if_doubted = cleared / (cleared + self.field_if_cleared)
            let_go = calm[len(cards)]
            if_let_go = survives * pace / (pace + field)
            yield Prospect(let_go * if_let_go + (1 - let_go) * if_doubted, cards, rank)

    def _plays(self, rank: Rank) -> list[Cards]:
        """The true cards with some spare ones, and spare ones that only pose as the true ones."""
        most, kind = most_cards(self.sight), RANK_INDEX[rank]
        true = held(self.sight.hand, rank)[:most]
        spare = tuple([card for card in self.loose if KIND_OF[card] != kind])
        extras = range(not true, min(most - len(true), len(spare), MOST_EXTRA) + 1)
        plays = [true + spare[:extra] for extra in extras]
        if true:
            sizes = range(min(len(true), len(spare)), min(len(true) + 1, len(spare), most) + 1)
            plays += [spare[:size] for size in sizes if size]
        elif JOKER in self.sight.hand:
            plays.append((JOKER,))
        return plays

    def _without(self, cards: Cards) -> tuple[list[int], float]:
        """My hand once these cards have gone, and its burden."""
        hand = self.race.hand
        left, ranks = hand[:], float(WILD - hand.count(0))
        for kind in [KIND_OF[card] for card in cards if card != JOKER]:
            left[kind] -= 1
            ranks -= 0 if left[kind] else self.weights[kind]
        burden = self.race.burden(ranks, sum(left))
        return left, burden - self.values.largest_set * (max(left) - max(hand))

    def _round_ahead(self, kind: int, kept: int) -> float:
        """What the rest of the round should take from my burden, with so many true cards kept."""
        values = self.values
        if not self.has_rounds:
            return 0.0
        if kept:
            return self.weights[kind] + values.per_card * kept + values.kept_back
        return values.last_word * max(0.0, 1 - self.race.with_rivals[kind])

    def _after_claim(self, rank: Rank) -> tuple[float, float]:
        """The rivals' paces once they may follow this rank, and the chance that none goes out."""
        race, field, lost = self.race, self.field, 0.0
        kinds = [RANK_INDEX[claim] for claim in self.sight.rules.order.claims(rank)]
        for seat in self.followers:
            holds = fsum([race.rivals[seat][kind] for kind in kinds])
            fed = race.burdens[seat] - self.values.fed * min(1, holds)
            field += race.pace(fed) - self.paces[seat]
            lost += self.threats[seat] * min(1, holds / self.sight.counts[seat])
        return field, max(0.01, 1 - lost)

    def _wariness(self, seat: int) -> float:
        """The odds that a rival doubts a claim that leaves it no card to spare."""
        values, habits = self.values, self.memory.habits
        rate = habits[seat].doubts / (sum([each.plays for each in habits]) + 6)
        return exp(values.wary_slope * (values.wary_at + values.temper * rate))

    def _calm(self, kind: int, sizes: set[int]) -> dict[int, float]:
        """For each size of play, the chance that nobody doubts it."""
        sight, memory, race, values = self.sight, self.memory, self.race, self.values
        in_no_hand = 4 * sight.rules.decks - race.hand[kind] - race.with_rivals[kind]
        unclaimed = sight.rules.true_cards - max(
            sight.claimed_in_round, values.counted * in_no_hand
        )
        calm = {size: float(size < len(sight.hand)) for size in sizes}
        strains = {n: n - unclaimed + values.hunted / (1 + len(sight.hand) - n) for n in sizes}
        odds_by_size = {size: exp(values.wary_slope * strain) for size, strain in strains.items()}
        per_card_held = exp(values.wary_slope)
        for seat, wariness in self.wariness.items():
            holding = memory.holding(seat, kind)
            for size, odds_of_doubt in odds_by_size.items():
                believes, odds = 0.0, odds_of_doubt * wariness
                for chance in holding:
                    believes += chance / (1 + odds)
                    odds *= per_card_held
                calm[size] *= (1 - values.whim) * believes
        return calm
