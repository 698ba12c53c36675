// The standard rules on boardgame.io. Seats past `setupData.people` are bots, resolved inside the
// move that sets them off, so that one client move is one write, as in doubtit.
const { INVALID_MOVE, ActivePlayers } = require("boardgame.io/core");

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SEATS = [0, 1, 2, 3];
const rankOf = (card) => card.slice(0, -1);
const required = (G) => RANKS[(G.turn - 1) % RANKS.length];
const matching = (hand, rank) => hand.filter((card) => rankOf(card) === rank);

function lay(G, cards) {
  G.hands[G.seat] = G.hands[G.seat].filter((card) => !cards.includes(card));
  G.pile.push(...cards);
  G.claimed = cards.length;
  G.waiting = SEATS.filter((seat) => seat < G.people && seat !== G.seat);
}

function settle(G, doubter) {
  if (doubter !== undefined) {
    G.revealed = G.pile.slice(-G.claimed);
    const lie = matching(G.revealed, required(G)).length < G.claimed;
    G.hands[lie ? G.seat : doubter].push(...G.pile);
    G.pile = [];
  }
  if (!G.hands[G.seat].length) G.winner = G.seat;
  Object.assign(G, { turn: G.turn + 1, seat: (G.seat + 1) % 4, claimed: 0, waiting: [] });
}

function botDoubts(G, seat) {
  if (seat < G.people || seat === G.seat) return false;
  return matching(G.hands[seat], required(G)).length + G.claimed > 4 || !G.hands[G.seat].length;
}

function runBots(G) {
  while (G.winner === null && !G.waiting.length) {
    if (G.claimed) settle(G, SEATS.find((seat) => botDoubts(G, seat)));
    else if (G.seat < G.people) return;
    else {
      const truth = matching(G.hands[G.seat], required(G));
      lay(G, truth.length ? truth : G.hands[G.seat].slice(0, 1));
    }
  }
}

const onServer = (move) => ({
  client: false,
  redact: true,
  move({ G, playerID }, ...args) {
    if (!move(G, Number(playerID), ...args)) return INVALID_MOVE;
    runBots(G);
  },
});

const game = {
  name: "cheat",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup({ random }, { people }) {
    const deck = random.Shuffle(RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit)));
    const hands = SEATS.map((seat) => deck.slice(seat * 13, seat * 13 + 13));
    return { people, hands, pile: [], turn: 1, seat: 0, claimed: 0, waiting: [], winner: null };
  },
  moves: {
    play: onServer((G, seat, cards) => {
      const held = cards.every((card) => G.hands[seat].includes(card));
      if (G.claimed || seat !== G.seat || !held || !cards.length || cards.length > 4) return false;
      lay(G, cards);
      return true;
    }),
    doubt: onServer((G, seat) => {
      if (!G.waiting.includes(seat)) return false;
      settle(G, seat);
      return true;
    }),
    letGo: onServer((G, seat) => {
      if (!G.waiting.includes(seat)) return false;
      G.waiting = G.waiting.filter((other) => other !== seat);
      return true;
    }),
  },
  endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
  playerView({ G: { hands, pile, ...open }, playerID }) {
    const counts = hands.map((hand) => hand.length);
    return { ...open, hand: hands[playerID], counts, pileCount: pile.length };
  },
};

module.exports = { game, matching, required };
