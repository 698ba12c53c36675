"""Why a hint advises what it does, as codes that an app can put into its own words."""

REASON_CODES = {
    # To wait
    "game_over": "The game is over.",
    "nothing_to_decide": "You have nothing to decide right now.",
    # To play
    "true_last_cards": "Your last cards are true, so you go out.",
    "true_cards": "You hold the rank, so tell the truth.",
    "joker": "A joker makes the play true.",
    "bluff": "You lack the rank, so play what you can best spare.",
    "pad": "Add what you can best spare to a true play.",
    "keep_true_cards": "Play what you can best spare, and keep your true cards for later.",
    "bluff_last_cards": "Only a bluff can put you out now.",
    # To pass
    "pass_is_safer": "You lack the rank, and a pass risks nothing.",
    # To doubt
    "more_than_exist": "The game does not have that many cards of the rank.",
    "ruled_out_by_hand": "Your own hand makes the claim impossible.",
    "ruled_out_by_memory": "The cards that you have seen make the claim impossible.",
    "last_cards": "The player goes out unless somebody doubts.",
    "likely_lie": "The claim is more likely false than true.",
    "nearly_out": "A caught lie would stop a player who is nearly out.",
    "wins_lead": "A caught lie would give you the lead.",
    "useful_pile": "Even a wrong doubt brings you cards that you can use.",
    "cheap_doubt": "The pile is small, so a wrong doubt costs little.",
    "costly_lie": "A caught lie would cost the player a big pile.",
    # To let go
    "rival_would_lead": "A doubt would let another player lead their last card, and go out.",
    "likely_true": "The claim is more likely true than false.",
    "costly_doubt": "The claim may be true, and a wrong doubt would cost you a big pile.",
    "little_to_gain": "The claim may be true, and a caught lie would cost the player little.",
}
