"""A game that is over, with nothing hidden."""

from marshmallow import fields

from service.api.schemas.answer_fields import AnswerSchema, flag, many, moment, number, one, text
from service.api.schemas.settings import Rules, Timing
from service.api.schemas.view import GameEvent, GameResult, Seat


class GameSettings(AnswerSchema):
    rules = one(Rules, "Every rule in force from then on.")
    timing = one(Timing, "Every time limit in force from then on.")


class ReplayEvent(GameEvent):
    cards = many(fields.String, "The cards dealt, played, shown or picked up.", always=False)
    lie = flag("For `played` and `doubted`, whether the claim was false.", always=False)
    name = text("The name of the player who joined, left, became host or was dealt.", always=False)
    cpu_reason = text("Why a CPU or a stand-in made this play, pass or doubt.", always=False)
    level = text("For `joined`, a CPU's level.", always=False)
    settings = one(GameSettings, "For `settings_changed`, the new settings.", always=False)
    rematch_id = text("For `rematch_offered`, the id of the rematch.", always=False)


class SeatStats(AnswerSchema):
    seat = number("The seat. Its stand-ins' turns count too.")
    plays = number("Turns on which it put cards down.")
    lies = number("Its plays with a wrong card.")
    lies_caught = number("Its lies that somebody doubted.")
    doubts = number("Plays that it doubted.")
    right_doubts = number("Its doubts that caught a lie.")
    cards_picked_up = number("Cards in all the piles that it took.")


class Replay(AnswerSchema):
    id = text("The game's id.")
    lobby = flag("True for a private room and false for a solo game.")
    created_at = moment("When the game was created.")
    created_with = one(GameSettings, "The settings before any `settings_changed` event.")
    seed = text("The secret from which the deal follows.")
    seeded = flag("Whether the game's creator chose its seed.")
    deal_commitment = text("The SHA-256 of the seed, in hex, as every view showed it.")
    status = text("`finished` or `abandoned`.")
    result = one(GameResult, "How the game ended.")
    rules = one(Rules, "The rules at the end.")
    timing = one(Timing, "The time limits at the end.")
    seats = many(Seat, "The players at the end, by seat.")
    stats = many(SeatStats, "Each seat's figures, by seat.")
    events = many(ReplayEvent, "The whole log.")
