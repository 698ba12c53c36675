// One training game.
#pragma once
#include <vector>

#include "memory.hpp"

// `players` has take_turn(table, memory) and doubt(table, memory). Gives each seat's share of the
// win.
template <class Players> std::array<float, MAX_SEATS> play_game(Table &table, Players &players) {
  constexpr int GIVE_UP = 300; // turns
  const Rules &rules = table.rules;
  std::vector<Memory> memories;
  memories.reserve(rules.seats);
  int order[MAX_SEATS];
  for (int seat = 0; seat < rules.seats; seat++)
    memories.emplace_back(table, seat), order[seat] = seat;

  for (;; table.turn++, table.seat = table.after(table.seat)) {
    int seat = table.seat, doubter = -1;
    const Play &play = table.play = players.take_turn(table, memories[seat]);
    bool climb = true;
    if (!play.size) {
      climb = rules.passing == NEXT_RANK || ++table.passes == rules.seats;
    } else {
      for (int kind = 0; kind < KINDS; kind++)
        table.hands[seat][kind] -= play.cards[kind], table.pile[kind] += play.cards[kind];
      table.counts[seat] -= play.size, table.pile_count += play.size, table.passes = 0;
      memories[seat].played();
      std::shuffle(order, order + rules.seats, rng);
      for (int n = 0; n < rules.seats && doubter < 0; n++)
        if (table.may_doubt(order[n]) && players.doubt(table, memories[order[n]]))
          doubter = order[n];
      for (Memory &memory : memories)
        doubter < 0 ? memory.accepted() : memory.doubted(doubter);
    }
    if (doubter >= 0) {
      int taker = play.lie() ? seat : doubter;
      for (Memory &memory : memories)
        memory.picked_up(taker);
      for (int kind = 0; kind < KINDS; kind++)
        table.hands[taker][kind] += table.pile[kind];
      table.counts[taker] += table.pile_count, table.pile = {}, table.pile_count = 0;
      climb = !(play.lie() && rules.repeat_after_lie);
    }
    if (climb)
      table.rank = (table.rank + 1) % LAPS, table.passes = 0;
    if (!table.counts[seat] || table.turn == rules.max_turns)
      break;
    if (table.turn == GIVE_UP)
      return {};
  }

  std::array<float, MAX_SEATS> shares{};
  int *end = table.counts + rules.seats, fewest = *std::min_element(table.counts, end);
  for (int seat = 0; seat < rules.seats; seat++)
    shares[seat] = float(table.counts[seat] == fewest) / std::count(table.counts, end, fewest);
  return shares;
}
