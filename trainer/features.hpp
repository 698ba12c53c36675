// The trainer's copy of service/cpu/features.py: the same numbers, in the same order.
#pragma once
#include "memory.hpp"

struct Features {
  alignas(64) float values[128]{};
  int size = 0;
  template <class... Numbers> void add(Numbers... numbers) { ((values[size++] = numbers), ...); }
};

inline float scaled(float count, float unit) { return std::min(count / unit, 3.f); }
inline float scarcity(int cards) { return 2.f / (1 + cards); }

inline void add_way_out(Features &x, const Laps &due) {
  Outlook plain = outlook(due, 1), padded = outlook(due, 2);
  x.add(plain.laps / 6.f, plain.lies / 3.f, plain.stranded, padded.laps / 6.f, padded.lies / 3.f);
}

inline void add_hand(Features &x, const Laps &due) {
  int run = 0, in_run = 0;
  while (run < LAPS && due[run])
    in_run += due[run++];
  for (int lap = 0; lap < 4; lap++)
    x.add(due[lap] > 0, scaled(due[lap], 3));
  x.add(run / 4.f, scarcity(sum(due) - in_run) / 2, std::count(due.begin(), due.end(), 0) / 13.f);
  add_way_out(x, due);
}

inline float readiness(const Table &table, const Memory &memory, int seat, int lap) {
  int kind = (table.rank + table.steps_to(seat) + lap * table.rules.seats) % LAPS;
  return std::min(memory.expected(seat, kind), 2.f);
}

inline void add_table(Features &x, const Table &table, const Memory &memory) {
  const Rules &rules = table.rules;
  int me = memory.me, seats = rules.seats, mine = table.counts[me], leader = table.after(me);
  x.add(4.f / seats - 1, seats == 2, rules.decks - 1, rules.passing == SAME_RANK,
        rules.passing == NEXT_RANK);
  x.add(rules.adjacent, rules.next_doubts, rules.repeat_after_lie, rules.max_cards == 1,
        rules.max_cards == 2);
  x.add(std::max(0.f, 1 - (rules.max_turns - table.turn) / (4.f * seats)),
        std::min(table.turn / 40.f, 1.5f));
  x.add(scaled(table.pile_count, 10), scarcity(table.pile_count), scaled(sum(memory.buried), 6));
  x.add(scaled(mine, 13), scarcity(mine), table.hands[me][WILD], memory.unseen[WILD] / 2.f);

  int cards = 0, plays = 0, big = 0, big_doubted = 0, doubted = 0, doubts = 0, wrong = 0,
      keenest = 0;
  for (int step = 1; step <= seats; step++) {
    int seat = table.after(me, step);
    const Habits &its = memory.habits[seat];
    plays += its.plays, big += its.big_plays, big_doubted += its.big_doubted,
        doubted += its.cleared + its.caught;
    if (seat == me)
      continue;
    cards += table.counts[seat], doubts += its.doubts, wrong += its.wrong_doubts;
    keenest = std::max(keenest, its.doubts);
    if (table.counts[seat] < table.counts[leader])
      leader = seat;
  }
  x.add(scaled(table.counts[leader], 8), scarcity(table.counts[leader]),
        scaled(cards, 13 * (seats - 1)));
  x.add(readiness(table, memory, leader, 0), memory.habits[leader].padding() * 2);
  x.add(2.f * doubts / (plays + 2), 4.f * wrong / (plays + 2),
        wrong ? 0 : std::min(plays / 12.f, 1.5f));
  x.add(2.f * keenest / (plays + 2), 2.f * big_doubted / (big + 1),
        2.f * (doubted - big_doubted) / (plays - big + 1));
  const Habits &own = memory.habits[me];
  x.add(2.f * own.caught / (own.plays + 2), 2.f * own.cleared / (own.plays + 2));
}

inline Features turn_features(const Table &table, const Memory &memory, const Plan &plan) {
  Features x;
  add_table(x, table, memory);
  add_hand(x, plan.due(0));
  int have = plan.truth.size, rank = plan.truth.rank;
  x.add(have == 0, have == 1, have == 2, scaled(have, 4), memory.unseen[rank] / 4.f,
        memory.buried[rank] / 2.f);
  float exposed[3]{}, most = 0;
  for (int seat = 0; seat < table.rules.seats; seat++) {
    if (!table.may_doubt(seat))
      continue;
    Chances chances = memory.holding(seat, rank);
    most = std::max(most, memory.expected(seat, rank));
    for (int extra = 1; extra <= 3; extra++)
      exposed[extra - 1] +=
          1 - below(chances, 4 * table.rules.decks + table.rules.jokers - have - extra + 1);
  }
  x.add(most / 2);
  for (int extra = 1; extra <= 3; extra++) {
    x.add(std::min(exposed[extra - 1], 1.f), plan.spares == extra);
    add_way_out(x, plan.due(extra));
  }
  Counts kept = table.hands[memory.me];
  Outlook shifted = table.rules.passing == SAME_RANK
                        ? outlook(by_lap(kept, table.waits(memory.me, -1)), 2)
                        : Outlook{};
  x.add(shifted.laps / 6.f, shifted.lies / 3.f);
  return x;
}

inline Features doubt_features(const Table &table, const Memory &memory) {
  Features x;
  int me = memory.me, seat = table.seat, rank = table.play.rank, size = table.play.size;
  Counts hand = table.hands[me];
  Laps waits = table.waits(me);
  add_table(x, table, memory);
  add_hand(x, by_lap(hand, waits));
  float lie = memory.lie_chance();
  int slack = memory.slack(), left = table.counts[seat];
  x.add(2 * lie, 2 * lie * lie * lie, size == 1, size == 2, scaled(size, 4), slack == 0, slack == 1,
        scaled(slack, 4));
  x.add(memory.expected(seat, rank) / 2, memory.sure[seat][rank] / 2.f, memory.buried[rank] / 2.f);
  x.add(scaled(left, 8), scarcity(left), table.steps_to(me) == 1, table.after(me) == seat,
        scaled(memory.laid[seat], 6));
  const Habits &its = memory.habits[seat];
  x.add(2 * its.padding(), scaled(its.caught, 2), scaled(its.cleared, 2),
        2.f * its.big_plays / (its.plays + 1));
  x.add(scaled(its.doubts, 4), scaled(its.wrong_doubts, 2));
  for (int lap = 0; lap < 3; lap++)
    x.add(readiness(table, memory, seat, lap));
  x.add(hand[rank] == 0, scaled(hand[rank], 3), waits[rank] / 6.f,
        hand[rank] ? 0 : scarcity(waits[rank]));
  for (int kind = 0; kind < KINDS; kind++)
    hand[kind] += memory.buried[kind];
  hand[rank] += size;
  add_way_out(x, by_lap(hand, waits));
  return x;
}

constexpr int TURN_FEATURES = 78, DOUBT_FEATURES = 82;
