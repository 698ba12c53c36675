// Plays one game in the trainer and prints each decision with its features, a JSON list a line.
#include <cstdio>
#include <cstdlib>

#include "features.hpp"
#include "game.hpp"
#include "rivals.hpp"

template <class Number> void print_list(const Number *numbers, int size) {
  for (int n = 0; n < size; n++)
    std::printf("%s%g", n ? "," : ",[", double(numbers[n]));
  std::printf("]");
}

struct Printer {
  Play take_turn(const Table &table, const Memory &memory) {
    Play play = HARD.take_turn(table, memory);
    Features x = turn_features(table, memory, Plan(table));
    std::printf("[\"turn\",%d,%d", memory.me, play.rank);
    print_list(play.cards.data(), KINDS), print_list(x.values, x.size), std::puts("]");
    return play;
  }
  bool doubt(const Table &table, const Memory &memory) {
    bool doubts = HARD.doubt(table, memory);
    Features x = doubt_features(table, memory);
    std::printf("[\"window\",%d,%d,null", memory.me, doubts);
    print_list(x.values, x.size), std::puts("]");
    return doubts;
  }
};

int main(int, char **arguments) {
  auto next = [&] { return std::atoi(*++arguments); };
  Table table({next(), next(), next(), next(), next(), next(), !!next(), !!next(), !!next()});
  std::printf("[%d", table.seat);
  for (int seat = 0; seat < table.rules.seats; seat++)
    print_list(table.hands[seat].data(), KINDS);
  std::puts("]");
  Printer printer;
  play_game(table, printer);
}
