// The trainer's sparring partners: one family of fixed habits that spans the levels and scripts.
#pragma once
#include "memory.hpp"

struct Style {
  bool learns = false; // the network plays this seat
  // Playing
  bool careless = false; // bluffs with any card
  bool plans_pads = false, dumps = false, saves_joker = false, wary = false;
  int bluff_least = 1, bluff_most = 1, pad_to = 2, pad_pile = 0, pad_spares = 2;
  float pads = 0, passes = 1;
  // Doubting
  bool remembers = true;
  float last_cards = 1, proven = 1, tight = 0, stretch = 0, hunch = 0, nearly_out = 0;
  float base = 9, per_card = 0, threat = 0;
  int few_cards = 4, hoard_turns = 0, hoard_cards = 0, gap_pile = 0, gap_laps = 0;

  Play take_turn(const Table &table, const Memory &memory) const {
    Plan plan(table);
    int have = plan.truth.size, extra = 0;
    if (dumps) {
      extra = std::min({plan.room, pad_to - have, plan.spares - plan.due(0)[0], plan.spares - 1});
      extra = std::max<int>(extra, !have);
    } else if (!have) {
      if (plan.jokers > saves_joker)
        return plan.with_joker();
      if (table.may_pass() && (plan.spares == 1 || chance(passes)))
        return plan.truth;
      extra = std::min(between(bluff_least, bluff_most), plan.room);
    } else if (have < pad_to && plan.room && plan.spares >= pad_spares) {
      bool helps =
          !plans_pads || (!outlook(plan.due(1), 2).stranded && outlook(plan.due(0), 1).lies);
      for (int seat = 0; wary && seat < table.rules.seats; seat++)
        helps &= seat == memory.me || memory.habits[seat].doubts * 5 < table.turn * 2;
      extra = table.pile_count <= pad_pile && helps && chance(pads);
    }
    if (careless)
      std::shuffle(plan.spare, plan.spare + plan.spares, rng);
    return plan.with_spare(extra);
  }

  bool doubt(const Table &table, const Memory &memory) const {
    const Rules &rules = table.rules;
    const Counts &hand = table.hands[memory.me];
    int left = table.counts[table.seat], rank = table.play.rank, pile = table.pile_count;
    if (!left)
      return chance(last_cards);
    if (!chance(table.zeal()))
      return false;
    int slack = remembers
                    ? memory.slack()
                    : 4 * rules.decks + rules.jokers - hand[rank] - hand[WILD] - table.play.size;
    if (slack < 0 && chance(proven))
      return true;
    if (chance(hunch / (rules.seats - 1)))
      return true;
    if (slack == 0 && chance(tight))
      return true;
    if (slack == 1 && pile <= 6 && chance(stretch))
      return true;
    if (left <= few_cards && chance(nearly_out / (rules.seats - 1)))
      return true;
    if (table.turn <= hoard_turns && table.counts[memory.me] + pile <= hoard_cards)
      return true;
    if (!hand[rank] && pile <= gap_pile) {
      Laps waits = table.waits(memory.me);
      if (waits[rank] < std::min(gap_laps, outlook(by_lap(hand, waits), 1).laps))
        return true;
    }
    float needed = base + per_card * pile + uniform(-0.1, 0.1) - threat * (left <= few_cards);
    return needed < 1 && memory.lie_chance() > needed;
  }
};

constexpr Style LEARNER{.learns = true};
constexpr Style EASY{.careless = true,
                     .bluff_least = 2,
                     .bluff_most = 4,
                     .passes = 0.3,
                     .remembers = false,
                     .last_cards = 0.7,
                     .proven = 0,
                     .hunch = 0.5};
constexpr Style NORMAL{.careless = true,
                       .pad_pile = 6,
                       .pads = 0.15,
                       .passes = 0.4,
                       .remembers = false,
                       .tight = 0.15,
                       .stretch = 0.02,
                       .nearly_out = 0.24,
                       .few_cards = 3};
constexpr Style HARD{.plans_pads = true,
                     .saves_joker = true,
                     .wary = true,
                     .pad_pile = 99,
                     .pads = 0.9,
                     .base = 0.65,
                     .per_card = 0.005,
                     .gap_pile = 4,
                     .gap_laps = 8};
constexpr Style HONEST{.careless = true};
constexpr Style PATIENT{};
constexpr Style PLANNER{.plans_pads = true, .pad_pile = 99, .pads = 1};
constexpr Style HOARDER{
    .plans_pads = true, .pad_pile = 99, .pads = 1, .hoard_turns = 12, .hoard_cards = 26};
constexpr Style GAP_FILLER{
    .plans_pads = true, .pad_pile = 99, .pads = 1, .gap_pile = 4, .gap_laps = 8};
constexpr Style DUMPER{.dumps = true, .pad_to = 2};
constexpr Style ALWAYS_DOUBT{.hunch = 99};
constexpr Style NEVER_DOUBT{
    .plans_pads = true, .pad_pile = 99, .pads = 1, .last_cards = 0, .proven = 0};

// A member of the family that no script is, so that the network cannot learn the scripts by heart.
inline Style random_style() {
  Style style{.careless = chance(0.15), .plans_pads = chance(0.5), .dumps = chance(0.05)};
  style.bluff_most = chance(0.2) ? between(2, 3) : 1;
  style.pad_to = between(2, 4), style.pad_pile = between(0, 60), style.pads = uniform(-0.3, 1.3);
  style.passes = uniform(), style.remembers = chance(0.8);
  if (chance(0.2))
    style.hunch = uniform(0, 0.6);
  if (chance(0.2))
    style.tight = uniform(), style.stretch = uniform(0, 0.4);
  if (chance(0.2))
    style.nearly_out = uniform(0, 2);
  if (chance(0.1))
    style.hoard_turns = between(4, 20), style.hoard_cards = between(16, 28);
  if (chance(0.3))
    style.gap_pile = between(1, 8), style.gap_laps = between(2, 8);
  if (chance(0.5))
    style.base = uniform(0.4, 0.9), style.per_card = uniform(0, 0.03),
    style.threat = uniform(0, 0.4);
  return style;
}
