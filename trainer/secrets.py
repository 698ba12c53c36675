"""What only the critic sees: the true hands, and who sits at the table."""

from collections.abc import Sequence

from service.cpu.choices import WILD, tally
from service.cpu.features import rivals_of
from service.cpu.hand_features import HandReader
from service.cpu.plan import plays_by_sets
from service.engine.cards import is_lie
from service.engine.game import Game

RIVALS = 3  # It sees so many rivals: those who are nearest to going out.
KINDS_OF_PLAYER = ("learner", "habit", "hard")


class Secrets:
    """The secrets of one position, for any seat."""

    def __init__(self, game: Game, kinds: Sequence[str]) -> None:
        self.game, self._kinds, self._sight = game, kinds, game.sight(None)
        self._hands, self._pile = [tally(hand) for hand in game.hands], tally(game.pile)
        in_hands = [sum(column) for column in zip(*self._hands, strict=True)]
        self._readers = {
            seat: HandReader(self._sight, seat, [in_hands[n] - hand[n] for n in range(WILD)])
            for seat, hand in enumerate(self._hands)
            if seat not in game.out
        }
        self._read = {seat: each.read(self._hands[seat]) for seat, each in self._readers.items()}

    def of(self, me: int) -> list[float]:
        game, sight = self.game, self._sight
        lie = game.play is not None and is_lie(*game.play)
        secrets = [float(lie), *[self._kinds.count(kind) / 3 for kind in KINDS_OF_PLAYER]]
        taker = game.seat if lie else me  # This seat would take the pile after my doubt.
        taken = [n + m for n, m in zip(self._hands[taker], self._pile, strict=True)]
        secrets += self._readers[taker].read(taken).values()
        rivals = sorted(rivals_of(sight, me), key=self._way_to_go)
        for seat in (rivals * RIVALS)[:RIVALS]:
            secrets += self._read[seat].values()
            secrets += [self._kinds[seat] == kind for kind in KINDS_OF_PLAYER]
            secrets += [seat == game.seat, sight.turns_until(seat) < sight.turns_until(me)]
        return secrets

    def _way_to_go(self, seat: int) -> float:
        hand = self._read[seat]
        if plays_by_sets(self.game.rules):
            return hand["ranks"]
        return hand["laps"] + hand["stranded"] + self._sight.turns_until(seat) / 100
