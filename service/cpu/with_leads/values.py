"""The expert's constants. A search in the arena found them, against the levels and the scripts."""

from typing import NamedTuple

from service.engine.sight import Sight


class Values(NamedTuple):
    # A hand's burden is about one for each rank in it. These add to that.
    per_card: float
    last_card: float  # A lone card has only one try at a true last play.
    unshared: float  # A rank that no rival holds is one that no rival will claim.
    per_pile_card: float  # This is for each card of a pile that it has just picked up.
    # These take from a burden.
    largest_set: float  # This is for each card of that set, which can be kept for the end.
    lead: float
    fed: float  # This is for a rival who can follow the claim with true cards.
    last_word: float  # The last to play in a round leads the next one.
    kept_back: float  # This is for true cards that wait for the round to come back to them.
    # A seat's pace in the race is (burden + offset) ** -power.
    offset: float
    power: float
    # A rival doubts half of the time when a claim leaves it `wary_at` cards to spare.
    wary_at: float
    wary_slope: float  # Each card fewer adds this to the log odds of its doubt.
    temper: float  # This moves that point for a rival who has often doubted.
    hunted: float  # This moves it when the player is nearly out.
    counted: float  # A rival counts this share of the rank's cards that are in no hand.
    whim: float  # A rival doubts this often for no reason.
    trust: float  # This is taken from the log odds of another player's lie.
    record: float  # So is up to this much, as doubts at this table find more truths than lies.


WITHOUT_ROUNDS = Values(
    per_card=0.14,
    last_card=1.23,
    unshared=0,
    per_pile_card=0.09,
    largest_set=0.18,
    lead=0.59,
    fed=0.44,
    last_word=0,
    kept_back=0,
    offset=3.01,
    power=1.63,
    wary_at=-0.6,
    wary_slope=2.75,
    temper=2.16,
    hunted=1.78,
    counted=0.96,
    whim=0.03,
    trust=0.98,
    record=1,
)
WITH_ROUNDS = Values(
    per_card=0.14,
    last_card=1.08,
    unshared=0.54,
    per_pile_card=0.06,
    largest_set=-0.07,
    lead=0.99,
    fed=0.87,
    last_word=1.2,
    kept_back=1.1,
    offset=1.77,
    power=2.01,
    wary_at=-0.8,
    wary_slope=2.89,
    temper=4.5,
    hunted=2.43,
    counted=0.4,
    whim=0.03,
    trust=-0.35,
    record=1,
)


def values_for(sight: Sight) -> Values:
    return WITH_ROUNDS if sight.rules.order.has_rounds else WITHOUT_ROUNDS
