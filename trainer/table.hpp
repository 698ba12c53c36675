// The trainer's copy of the rules and of service/cpu/plan.py, on counts of cards by kind.
// A training game stops when first place is taken.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>

constexpr int LAPS = 13, WILD = 13, KINDS = 14, MAX_SEATS = 10;
using Counts = std::array<int, KINDS>;
using Laps = std::array<int, LAPS>;

inline std::mt19937 rng(1);
inline float uniform(float low = 0, float high = 1) {
  return low + (high - low) * (rng() >> 8) * 0x1p-24f;
}
inline bool chance(float p) { return uniform() < p; }
inline int between(int low, int high) { return low + rng() % (high - low + 1); }
template <class Row> int sum(const Row &row) { return std::accumulate(row.begin(), row.end(), 0); }

enum Passing { NO_PASSING, SAME_RANK, NEXT_RANK };
struct Rules {
  int seats = 4, max_cards = 4, passing = NO_PASSING, jokers = 0, decks = 1, max_turns = 1000;
  bool repeat_after_lie = false, adjacent = false, next_doubts = false;
};

struct Play {
  Counts cards{};
  int rank = 0, size = 0; // size 0 is a pass
  void add(int kind, int count = 1) { cards[kind] += count, size += count; }
  bool lie() const { return cards[rank] + cards[WILD] < size; }
};

inline Laps waits_from(int first, const Rules &rules) {
  Laps waits;
  for (int lap = LAPS - 1; lap >= 0; lap--)
    for (int step = -rules.adjacent; step <= rules.adjacent; step++)
      waits[(first + lap * rules.seats + step + LAPS) % LAPS] = lap;
  return waits;
}

struct Table {
  Rules rules;
  Counts hands[MAX_SEATS]{}, pile{};
  int counts[MAX_SEATS]{}, pile_count = 0, seat, rank = 0, turn = 1, passes = 0;
  Play play;

  explicit Table(const Rules &rules) : rules(rules), seat(between(0, rules.seats - 1)) {
    int deck[106], size = 52 * rules.decks + rules.jokers;
    for (int card = 0; card < size; card++)
      deck[card] = card < rules.jokers ? WILD : card % LAPS;
    std::shuffle(deck, deck + size, rng);
    for (int card = 0; card < size; card++)
      hands[after(seat, card)][deck[card]]++, counts[after(seat, card)]++;
  }
  int after(int who, int steps = 1) const { return (who + steps) % rules.seats; }
  int steps_to(int who) const { return (who - seat + rules.seats - 1) % rules.seats + 1; }
  Laps waits(int who, int shift = 0) const {
    return waits_from(rank + steps_to(who) + shift, rules);
  }
  bool may_doubt(int who) const { return rules.next_doubts ? who == after(seat) : who != seat; }
  float zeal() const { return std::clamp((180 - turn) / 80.f, 0.f, 1.f); }
  bool may_pass() const { return rules.passing && (zeal() > 0 || counts[seat] == 1); }
};

inline Laps by_lap(const Counts &counts, const Laps &waits) {
  Laps due{};
  for (int kind = 0; kind < LAPS; kind++)
    due[waits[kind]] += counts[kind];
  return due;
}

struct Outlook {
  int laps = 0, lies = 0;
  bool stranded = false;
};

inline Outlook outlook(const Laps &due, int size) {
  int later = sum(due), shed = 0, gaps = 0, pads = 0;
  for (int lap = 0; lap < LAPS; lap++) {
    later -= due[lap];
    if (due[lap] && later <= shed)
      return {lap, std::max(gaps, std::min(gaps + pads, later)), gaps >= later + due[lap]};
    if (due[lap] < size)
      shed += size - due[lap], (due[lap] ? pads : gaps)++;
  }
  return {};
}

struct Plan {
  Play truth;
  Laps waits;
  int spare[106], spares = 0, jokers, room;

  explicit Plan(const Table &table) : waits(table.waits(table.seat)) {
    const Rules &rules = table.rules;
    const Counts &hand = table.hands[table.seat];
    int rank = table.rank, best = 0, order[LAPS];
    for (int step = -rules.adjacent; step <= rules.adjacent; step++) {
      int other = (table.rank + step + LAPS) % LAPS, score = 2 * hand[other] + waits[other];
      if (hand[other] && score > best)
        best = score, rank = other;
    }
    std::iota(order, order + LAPS, 0);
    std::sort(order, order + LAPS,
              [&](int a, int b) { return a - 16 * waits[a] < b - 16 * waits[b]; });
    for (int kind : order)
      for (int n = 0; kind != rank && n < hand[kind]; n++)
        spare[spares++] = kind;
    if (rules.max_cards == 1) {
      int lap = (table.counts[table.seat] - 2) % LAPS;
      int *last = std::find_if(spare, spare + spares, [&](int kind) { return waits[kind] == lap; });
      if (last != spare + spares)
        std::rotate(last, last + 1, spare + spares);
    }
    int most = std::min(rules.max_cards ? rules.max_cards : 106, table.counts[table.seat]);
    truth.rank = rank;
    truth.add(rank, std::min(most, hand[rank]));
    jokers = spares ? hand[WILD] : 0;
    if (!spares)
      truth.add(WILD, std::min(most - truth.size, hand[WILD]));
    room = std::min(most - truth.size, spares);
  }
  Play with_spare(int extra) const {
    Play play = truth;
    for (int n = 0; n < extra; n++)
      play.add(spare[n]);
    return play;
  }
  Play with_joker() const {
    Play play = truth;
    play.add(WILD);
    return play;
  }
  Laps due(int extra) const {
    Laps due{};
    for (int n = extra; n < spares; n++)
      due[waits[spare[n]]]++;
    return due;
  }
};
