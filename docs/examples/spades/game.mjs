// Partnership Spades, as an ordinary boardgame.io game. Seats 0 and 2 play against seats 1 and 3.
// A card is its rank and its suit, such as `10H` or `QS`. A bid of 0 is nil.
import { INVALID_MOVE } from "boardgame.io/core";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
// The colours alternate, so that a sorted hand is easy to read.
const DECK = ["D", "C", "H", "S"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const SEATS = [0, 1, 2, 3];
const BIDS = Array.from({ length: 14 }, (_, tricks) => tricks);

const POINTS_PER_TRICK = 10;
const NIL_POINTS = 100;
const BAG_LIMIT = 10;
const BAG_PENALTY = 100;

export const suitOf = (card) => card.slice(-1);
export const rankOf = (card) => RANKS.indexOf(card.slice(0, -1)) + 2;
export const isSpade = (card) => suitOf(card) === "S";
/** Compares cards of different suits: any spade is worth more than any other card. */
export const worthOf = (card) => rankOf(card) + (isSpade(card) ? RANKS.length : 0);

const leftOf = (seat) => (seat + 1) % 4;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The cards of the trick in progress. A finished trick stays in `G.trick` until the next lead. */
export const openTrick = (G) => (G.trick.length < 4 ? G.trick : []);

/** The place in the trick of the card that is winning it, or -1 if the trick is empty. */
export function bestIn(trick) {
  const counts = (card) => isSpade(card) || suitOf(card) === suitOf(trick[0]);
  const worths = trick.map((card) => (counts(card) ? worthOf(card) : 0));
  return worths.indexOf(Math.max(...worths));
}

const winnerOfTrick = (G) => (G.leader + bestIn(G.trick)) % 4;

/** The rule that forbids playing this card of the hand, if there is one. */
export function faultOf(G, hand, card) {
  const [lead] = openTrick(G);
  if (!lead) return isSpade(card) && !G.broken && !hand.every(isSpade) ? "unbroken" : undefined;
  const follows = (each) => suitOf(each) === suitOf(lead);
  return !follows(card) && hand.some(follows) ? "follow" : undefined;
}

export const playable = (G, hand) => hand.filter((card) => !faultOf(G, hand, card));

/** A beginner's count: each ace, each king, and each spade after the third. */
export function suggestBid(hand) {
  const spades = hand.filter(isSpade);
  const count = hand.filter((card) => rankOf(card) >= 13).length + Math.max(spades.length - 3, 0);
  // A high spade is likely to win a trick, which would spoil a nil.
  return count === 0 && spades.some((card) => rankOf(card) >= 10) ? 1 : count;
}

const partnership = (seat) => [seat % 2, (seat % 2) + 2];

/** How many more tricks this seat's side needs for its contract. A nil bidder's do not count. */
export const tricksNeeded = (G, seat) =>
  sum(partnership(seat).map((each) => (G.bids[each] > 0 ? G.bids[each] - G.tricks[each] : 0)));

function scoreSide(G, side) {
  const contract = sum(partnership(side).map((seat) => G.bids[seat]));
  const short = tricksNeeded(G, side);
  const nils = partnership(side).filter((seat) => G.bids[seat] === 0);
  const bags = Math.max(-short, 0) + sum(nils.map((seat) => G.tricks[seat]));
  G.scores[side] += (short > 0 ? -contract : contract) * POINTS_PER_TRICK + bags;
  for (const seat of nils) G.scores[side] += G.tricks[seat] === 0 ? NIL_POINTS : -NIL_POINTS;
  G.bags[side] += bags;
  G.scores[side] -= Math.floor(G.bags[side] / BAG_LIMIT) * BAG_PENALTY;
  G.bags[side] %= BAG_LIMIT;
}

function deal({ G, random }) {
  const deck = random.Shuffle(DECK);
  const inOrder = (a, b) => DECK.indexOf(a) - DECK.indexOf(b);
  G.hands = SEATS.map((seat) => deck.slice(seat * 13, (seat + 1) * 13).sort(inOrder));
  G.bids = SEATS.map(() => null);
  G.tricks = SEATS.map(() => 0);
  G.trick = [];
  G.broken = false;
}

function bid({ G, playerID }, tricks) {
  if (!BIDS.includes(tricks)) return INVALID_MOVE;
  G.bids[playerID] = tricks;
}

function playCard({ G, playerID }, card) {
  const hand = G.hands[playerID];
  if (!hand.includes(card) || faultOf(G, hand, card)) return INVALID_MOVE;
  hand.splice(hand.indexOf(card), 1);
  G.trick = [...openTrick(G), card];
  if (G.trick.length === 1) G.leader = Number(playerID);
  if (isSpade(card)) G.broken = true;
  if (G.trick.length === 4) G.tricks[winnerOfTrick(G)] += 1;
}

function endDeal({ G }) {
  scoreSide(G, 0);
  scoreSide(G, 1);
  G.dealsLeft -= 1;
  G.dealer = leftOf(G.dealer);
}

function result({ G }) {
  if (G.dealsLeft > 0) return undefined;
  const [first, second] = G.scores;
  if (first === second) return { draw: true };
  return { winner: first > second ? ["0", "2"] : ["1", "3"] };
}

const oneMoveEach = (first, next = ({ ctx }) => leftOf(ctx.playOrderPos)) => ({
  minMoves: 1,
  maxMoves: 1,
  order: { first, next },
});

export const Spades = {
  name: "spades",
  minPlayers: 4,
  maxPlayers: 4,

  setup: (_, { deals = 8 } = {}) => ({
    hands: SEATS.map(() => []),
    bids: SEATS.map(() => null),
    tricks: SEATS.map(() => 0),
    trick: [],
    leader: 0,
    broken: false,
    dealer: 0,
    scores: [0, 0],
    bags: [0, 0],
    dealsLeft: deals,
  }),

  phases: {
    dealing: {
      start: true,
      moves: { deal: { move: deal, client: false } },
      turn: oneMoveEach(({ G }) => G.dealer),
      endIf: ({ G }) => G.hands[0].length > 0,
      next: "bidding",
    },
    bidding: {
      moves: { bid },
      turn: oneMoveEach(({ G }) => leftOf(G.dealer)),
      endIf: ({ G }) => !G.bids.includes(null),
      next: "playing",
    },
    playing: {
      moves: { playCard },
      turn: oneMoveEach(
        ({ G }) => leftOf(G.dealer),
        ({ G, ctx }) => (G.trick.length === 4 ? winnerOfTrick(G) : leftOf(ctx.playOrderPos)),
      ),
      endIf: ({ G }) => G.hands.every((hand) => hand.length === 0),
      onEnd: endDeal,
      next: "dealing",
    },
  },

  endIf: result,

  playerView: ({ G, playerID }) => ({
    ...G,
    hands: G.hands.map((hand, seat) => (`${seat}` === playerID ? hand : hand.map(() => null))),
  }),

  ai: {
    enumerate(G, ctx, playerID) {
      if (ctx.phase === "dealing") return [{ move: "deal" }];
      if (ctx.phase === "bidding") return BIDS.map((tricks) => ({ move: "bid", args: [tricks] }));
      return playable(G, G.hands[playerID]).map((card) => ({ move: "playCard", args: [card] }));
    },
  },
};
