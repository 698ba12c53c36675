// Trains the expert's networks and writes them to service/cpu/. See docs/cpus.md.
// It is in C++ because training takes hundreds of thousands of games. The service never runs it.
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "game.hpp"
#include "learner.hpp"

struct Stage {
  int seed, games, batch;
  float first_rate, last_rate, first_variety, last_variety;
  // Shares of the games. The rest are at mixed tables.
  float against_hard, against_honest, script_against_learners, learners_only;
  bool small_plays = false; // every game has a max_cards of 1 or 2
};

constexpr Stage BASICS{2, 100'000, 48, 1e-3, 1e-4, 0.01, 0.003, 0.3, 0.15, 0.2, 0.1};
constexpr Stage POLISH{3, 540'000, 64, 1e-3, 2e-4, 0.005, 0.002, 0.33, 0.2, 0.14, 0.05};
constexpr Stage SMALL_PLAYS{4, 60'000, 32, 1e-3, 2e-4, 0.003, 0.001, 0.6, 0.05, 0.05, 0.03, true};

Style random_script() {
  constexpr Style SCRIPTS[] = {HONEST,     PATIENT,    PLANNER, PLANNER,      HOARDER,    HOARDER,
                               GAP_FILLER, GAP_FILLER, DUMPER,  ALWAYS_DOUBT, NEVER_DOUBT};
  return SCRIPTS[between(0, std::size(SCRIPTS) - 1)];
}

Rules random_rules() {
  Rules rules;
  for (int changes = between(1, 2); changes; changes--) {
    switch (between(0, 11)) {
    case 0: rules.max_cards = between(1, 3); break;
    case 1: rules.max_cards = chance(0.5) ? 0 : 1; break;
    case 2: rules.passing = SAME_RANK; break;
    case 3: rules.passing = NEXT_RANK; break;
    case 4: rules.repeat_after_lie = true; break;
    case 5: rules.jokers = between(1, 2); break;
    case 6: rules.adjacent = true; break;
    case 7: rules.next_doubts = true; break;
    case 8: rules.decks = 2; break;
    case 9: rules.max_turns = between(10, 40); break;
    case 10: rules.seats = between(2, 6); break; // two are left at the end of last_standing
    case 11: rules.seats = between(3, 10); break;
    }
  }
  if (rules.seats > 6)
    rules.decks = 2;
  return rules;
}

void choose_styles(const Stage &stage, Style (&styles)[MAX_SEATS]) {
  auto seat = [&](Style one, Style others) {
    std::fill_n(styles, MAX_SEATS, others), styles[0] = one;
  };
  float roll = uniform();
  if ((roll -= stage.against_hard) < 0)
    return seat(LEARNER, HARD);
  if ((roll -= stage.against_honest) < 0)
    return seat(LEARNER, HONEST);
  if ((roll -= stage.script_against_learners) < 0)
    return seat(chance(0.3) ? random_style() : random_script(), LEARNER);
  if ((roll -= stage.learners_only) < 0)
    return seat(LEARNER, LEARNER);
  for (Style &style : styles)
    style = chance(0.15)  ? LEARNER
            : chance(0.2) ? NORMAL
            : chance(0.1) ? EASY
            : chance(0.3) ? random_script()
                          : random_style();
  if (chance(0.4))
    seat(LEARNER, styles[1]);
  styles[0] = LEARNER;
}

void train(Brain &brain, const Stage &stage) {
  constexpr float WARM_UP = 200;       // batches
  constexpr int REPORT_EVERY = 20'000; // games
  rng.seed(stage.seed);
  Players players{brain};
  float wins = 0;
  for (int game = 1; game <= stage.games; game++) {
    float progress = float(game) / stage.games;
    Rules rules = chance(0.3) ? random_rules() : Rules{};
    if (stage.small_plays)
      rules.max_cards = between(1, 2);
    Table table(rules);
    choose_styles(stage, players.styles);
    auto shares = play_game(table, players);
    wins += shares[0];
    players.learn(shares, std::lerp(stage.first_variety, stage.last_variety, progress));
    if (game % stage.batch == 0) {
      float warmth = std::min(1.f, game / (WARM_UP * stage.batch));
      brain.step(warmth * std::lerp(stage.first_rate, stage.last_rate, progress));
    }
    if (game % REPORT_EVERY == 0)
      std::fprintf(stderr, "%d of %d games: seat 0 won %.1f%%\n", game, stage.games,
                   100 * wins / REPORT_EVERY),
          wins = 0;
  }
}

void save(const Brain &brain, const char *path) {
  FILE *file = std::fopen(path, "w");
  if (!file)
    std::perror(path), std::exit(1);
  std::fputs("\"\"\"The expert's learned weights. Written by trainer/main.cpp: "
             "do not edit.\"\"\"\n\n# fmt: off\n",
             file);
  brain.turn.actor.print(file, "TURN");
  brain.doubt.actor.print(file, "DOUBT");
  std::fclose(file);
}

int main() {
  if (!std::filesystem::is_directory("service/cpu"))
    return std::fputs("Run the trainer from the root of the repository.\n", stderr), 1;
  static Brain brain;
  brain.doubt.actor.last.weights[brain.doubt.actor.NARROW][1] = -2; // start out doubting seldom
  train(brain, BASICS);
  train(brain, POLISH);
  save(brain, "service/cpu/weights.py");
  train(brain, SMALL_PLAYS);
  save(brain, "service/cpu/weights_small_plays.py");
}
