"""Checks each claim, and the sum of a round's claims, against its own hand. It has no memory."""

from random import Random

from service.cpu.choices import (
    KIND_OF,
    Turn,
    is_going_out,
    may_pass,
    most_cards,
    open_claim,
    room_by_hand,
    true_play,
    zeal,
)
from service.cpu.memory import Memory
from service.engine.cards import JOKER
from service.engine.sight import Sight

SMALL_PILE = 6
FEW_CARDS = 3


def take_turn(sight: Sight, memory: Memory | None, rng: Random) -> Turn:
    cards, rank = true_play(sight)
    cheap = sight.pile_count <= SMALL_PILE
    if not cards:
        hopeless = len(sight.hand) == 1 or sight.claimed_in_round + 1 >= sight.rules.true_cards
        if may_pass(sight) and (hopeless or rng.random() < (0.2 if cheap else 0.6)):
            return Turn((), rank, "Had none, and passed rather than risk the pile.")
        return Turn((rng.choice(sight.hand),), rank, "Had none, so bluffed with one card.")
    if cheap and len(cards) == 1 and most_cards(sight) > 1 and rng.random() < 0.15:
        extra = rng.choice(sight.hand)
        if len(sight.hand) > 2 and extra != JOKER and KIND_OF[extra] != KIND_OF[cards[0]]:
            return Turn((*cards, extra), rank, "Slipped in an extra card while the pile was small.")
    return Turn(cards, rank, "Held the rank.")


def doubt(sight: Sight, memory: Memory | None, rng: Random) -> str | None:
    claim = open_claim(sight)
    room = room_by_hand(sight, claim.rank)
    slack = room - claim.size
    if slack < 0:
        chance, reason = 1.0, "Its own hand made the claim impossible."
    elif is_going_out(sight):
        chance, reason = 1.0, "Those were the player's last cards."
    elif sight.claimed_in_round > room:
        chance, reason = 0.7, "The round's claims added up to more than its hand allowed."
    elif sight.claimed_in_round == room and slack:
        chance, reason = 0.1, "The round's claims needed every such card that it could not see."
    elif slack == 0:
        chance, reason = 0.15, "The claim needed every such card that it could not see."
    elif sight.counts[sight.seat] <= FEW_CARDS:
        chance, reason = 0.24 / (len(sight.counts) - 1), "The player was close to going out."
    elif slack == 1 and sight.pile_count <= SMALL_PILE:
        chance, reason = 0.02, "The claim was a stretch, and the pile was small."
    else:
        return None
    return reason if rng.random() < chance * zeal(sight) else None
