import pytest

from service.engine.cards import deck, read_card, sort
from service.engine.deal import commitment, deal
from service.engine.rules import Rules


def test_the_published_vector():
    game, _ = deal("demo-1", Rules(), 4)
    assert commitment("demo-1").startswith("6b01c344dbe5827b")
    assert (game.dealer, game.seat, game.rank) == (1, 2, "A")
    for card, seat in zip(["2C", "4D", "JS", "3S", "5S"], [2, 3, 0, 1, 2], strict=True):
        assert card in game.hands[seat]


def test_the_whole_deck_goes_out_and_the_spare_cards_start_at_the_dealers_left():
    game, _ = deal("any", Rules(decks=2, jokers=2), 10)
    assert sort(card for hand in game.hands for card in hand) == deck(2, 2)
    counts = [len(game.hands[(game.dealer + step) % 10]) for step in range(1, 11)]
    assert counts == [11] * 6 + [10] * 4


def test_cards_sort_by_rank_then_suit_with_jokers_last():
    assert sort(["JOKER", "10C", "2S", "KD", "2C", "AH"]) == (
        "AH",
        "2C",
        "2S",
        "10C",
        "KD",
        "JOKER",
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("as", "AS"),
        (" 10h ", "10H"),
        ("Td", "10D"),
        ("Q♣", "QC"),
        ("7♥\ufe0f", "7H"),
        ("joker", "JOKER"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, meant):
    assert read_card(typed) == meant


@pytest.mark.parametrize("typed", ["", "1S", "11H", "A", "SA", "AS AS", "TT"])
def test_other_text_is_no_card(typed):
    assert read_card(typed) is None
