// The trainer's copy of service/cpu/memory.py, which explains each field and step.
#pragma once
#include "table.hpp"

constexpr int ONE = 100;
using Chances = std::array<float, 9>;

struct Habits {
  int plays = 0, big_plays = 0, big_doubted = 0, padded = 0;
  int cleared = 0, caught = 0, doubts = 0, wrong_doubts = 0;
  float padding() const { return (0.75f + padded / float(ONE)) / (3 + plays); }
};

inline float below(const Chances &chances, int count) {
  return std::accumulate(chances.begin(), chances.begin() + std::clamp(count, 0, 9), 0.f);
}

struct Memory {
  const Table &table; // read for public facts, and for this seat's own cards
  int me, seats, laid[MAX_SEATS]{};
  Counts buried{}, unseen, sure[MAX_SEATS]{}, guess[MAX_SEATS]{};
  Habits habits[MAX_SEATS];

  Memory(const Table &table, int me) : table(table), me(me), seats(table.rules.seats) {
    for (int kind = 0; kind < KINDS; kind++)
      unseen[kind] =
          (kind == WILD ? table.rules.jokers : 4 * table.rules.decks) - table.hands[me][kind];
    for (int seat = 0; seat < seats; seat++)
      guess[seat].fill(seat == me ? 0 : ONE * table.counts[seat]);
    fit_to_unseen();
  }

  int column(const Counts *rows, int kind) const {
    int total = 0;
    for (int seat = 0; seat < seats; seat++)
      total += rows[seat][kind];
    return total;
  }
  int at_most(int seat, int kind) const {
    return unseen[kind] - column(sure, kind) + sure[seat][kind];
  }
  int slack() const {
    return at_most(table.seat, table.play.rank) + at_most(table.seat, WILD) - table.play.size;
  }
  float expected(int seat, int kind) const {
    return unseen[kind] * guess[seat][kind] / float(std::max(1, column(guess, kind)));
  }

  Chances holding(int seat, int kind) const {
    float mean = expected(seat, kind);
    int known = std::min(sure[seat][kind], int(mean + 0.1f)), free = at_most(seat, kind) - known;
    float each = free ? std::clamp((mean - known) / free, 0.02f, 0.98f) : 0, term = 1;
    for (int n = 0; n < free; n++)
      term *= 1 - each;
    Chances chances{};
    for (int n = 0; n <= free; n++)
      chances[known + n] = term, term *= each / (1 - each) * (free - n) / (n + 1);
    return chances;
  }

  Chances holding_after_claim() const {
    int size = table.play.size;
    float padding = habits[table.seat].padding();
    Chances chances = holding(table.seat, table.play.rank);
    for (int count = 0; count < 9; count++) {
      if (count >= size)
        chances[count] *= count == size || size == table.rules.max_cards ? 1 - padding : 0.03f;
      else if (size == 1)
        chances[count] *= (1 - padding) * (table.rules.passing ? 0.4f : 1);
      else
        chances[count] *= padding * 0.6f / (1 << std::min(30, size - std::max(count, 1) - 1));
    }
    float total = below(chances, 9);
    for (float &chance : chances)
      chance /= total;
    return chances;
  }
  float lie_chance() const { return below(holding_after_claim(), table.play.size); }

  void played() {
    for (int kind = 0; table.seat == me && kind < KINDS; kind++)
      buried[kind] += table.play.cards[kind];
  }

  void accepted() {
    int seat = table.seat, size = table.play.size;
    if (seat != me) {
      Chances chances = holding_after_claim();
      if (size > 1)
        habits[seat].padded += int(ONE * below(chances, size));
      laid[seat] += size;
      float had = 0, truth = 0;
      for (int n = 0; n < 9; n++)
        had += n * chances[n], truth += std::min(n, size) * chances[n];
      guess_play(had, truth);
    }
    habits[seat].plays++, habits[seat].big_plays += size > 1;
  }

  void guess_play(float had, float truth) {
    int seat = table.seat, kind = table.play.rank;
    Counts &hand = guess[seat], &pile = guess[me];
    hand[kind] = 0;
    float scale = ONE * (unseen[kind] - had) / std::max(1, column(guess, kind));
    for (int row = 0; row < seats; row++)
      guess[row][kind] = guess[row][kind] * scale + 0.5f;
    Laps weights = waits_from(kind + seats, table.rules);
    for (int other = 0; other < LAPS; other++)
      weights[other] = hand[other] * (1 + weights[other] * weights[other]);
    scale = ONE * (table.play.size - truth) / std::max(1, sum(weights));
    for (int other = 0; other < LAPS; other++) {
      int moved = std::min(hand[other], int(weights[other] * scale + 0.5f));
      hand[other] -= moved, pile[other] += moved;
    }
    hand[kind] = ONE * (had - truth) + 0.5f;
    pile[kind] += int(ONE * truth + 0.5f);
    fit_to_count(seat);
  }

  void doubted(int doubter) {
    const Play &play = table.play;
    int seat = table.seat;
    bool lie = play.lie(), big = play.size > 1;
    if (table.counts[seat]) {
      Habits &its = habits[seat];
      its.plays++, its.big_plays += big, its.big_doubted += big, its.padded += ONE * (lie && big);
      its.cleared += !lie, its.caught += lie;
      habits[doubter].doubts++, habits[doubter].wrong_doubts += !lie;
    }
    if (seat == me)
      return;
    for (int kind = 0; kind < KINDS; kind++) {
      int count = play.cards[kind];
      unseen[kind] -= count, buried[kind] += count;
      sure[seat][kind] = std::max(0, sure[seat][kind] - count);
      guess[seat][kind] = std::max(0, guess[seat][kind] - ONE * count);
    }
    if (lie || play.size != table.rules.max_cards)
      guess[seat][play.rank] /= 10;
    fit_to_count(seat);
  }

  void picked_up(int taker) {
    Counts hidden = unseen;
    if (taker != me)
      fit_to_unseen();
    for (int kind = 0; kind < KINDS; kind++) {
      if (taker == me) {
        unseen[kind] -= hidden[kind] = table.pile[kind] - buried[kind];
      } else {
        unseen[kind] += buried[kind], sure[taker][kind] += buried[kind];
        guess[taker][kind] += guess[me][kind] + ONE * buried[kind];
      }
    }
    for (int seat = 0; seat < seats; laid[seat++] = 0)
      for (int kind = 0; seat != taker && kind < KINDS; kind++)
        sure[seat][kind] = std::max(0, sure[seat][kind] - std::min(laid[seat], hidden[kind]));
    guess[me] = buried = {};
    if (taker == me)
      fit_to_unseen();
  }

  void fit_to_count(int seat) {
    float scale = ONE * table.counts[seat] / float(sum(guess[seat]) + KINDS);
    for (int &n : guess[seat])
      n = (n + 1) * scale + 0.5f;
  }

  void fit_to_unseen() {
    for (int kind = 0; kind < KINDS; kind++) {
      float scale = ONE * unseen[kind] / float(std::max(1, column(guess, kind)));
      for (int seat = 0; seat < seats; seat++)
        guess[seat][kind] = guess[seat][kind] * scale + 0.5f;
    }
  }
};
