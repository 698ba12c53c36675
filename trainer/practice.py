"""Games through the real engine, in which the learners' decisions are written down."""

from collections.abc import Mapping
from functools import partial
from random import Random

from service.arena.match import Memories, positions
from service.cpu import expert
from service.cpu.choices import held
from service.cpu.evidence import required, when_unsure
from service.cpu.expert import Question
from service.cpu.levels import LEVELS, Level
from service.cpu.network import Network, pick
from service.cpu.options import Option, options
from service.engine.game import Game
from service.engine.sight import Sight
from trainer.learning import Decisions, Race
from trainer.lessons import Lesson
from trainer.secrets import Secrets

LONGEST = 300  # A game is given up at this turn, and nobody is rewarded.


class Practice:
    """One batch of games. With a `teacher`, the learners make that player's choices."""

    def __init__(
        self, networks: Mapping[str, Network], guard: float, teacher: Level | None = None
    ) -> None:
        self._networks, self._guard, self._teacher = networks, guard, teacher
        self.decisions = {name: Decisions() for name in networks}
        self.races: list[Race] = []
        self.learner = LEVELS["expert"]._replace(
            take_turn=partial(expert.take_turn, chooser=self._choose),
            doubt=when_unsure(partial(expert.weigh, chooser=self._choose)),
        )
        self._game: Game
        self._memories: Memories
        self._secrets: Secrets | None = None

    def play(self, lesson: Lesson, players: list[Level], seed: str) -> Game:
        """Each place is a race of its own, so a game that goes on teaches its end too."""
        self._kinds = kinds = lesson.kinds
        self._open: list[list[tuple[str, int, int]]] = [[] for _ in players]
        challenger = 0 if kinds[0] != kinds[-1] else None
        placed = 0
        for game, memories in positions(players, lesson.rules, seed, challenger):
            self._game, self._memories, self._secrets = game, memories, None
            if len(game.out) > placed or game.ended or game.turn > LONGEST:
                self._reward(game, placed + 1)
                placed += 1
            if game.turn > LONGEST:
                break
        return self._game

    def _reward(self, game: Game, place: int) -> None:
        """A learner is rewarded for the place, and by `guard` when a lone habit does not win."""
        winners = [seat for seat, won in game.places().items() if won == place]
        is_guarding = self._kinds[0] == "habit" and set(self._kinds[1:]) == {"learner"}
        guarded = is_guarding and place == 1 and bool(winners) and 0 not in winners
        for seat, decisions in enumerate(self._open):
            own = 1 / len(winners) if seat in winners else 0.0
            self.races.append(Race(decisions, own + self._guard * guarded, game.turn))
        self._open = [[] for _ in self._open]

    def _choose(self, sight: Sight, question: Question, rng: Random) -> int:
        assert sight.me is not None
        network, written = self._networks[question.network], self.decisions[question.network]
        situation = pick(question.situation, network.situation)
        rows = [pick(option, network.option) for option in question.options]
        if self._teacher:
            choice = self._imitate(self._teacher, sight, sight.me, rng)
        else:
            choice = expert.draw(question, network.scores(situation, rows), 1, rng)
        self._secrets = self._secrets or Secrets(self._game, self._kinds)
        self._open[sight.me].append((question.network, len(written.choices), sight.turn))
        written.situations.extend(situation)
        written.secrets.extend(self._secrets.of(sight.me))
        for row in rows:
            written.options.extend(row)
        written.counts.append(len(rows))
        written.choices.append(choice)
        return choice

    def _imitate(self, teacher: Level, sight: Sight, me: int, rng: Random) -> int:
        """The number of the option that is most like the teacher's choice."""
        memory = required(self._memories[me])
        if sight.claim:
            return int(not teacher.doubt(sight, memory, rng))
        cards, rank, _ = teacher.take_turn(sight, memory, rng)

        def likeness(option: Option) -> tuple[int, ...]:
            true_gap = abs(len(held(option.cards, option.rank)) - len(held(cards, rank)))
            size_gap = abs(len(option.cards) - len(cards))
            return -size_gap - true_gap, option.rank == rank, len({*option.cards} & {*cards})

        likenesses = [likeness(option) for option in options(sight, memory)]
        return likenesses.index(max(likenesses))
