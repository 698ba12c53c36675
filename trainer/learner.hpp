// Actor-critic learning. The actors see a seat's knowledge only; the critics, which exist only
// here, also see the true hands, and so can tell a good choice from a lucky one.
#pragma once
#include <vector>

#include "features.hpp"
#include "network.hpp"
#include "rivals.hpp"

constexpr int SECRETS = 46, JOKER_PLAY = 4;

template <int FEATURES, int CHOICES> struct Head {
  using Actor = Network<FEATURES, CHOICES>;
  using Critic = Network<FEATURES + SECRETS, 1>;
  struct Step {
    typename Actor::Pass actor;
    typename Critic::Pass critic;
    float chances[CHOICES];
    int choice;
  };
  Actor actor;
  Critic critic;

  int choose(const Features &x, const bool *legal, Step &step) const {
    actor.forward(x.values, step.actor);
    float best = -1e9, total = 0, *scores = step.actor.out;
    for (int n = 0; n < CHOICES; n++)
      best = legal[n] ? std::max(best, scores[n]) : best;
    for (int n = 0; n < CHOICES; n++)
      total += step.chances[n] = legal[n] ? std::exp(scores[n] - best) : 0;
    float roll = uniform();
    for (int n = 0; n < CHOICES; n++) {
      step.chances[n] /= total;
      if (legal[n] && roll >= 0)
        step.choice = n;
      roll -= step.chances[n];
    }
    return step.choice;
  }

  // `variety` rewards mixing the choices, which keeps the actor exploring.
  void learn(const Step &step, float advantage, float variety) {
    float wanted[CHOICES], logs[CHOICES], entropy = 0;
    for (int n = 0; n < CHOICES; n++)
      logs[n] = std::log(step.chances[n] + 1e-9f), entropy -= step.chances[n] * logs[n];
    for (int n = 0; n < CHOICES; n++)
      wanted[n] = advantage * ((n == step.choice) - step.chances[n]) -
                  variety * step.chances[n] * (logs[n] + entropy);
    actor.backward(step.actor, wanted);
    critic.backward(step.critic, &advantage);
  }
};

struct Brain {
  Head<TURN_FEATURES, 5> turn; // add 0 to 3 spare cards, or play a joker
  Head<DOUBT_FEATURES, 2> doubt;

  void step(float rate) {
    turn.actor.step(rate), turn.critic.step(rate), doubt.actor.step(rate), doubt.critic.step(rate);
  }
};

struct Players {
  Brain &brain;
  Style styles[MAX_SEATS];
  struct Decision {
    int seat, index;
    bool is_turn;
  };
  std::vector<Decision> decisions;
  std::vector<decltype(Brain::turn)::Step> turns;
  std::vector<decltype(Brain::doubt)::Step> doubts;

  // The true hands and styles of the three rivals nearest to going out, the claim and the pile.
  void add_secrets(Features &x, const Table &table, int me, bool window) const {
    int seats = table.rules.seats, learners = 0;
    std::pair<int, int> nearest[MAX_SEATS];
    Laps due[MAX_SEATS];
    for (int seat = 0; seat < seats; seat++) {
      due[seat] = by_lap(table.hands[seat], table.waits(seat));
      Outlook way = outlook(due[seat], 2);
      nearest[seat] = {
          seat == me ? 9999 : (way.laps + 9 * way.stranded) * seats + table.steps_to(seat), seat};
      learners += styles[seat].learns;
    }
    std::sort(nearest, nearest + seats);
    for (int n = 0; n < std::min(3, seats - 1); n++) {
      auto [turns_left, seat] = nearest[n];
      const Style &style = styles[seat];
      add_way_out(x, due[seat]);
      x.add(scarcity(turns_left / 2), scaled(table.counts[seat], 10), seat == table.seat,
            table.steps_to(seat) < table.steps_to(me));
      x.add(style.learns, style.careless, style.base < 1, style.pads > 0.5);
    }
    x.size += 13 * std::max(0, 4 - seats);
    bool lie = window && table.play.lie();
    Counts taken = table.pile;
    for (int kind = 0; kind < KINDS; kind++)
      taken[kind] += table.hands[me][kind];
    x.add(lie, float(learners) / seats);
    add_way_out(x, by_lap(taken, table.waits(me)));
  }

  template <class H, class Steps>
  int decide(H &head, Steps &steps, Features x, const bool *legal, const Table &table, int me,
             bool is_turn) {
    decisions.push_back({me, int(steps.size()), is_turn});
    auto &step = steps.emplace_back();
    int choice = head.choose(x, legal, step);
    add_secrets(x, table, me, !is_turn);
    head.critic.forward(x.values, step.critic);
    return choice;
  }

  Play take_turn(const Table &table, const Memory &memory) {
    if (!styles[memory.me].learns)
      return styles[memory.me].take_turn(table, memory);
    Plan plan(table);
    bool legal[] = {plan.truth.size || table.may_pass(), plan.room >= 1, plan.room >= 2,
                    plan.room >= 3, !plan.truth.size && plan.jokers};
    int choice = decide(brain.turn, turns, turn_features(table, memory, plan), legal, table,
                        memory.me, true);
    return choice == JOKER_PLAY ? plan.with_joker() : plan.with_spare(choice);
  }

  bool doubt(const Table &table, const Memory &memory) {
    if (!styles[memory.me].learns)
      return styles[memory.me].doubt(table, memory);
    if (!table.counts[table.seat])
      return true;
    if (!chance(table.zeal()))
      return false;
    if (memory.slack() < 0)
      return true;
    bool legal[] = {true, true};
    return decide(brain.doubt, doubts, doubt_features(table, memory), legal, table, memory.me,
                  false);
  }

  // Generalised advantage estimation, back from the end of the game.
  void learn(std::array<float, MAX_SEATS> next_value, float variety) {
    constexpr float DISCOUNT = 0.999, TRACE = 0.85;
    float advantages[MAX_SEATS]{};
    for (auto it = decisions.rbegin(); it != decisions.rend(); ++it) {
      float value = it->is_turn ? turns[it->index].critic.out[0] : doubts[it->index].critic.out[0];
      float &advantage = advantages[it->seat];
      advantage = DISCOUNT * (next_value[it->seat] + TRACE * advantage) - value;
      next_value[it->seat] = value;
      if (it->is_turn)
        brain.turn.learn(turns[it->index], advantage, variety);
      else
        brain.doubt.learn(doubts[it->index], advantage, variety);
    }
    decisions.clear(), turns.clear(), doubts.clear();
  }
};
